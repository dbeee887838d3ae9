"""Quotients and remainders of 32- and 64-bit integers, by a divisor that a loop does not change."""

from contextlib import nullcontext

from dice import Dice
from kernel import CALL_COUNT, Kernel
from loops import loop
from points import each_point, new_cell
from tails import new_local
from variables import Element

LOWEST, HIGHEST = -(2**31), 2**31 - 1
PERIOD = 61  # of the dividends: a prime, so that each comes to every lane


def write_quotients(kernel: Kernel) -> None:
    """Values are drawn as `int`, and unsigned kernels take their bits."""
    dice = kernel.dice
    element = kernel.element = dice.choice([Element.INT, Element.UNSIGNED])
    is_signed, kernel.adjoins = element is Element.INT, dice.chance(0.6)
    guard = dice.weighted({"none": 5, "data": 3, "divisor": 1})
    divisors = [_divisor(dice) for _ in range(CALL_COUNT)]
    if guard != "none":
        divisors[dice.randrange(2, CALL_COUNT)] = 0

    with each_point(kernel) as point:
        if len(point) > 1 and guard != "data" and dice.chance(0.5):
            table = kernel.new_array(1, element)
            table.contents = [[each, _divisor(dice), _divisor(dice)] for each in divisors]
            divisor = kernel.cell(table, point[0]).text
        else:
            table, divisor = None, str(kernel.parameter("divisor", element.value, divisors))
        counters, is_summed = [*point], dice.chance(0.3)
        total = new_local(kernel, "total", Element.UNSIGNED, 0)
        with loop(kernel, 0, kernel.new_size(9)) if is_summed else nullcontext() as k:
            counters[-1] += k or 0
            data = kernel.new_array(len(point), element)
            # The lowest value has no quotient by -1, but never passes the test on data.
            data.contents = [
                _dividends(
                    dice, each, is_signed and guard != "data" and (each == -1 or bool(table))
                )
                for each in divisors
            ]
            x, test = kernel.cell(data, *counters), f"{divisor} != 0"
            if guard == "data":
                bottom, top = (LOWEST, HIGHEST) if is_signed else (0, -1)
                limits = [dice.choice([bottom, 0, 2**30]) if each else top for each in divisors]
                test = f"{x} > {kernel.parameter('limit', element.value, limits)}"
            with kernel.block(f"if ({test})") if guard != "none" else nullcontext():
                for operator in dice.choice(["/", "%", "/%"]):
                    kernel.emit(f"{total} = {total} * 31 + {x} {operator} {divisor};")
                if dice.chance(0.3):  # in 64 bits, which some lanes need and others do not
                    wide = f"({dice.choice(['int64_t', 'uint64_t'])}){x} * {dice.choice([1, 2, 3])}"
                    kernel.emit(f"{total} += {wide} {dice.choice('/%')} {divisor};")
                if not is_signed and dice.chance(0.3):
                    kernel.emit(f"{total} {dice.choice('/%')}= {divisor};")
        kernel.emit(f"{new_cell(kernel, point)} = {total};")


def _divisor(dice: Dice) -> int:
    power = 2 ** dice.randint(1, 30)
    size = dice.choice([1, 3, 7, 10, power - 1, power, power + 1, dice.randint(1, power), HIGHEST])
    return dice.weighted({size: 10, -size: 6, LOWEST: 1})


def _dividends(dice: Dice, divisor: int, spares_lowest: bool) -> list[int]:
    """The ends of the range, and the neighbours of multiples, where a guess is off by one."""
    size = abs(divisor) or 1
    values = [0, 1, -1, LOWEST, LOWEST + 1, HIGHEST]
    while len(values) < PERIOD:
        value = dice.choice([dice.randint(LOWEST, 2**32), dice.randint(-99, 99), HIGHEST, 2**32])
        values.append(dice.choice([value, value // size * size + dice.randint(-1, 1)]))
    wrapped = [(value - LOWEST) % 2**32 + LOWEST for value in dice.sample(values, PERIOD)]
    return [max(value, LOWEST + spares_lowest) for value in wrapped]
