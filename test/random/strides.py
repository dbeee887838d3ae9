"""The run-time strides of an array that has one for every dimension.

They may be padded, permuted, negative, zero or too short. In an unsigned type, a negative stride
is a huge one whose products wrap around.
"""

from dice import Dice
from kernel import CALL_COUNT, EXITING_CALL, SHORT_STRIDE_CALL, Kernel
from variables import Array, Parameter, Storage


def choose_strides(kernel: Kernel, array: Array) -> list[int]:
    """Adds the strides and the origin as parameters, and returns the length in each call."""
    draw = _draw_for_view if array.has_descriptor else _draw
    strides = [draw(kernel.dice, array.reach[call], call) for call in range(CALL_COUNT)]
    origins, lengths = [], []
    for reaches, steps in zip(array.reach, strides, strict=True):
        spans = [max(reach - 1, 0) * step for reach, step in zip(reaches, steps, strict=True)]
        origins.append(kernel.dice.choice([0, 0, 3]) - sum(span for span in spans if span < 0))
        lengths.append(origins[-1] + sum(span for span in spans if span > 0) + (0 not in reaches))
    by_key: dict[int | str, list[int]] = {"origin": origins}
    for dimension in range(array.rank):
        by_key[dimension] = [steps[dimension] for steps in strides]
    for key, values in by_key.items():
        name = array.placeholder(key)
        if array.has_descriptor:
            parameter = Parameter(name, array.stride_type.value, values, Storage.DESCRIPTOR)
            kernel.parameters.append(parameter)
            array.descriptor.append(parameter)
            member = key if key == "origin" else f"strides[{key}]"
            array.placeholders[name] = f"{array.name}->{member}"
        else:
            array.placeholders[name] = str(kernel.parameter(name, array.stride_type.value, values))
    return lengths


def _draw_for_view(dice: Dice, reaches: list[int], call: int) -> list[int]:
    """All views are contiguous in the first call. Some are transposed next, then some strided."""
    if call == SHORT_STRIDE_CALL or (call > EXITING_CALL and dice.chance(0.3)):
        return _draw(dice, reaches, call) if dice.chance(0.6) else _draw(dice, reaches, 0)
    if call == 1 and dice.chance(0.6):
        return _draw(dice, reaches[::-1], 0)[::-1]
    step = dice.choice([1, 2, 3]) if call == EXITING_CALL else 1
    return [stride * step for stride in _draw(dice, reaches, 0)]


def _draw(dice: Dice, reaches: list[int], call: int) -> list[int]:
    order = list(reversed(range(len(reaches))))
    if call > 0 and dice.chance(0.2):
        dice.shuffle(order)
    strides, step = [0] * len(reaches), 1 if call == 0 else dice.choice([1, 1, 2, 3])
    for dimension in order:
        strides[dimension] = -step if call > 1 and dice.chance(0.15) else step
        step = step * max(reaches[dimension], 1) + dice.choice([0, 0, 1])
    if call == SHORT_STRIDE_CALL:
        dimension = dice.choice(order)
        strides[dimension] = dice.choice([0, 1, -1, strides[dimension] - 1])
    return strides
