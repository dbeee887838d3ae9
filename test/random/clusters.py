"""Each point finds the nearest centre, and then goes into the row that belongs to that."""

from contextlib import nullcontext

from kernel import Kernel
from loops import loop
from tails import new_local, new_position
from variables import Element, Layout


def write_clusters(kernel: Kernel) -> None:
    dice = kernel.dice
    real = kernel.element = dice.choice([Element.DOUBLE, Element.FLOAT])
    kernel.layout, kernel.global_share, kernel.stray_element_share = Layout.ROWS, 0, 0
    count, centres, length = (
        kernel.new_size(60),
        kernel.new_size(20, smallest=1),
        kernel.new_size(20),
    )
    points, means = kernel.new_array(2), kernel.new_array(2)
    # Where the centres themselves move, each point has to wait for the one before.
    totals = means if dice.chance(0.25) else kernel.new_array(2)
    with loop(kernel, 0, count) as i:
        best = new_position(kernel, "nearest", 0, kernel.here(centres))
        least = new_local(kernel, "least", real, "1e30")
        with loop(kernel, 0, centres) as c:
            distance = new_local(kernel, "distance", real, 0)
            with loop(kernel, 0, length) as j:
                gap = f"{kernel.cell(points, i, j)} - {kernel.cell(means, c, j)}"
                step = new_local(kernel, "gap", real, gap)
                kernel.emit(f"{distance} += {step} * {step};")
            with kernel.block(f"if ({distance} {dice.choice(['<', '<='])} {least})"):
                kernel.emit(f"{least} = {distance};")
                kernel.emit(f"{best} = {c};")
        if dice.chance(0.6):
            kernel.emit(f"{kernel.cell(kernel.new_array(1, Element.INT), best)} += 1;")
        is_tested = dice.chance(0.25)
        test = (
            kernel.block(f"if ({kernel.cell(kernel.new_array(1), i)} > 0)") if is_tested else None
        )
        with test or nullcontext(), loop(kernel, 0, length) as j:
            own, picked = kernel.cell(points, i, j), kernel.cell(totals, best, j)
            kernel.emit(dice.choice([f"{picked} += {own};"] * 3 + [f"{own} -= {picked};"]))
