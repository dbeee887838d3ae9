"""Long loops with next to no data, whose scalars must not get a copy for each iteration."""

import values
from kernel import CALL_COUNT, Kernel
from loops import loop
from variables import Element

# With a `double` for each, this many iterations take far more than a run may.
LONG_RUN = 3_000_000


def write_simulation(kernel: Kernel) -> None:
    dice = kernel.dice
    element = kernel.element = Element.DOUBLE
    kernel.stray_element_share = 0
    kernel.is_past_a_limit = True  # A forced plan may want those copies.
    kernel.is_long = True
    counts = [
        LONG_RUN + dice.randrange(100),
        *(dice.randint(0, 5000) for _ in range(CALL_COUNT - 1)),
    ]
    paths, steps = kernel.integer_parameter("paths", counts), kernel.new_size(4)
    weights, total = kernel.new_array(1), kernel.new_scalar()
    kernel.export(total)
    with loop(kernel, 0, paths) as path:
        start = values.from_integer(kernel, f"{path} % 1000", element)
        kernel.emit(f"double value = {start}, spread = {kernel.coefficient(element)};")
        for _ in range(dice.choice([1, 1, 2])):
            with loop(kernel, 0, steps) as step:
                weight = kernel.cell(weights, step)
                updates = [f"value = value * {weight} + spread;", f"spread += value * {weight};"]
                for update in dice.sample(updates, dice.randint(1, 2)):
                    kernel.emit(update)
        endings = ["{0} += value + spread;", "{0} = {0} * 0.5 + value;", "{0} = MAX({0}, value);"]
        kernel.emit(dice.choice(endings).format(total))
