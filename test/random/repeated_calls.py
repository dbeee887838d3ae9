"""Calls to libm, roots and quotients whose operands stay the same in some outer loop."""

from contextlib import AbstractContextManager

import values
from indices import Index
from kernel import Kernel
from loops import loop
from points import condition, load, new_cell, plant_infinities
from tails import new_local
from variables import Array, Element, Place


def write_repeated_calls(kernel: Kernel) -> None:
    _RepeatedCalls(kernel).nest([])


class _RepeatedCalls:
    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.dice = dice = kernel.dice
        self.real = kernel.element = dice.choice([Element.DOUBLE, Element.FLOAT])
        kernel.adjoins = dice.chance(0.5)
        if dice.chance(0.3):
            plant_infinities(kernel)
        self.depth = dice.choice([2, 3, 3])
        self.sizes = [kernel.new_size(43 if self.depth == 2 else 19) for _ in range(self.depth)]
        self.total: Place | None = None
        self.operands: list[Array] = []

    def open(self, outer: list[Index]) -> AbstractContextManager[Index]:
        kernel, dice = self.kernel, self.dice
        start, stop = kernel.constant(dice.weighted({0: 5, 1: 1})), self.sizes[len(outer)]
        if outer and dice.chance(0.25):
            edge = dice.choice(outer)
            start, stop = dice.choice([(edge, stop), (start, edge + 1), (edge, edge + stop)])
        return loop(kernel, start, stop, step=dice.weighted({1: 15, 2: 1}), down=dice.chance(0.08))

    def nest(self, outer: list[Index]) -> None:
        kernel, dice = self.kernel, self.dice
        is_last = len(outer) == self.depth - 1
        if is_last and dice.chance(0.5):
            self.total = new_local(kernel, "total", self.real, 0)
        with self.open(outer) as counter:
            counters = [*outer, counter]
            if is_last:
                target = self.total or new_cell(kernel, dice.choice([counters, counters[-2:]]))
                for _ in range(dice.weighted({1: 3, 2: 1})):
                    self.use(target, load(kernel, counters[-2:]), self.costly(counters))
            else:
                self.nest(counters)
            if self.operands and dice.chance(0.15):  # a table would go stale
                operand = dice.choice(self.operands)
                cell = kernel.cell(operand, *dice.choices(counters, k=operand.rank))
                kernel.emit(f"{cell} += {load(kernel, counters[-2:])};")
        if is_last and self.total:
            kernel.emit(f"{new_cell(kernel, outer)} = {self.total};")

    def operand(self, counters: list[Index]) -> str:
        kernel, dice = self.kernel, self.dice
        if counters and dice.chance(0.4):
            text = f" {dice.choice('+*')} ".join(each.as_signed().text for each in counters)
            return values.from_integer(kernel, text, self.real)
        if not counters:
            return kernel.coefficient(self.real)
        self.operands.append(kernel.new_array(len(counters), self.real))
        return kernel.cell(self.operands[-1], *counters).text

    def costly(self, counters: list[Index]) -> str:
        """Some of these raise flags or set errno, for some of their operands."""
        dice, suffix = self.dice, self.real.suffix
        fixed = dice.choice(counters[:-1])
        moving = [each for each in counters if each is not fixed and dice.chance(0.85)]
        x = self.operand(moving)
        name = dice.choice(["sin", "sin", "exp", "log", "tanh", "sqrt", "pow", "squash", "/", "/"])
        if name == "/":
            return f"({values.quotient(self.kernel, self.operand(moving[-1:]), x, self.real)})"
        if name in ("log", "sqrt", "pow") and dice.chance(0.6):
            x = f"fabs{suffix}({x}) + {self.kernel.coefficient(self.real)}"
        if name == "pow":
            x += f", {self.operand(moving[:1])}"
        elif name == "exp" and dice.chance(0.3):
            x = f"{200 if self.real is Element.FLOAT else 1500} * {x}"
        call = f"{name}{suffix}({x})"
        return values.root(call, self.real) if dice.chance(0.1) else call

    def use(self, target: Place, data: str, costly: str) -> None:
        kernel, dice = self.kernel, self.dice
        counters = [each.counter for each in kernel.loops]
        tests = [condition(kernel, data, self.real), counters[-1].compare("!=", counters[0])]
        if self.operands and self.operands[-1].rank == 1:  # as if to keep the call in its domain
            tests += [f"{kernel.cell(self.operands[-1], counters[-1])} > 0"] * 2
        test = dice.choice(tests)
        forms = {
            f"{target} += {data} * {costly};": 6,
            f"{target} += {data} / {costly};": 1,
            f"{target} += {test} ? {costly} : {data};": 1,
            f"if ({test}) {target} += {data} * {costly};": 1.5,
        }
        kernel.emit(dice.weighted(forms))
