"""Smith-Waterman and its kin: rolling rows, carried scalars, a table of scores and a best cell."""

from indices import Index, Integer, Interval
from kernel import CALL_COUNT, Kernel
from loops import loop
from optima import improve, optimum, penalty
from tails import new_local
from variables import Element


def write_local_alignment(kernel: Kernel) -> None:
    dice = kernel.dice
    kernel.stray_element_share = 0
    kernel.element = element = dice.weighted(
        {Element.INT: 8, Element.INT16: 2, Element.FLOAT: 1, Element.DOUBLE: 0.5}
    )
    local = element if element.is_real or dice.chance(0.3) else Element.INT
    height, width = (kernel.new_size(dice.choice([43, 70])) for _ in range(2))
    first, has_affine_gaps = dice.randint(0, 1), dice.chance(0.7)
    scores, *gaps = (kernel.new_array(1) for _ in range(1 + has_affine_gaps))
    if dice.chance(0.6):
        with loop(kernel, 0, width + first) as j:
            for row in (scores, *gaps):
                kernel.emit(f"{kernel.cell(row, j)} = 0;")
    # A best that starts below the floor of the scores must take a score that is at the floor.
    initial = dice.choice(["0", "0", "0", "-1", "5", kernel.coefficient(element)])
    best = new_local(kernel, "best", local, initial)
    places = [
        new_local(kernel, "end", Element.INT, -1) for _ in range(dice.choice([0, 0, 1, 2, 2]))
    ]
    opening, extension = penalty(kernel), penalty(kernel)
    with loop(kernel, first, height + first) as i:
        diagonal, left, across = (
            new_local(kernel, stem, local, 0) for stem in ("diagonal", "left", "across")
        )
        with loop(kernel, first, width + first) as j:
            above = new_local(kernel, "above", local, kernel.cell(scores, j))
            terms = [f"{diagonal} + {_score(kernel, i - first, j - first)}"]
            if gaps:
                down = new_local(kernel, "down", local, kernel.cell(gaps[0], j))
                for gap, neighbour in ((down, above), (across, left)):
                    ways = [f"{gap} - {extension}", f"{neighbour} - {opening}"]
                    optimum(kernel, "MAX", gap, ways)
                kernel.emit(f"{kernel.cell(gaps[0], j)} = {down};")
                terms += [down.text, across.text]
            else:
                terms += [f"{above} - {opening}", f"{left} - {opening}"]
            optimum(kernel, "MAX", left, terms + (["0"] if dice.chance(0.8) else []))
            kernel.emit(f"{diagonal} = {above};")
            kernel.emit(f"{kernel.cell(scores, j)} = {left};")
            noted = " ".join(f"{place} = {at};" for place, at in zip(places, (j, i), strict=False))
            improve(kernel, "MAX", best, left.text, noted)
    for result in (best, *places):
        kernel.export(result)


def _score(kernel: Kernel, i: Index, j: Index) -> str:
    """Small alphabets and scores make for many cells that are equally good."""
    dice = kernel.dice
    letters = dice.choice([2, 4, 24])
    a, b = (_letter(kernel, at, letters) for at in (i, j))
    if dice.chance(0.25):
        gain, loss = penalty(kernel), penalty(kernel)
        return f"({a} == {b} ? {gain} : -(int){loss})"
    narrow = [] if kernel.element.is_real else [Element.INT16, Element.UINT8]
    table = kernel.new_array(2, dice.choice([kernel.element, *narrow]))
    if not table.element.is_real:
        table.contents = [dice.choices(range(-4, 4), k=61) for _ in range(CALL_COUNT)]
    cell = kernel.cell(table, a, b)
    return f"(int8_t){cell}" if table.element is Element.UINT8 else cell.text


def _letter(kernel: Kernel, at: Index, letters: int) -> Index:
    string, ranges = kernel.new_array(1, Element.UINT8), (Interval(0, letters - 1),) * CALL_COUNT
    if letters < 24 and kernel.dice.chance(0.4):
        return Index(f"({kernel.cell(string, at)} & {letters - 1})", Integer.INT, ranges)
    string.contents = [kernel.dice.choices(range(letters), k=70) for _ in range(CALL_COUNT)]
    return Index(kernel.cell(string, at).text, Integer.INT, ranges)
