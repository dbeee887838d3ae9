"""Divisions, roots and overflows behind tests, which raise a flag only if an arm runs in vain."""

from contextlib import ExitStack

import values
from indices import Index
from kernel import Kernel
from loops import loop
from variables import Element


def write_arms(kernel: Kernel) -> None:
    dice = kernel.dice
    element = kernel.element = dice.choice([Element.DOUBLE, Element.FLOAT])
    kernel.stray_element_share, kernel.may_overlap = 0, False
    rank = dice.choice([2, 2, 3])
    sizes = [kernel.new_size(43 if rank == 2 else 27) for _ in range(rank)]
    with ExitStack() as stack:
        point: list[Index] = []
        for size in sizes:
            start = point[-1] if point and dice.chance(0.15) else 0
            point.append(stack.enter_context(loop(kernel, start, size)))

        def cell(is_varying: bool = False) -> str:
            subscripts = dice.sample(point, dice.choice([1, 2, 2]))
            if is_varying and point[-1] not in subscripts:
                subscripts[0] = point[-1]
            return str(kernel.cell(kernel.new_array(len(subscripts)), *subscripts))

        total = cell()
        # LLVM itself takes what does not vary in the innermost loop out of its arm.
        kernel.emit(f"{element.value} x = {cell()}, d = {cell(is_varying=True)};")
        test, risk = _risk(kernel, point, element)
        other = f"x * {values.factor(kernel, element)}"
        forms = [
            f"if ({test}) {total} += {risk};",
            f"{total} += {test} ? {risk} : {other};",
            f"if ({test}) {total} += {risk} * {cell()}; else {total} -= x;",
            f"if (x > 0) {{ if ({test}) {total} += {risk}; }} else {total} += {other};",
            f"if (x < 0 && {test}) {total} -= {risk};",
            f"switch ((x > 0) + 2 * ({test})) {{ case 2: {total} += {risk}; break;"
            f" case 3: {total} -= {risk}; break; default: {total} += x; }}",
        ]
        kernel.emit(dice.choice(forms))


def _risk(kernel: Kernel, point: list[Index], element: Element) -> tuple[str, str]:
    """A test, and a value that raises a flag where the test fails."""
    suffix, i, j = element.suffix, kernel.dice.choice(point[:-1]), point[-1]
    huge = "3e38f" if element is Element.FLOAT else "1.7e308"
    whole = f"floor{suffix}(d * 4)"
    distance = f"(({element.value})({i}) - ({element.value})({j}))"
    return kernel.dice.choice(
        [
            (f"{whole} != 0", f"x / {whole}"),
            ("d > 0", f"sqrt{suffix}(d)"),
            (f"fabs{suffix}(d) < 0.1", f"(d * 8 * {huge}) / {huge}"),
            (f"{i} != {j}", f"x / {distance}"),
            (f"({i} + {j}) % 3 != 0", f"x / (({i} + {j}) % 3)"),
        ]
    )
