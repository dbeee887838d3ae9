"""Sweeps that hold neighbouring rows in local pointers, and pass them on from row to row."""

from contextlib import ExitStack

import values
from indices import Index
from kernel import CALL_COUNT, Kernel
from loops import loop
from variables import Place


def write_passed_rows(kernel: Kernel) -> None:
    PassedRows(kernel).write()


class PassedRows:
    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.dice = dice = kernel.dice
        # From the oldest row to the one that each iteration loads.
        self.names = ["older", "above", "row", "below"][-dice.weighted({2: 3, 3: 5, 4: 1}) :]
        self.height = kernel.new_size(smallest=len(self.names))
        self.width = kernel.new_size(smallest=1)
        self.grid = kernel.new_array(2)
        self.down = dice.chance(0.2)
        # Otherwise each iteration loads them all, and LLVM does the passing on.
        self.by_hand = dice.chance(0.75)
        self.change = dice.weighted({"none": 5, "before the loads": 2, "after the loads": 3})

    def write(self) -> None:
        kernel, dice, names = self.kernel, self.dice, self.names
        behind = len(names) - 1
        ahead = dice.randint(0, behind)  # from the counter to the newest row
        offsets = [ahead - behind + age for age in range(len(names))]
        if self.down:
            offsets = [-offset for offset in offsets]
        with ExitStack() as stack:
            if dice.chance(0.3):
                stack.enter_context(loop(kernel, 0, kernel.new_size(5)))
            self.prologue()
            with loop(kernel, -min(offsets), self.height - max(offsets), down=self.down) as i:
                rows = {name: i + offset for name, offset in zip(names, offsets, strict=True)}
                for name in names[-1:] if self.by_hand else names:
                    self.load(name, rows[name])
                self.sweep(i, rows)
                if self.by_hand:
                    moves = [f"{a} = {b};" for a, b in zip(names, names[1:], strict=False)]
                    # In the wrong order, all pointers end up at the newest row.
                    for move in reversed(moves) if dice.chance(0.06) else moves:
                        kernel.emit(move)

    def edge(self, distance: int) -> Index:
        """A row, counted from where the sweep starts."""
        return self.height - (distance + 1) if self.down else self.kernel.constant(distance)

    def load(self, name: str, row: Index) -> None:
        self.kernel.emit(f"{self.grid.entry_type}{name} = {self.kernel.row(self.grid, row)};")

    def prologue(self) -> None:
        if self.change == "before the loads":
            self.change_table()
        if self.by_hand:
            for distance, name in enumerate(self.names[:-1]):
                # A border may repeat its neighbour.
                self.load(name, self.edge(distance + self.dice.chance(0.06)))
        if self.change == "after the loads":
            self.change_table()

    def change_table(self) -> None:
        kernel, dice, count = self.kernel, self.dice, len(self.names)
        near = dice.randrange(count - 1)
        far = self.kernel.constant(0) if self.down else self.height - 1
        other = dice.choice([far, self.edge(near + 1)])
        a, b = kernel.row(self.grid, self.edge(near)), kernel.row(self.grid, other)
        header = ""
        if dice.chance(0.4):
            flags = [0, 1, *(dice.randint(0, 1) for _ in range(CALL_COUNT - 2))]
            header = f"if ({kernel.integer_parameter('changes', flags)})"
        with kernel.block(header):
            if dice.chance(0.7):
                kernel.emit(f"{self.grid.entry_type}held = {a}; {a} = {b}; {b} = held;")
            else:
                kernel.emit(f"{a} = {b};")
                kernel.is_past_a_limit = True  # Two rows are then one.

    def sweep(self, i: Index, rows: dict[str, Index]) -> None:
        kernel, dice, grid = self.kernel, self.dice, self.grid
        radius = dice.randint(0, 1)

        def cell(name: str, column: Index) -> Place:
            kernel.cell(grid, rows[name], column)
            return Place(f"{name}[{column}]", grid.element)

        with loop(kernel, radius, self.width - radius, down=dice.chance(0.08)) as j:
            if dice.chance(0.65):
                target = cell(dice.choice(self.names), j)
            else:
                target = kernel.cell(kernel.new_array(2), i, j)
            names = [*self.names, *dice.choices(self.names, k=dice.randint(0, 2))]
            cells = [cell(name, j + dice.randint(-radius, radius)) for name in names]
            terms = " + ".join(values.read(kernel, each, target.element) for each in cells)
            kernel.emit(f"{target} = {values.factor(kernel, target.element)} * ({terms});")
