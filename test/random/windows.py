"""Windows that slide by a run-time stride: convolutions, pooling, and their transposes."""

from contextlib import ExitStack
from dataclasses import dataclass

import values
from indices import Index, maximum, minimum
from kernel import CALL_COUNT, SHORT_STRIDE_CALL, Kernel
from loops import loop
from variables import Place


def write_window(kernel: Kernel) -> None:
    Window(kernel).write()


@dataclass(frozen=True)
class Axis:
    outputs: Index
    taps: Index
    stride: Index
    dilation: Index | None
    shift: Index  # the padding, or else an origin that keeps the window inside the image
    extent: Index | None  # of the image, where the window may leave it


class Window:
    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.dice = dice = kernel.dice
        self.border = dice.weighted({"none": 4, "continue": 4, "if": 1, "clamp": 1})
        self.kind = dice.weighted({"convolve": 6, "pool": 2, "scatter": 2})
        self.axes = [self.new_axis("x")]
        if dice.chance(0.65):
            self.axes.insert(0, self.axes[0] if dice.chance(0.5) else self.new_axis("y"))
        # The sizes of the batch, the output channels and the input channels, where there are any.
        self.planes = {
            role: kernel.new_size(largest)
            for role, largest, share in [("n", 3, 0.3), ("o", 6, 0.45), ("c", 5, 0.45)]
            if dice.chance(share)
        }
        self.counters: dict[str, Index] = {}

    def new_axis(self, name: str) -> Axis:
        kernel, dice, calls = self.kernel, self.dice, range(CALL_COUNT)
        outputs = kernel.new_size(19)
        taps = kernel.constant(dice.randint(2, 3)) if dice.chance(0.25) else kernel.new_size(5)
        steps = [1, 2, *(dice.choice([1, 1, 2, 3, 5]) for _ in calls[2:])]
        steps[SHORT_STRIDE_CALL] = dice.choice([0, 0, -1, -2])
        # A negative stride needs a signed type.
        stride = kernel.integer_parameter(f"stride_{name}", steps, kernel.integer.signed)
        if dice.chance(0.15):
            stride = kernel.constant(dice.randint(1, 3))
        dilation = None
        if dice.chance(0.15):
            gaps = [1, *(dice.choice([0, 1, 1, 2, 3]) for _ in calls[1:])]
            dilation = kernel.integer_parameter(f"dilation_{name}", gaps)
        travel = [max(outputs.value(call) - 1, 0) * stride.value(call) for call in calls]
        if self.border == "none":
            origin = kernel.integer_parameter(f"origin_{name}", [max(-t, 0) for t in travel])
            return Axis(outputs, taps, stride, dilation, origin, None)
        pads = [dice.randint(0, 2) + min(distance, 0) for distance in travel]
        pad = kernel.integer_parameter(f"pad_{name}", pads, kernel.integer.signed)
        lengths = [max(abs(distance) + dice.randint(-2, 4), 1) for distance in travel]
        extent = kernel.integer_parameter(f"extent_{name}", lengths)
        return Axis(outputs, taps, stride, dilation, pad, extent)

    def write(self) -> None:
        kernel, dice = self.kernel, self.dice
        kernel.is_past_a_limit |= self.kind == "scatter" and self.border in ("none", "clamp")
        with ExitStack() as outer:
            self.open_planes(outer, "no")
            taps_outside = dice.chance(0.2)
            taps = self.open_taps(outer) if taps_outside else []
            point = [outer.enter_context(loop(kernel, 0, axis.outputs)) for axis in self.axes]
            output = self.cell("no", point)
            total = output
            if self.kind != "scatter" and not taps_outside and dice.chance(0.7):
                total = Place(kernel.fresh_name("sum"), output.element.arithmetic)
                kernel.emit(f"{total.element.value} {total} = {dice.choice(['0', output.text])};")
            with ExitStack() as inner:
                taps = taps or self.open_taps(inner)
                position = [
                    self.position(inner, *each) for each in zip(self.axes, point, taps, strict=True)
                ]
                self.update(total, self.cell("nc", position), taps)
            if total is not output:
                kernel.emit(f"{output} = {total};")

    def open_planes(self, stack: ExitStack, roles: str) -> None:
        for role in roles:
            if role in self.planes:
                self.counters[role] = stack.enter_context(loop(self.kernel, 0, self.planes[role]))

    def open_taps(self, stack: ExitStack) -> list[Index]:
        self.open_planes(stack, "c")
        return [stack.enter_context(loop(self.kernel, 0, axis.taps)) for axis in self.axes]

    def cell(self, roles: str, point: list[Index]) -> Place:
        """A cell of a new array."""
        subscripts = [*(self.counters[role] for role in roles if role in self.planes), *point]
        return self.kernel.cell(self.kernel.new_array(len(subscripts)), *subscripts)

    def position(self, stack: ExitStack, axis: Axis, output: Index, tap: Index) -> Index:
        """The subscript of the image, after whatever test keeps it inside."""
        kernel = self.kernel
        moved = output * axis.stride + (tap * axis.dilation if axis.dilation else tap)
        if not axis.extent:
            return moved + axis.shift
        moved -= axis.shift
        if self.border == "clamp":
            return minimum(maximum(moved, kernel.constant(0)), axis.extent - 1)
        named = Index(kernel.fresh_name("at"), moved.type.signed, moved.ranges)
        kernel.emit(f"{named.type.value} {named} = {moved};")
        if self.border == "if":
            inside = f"{named} >= 0 && {named.compare('<', axis.extent)}"
            stack.enter_context(kernel.block(f"if ({inside})"))
        elif self.dice.chance(0.2):
            kernel.emit(f"if ((size_t){named} >= (size_t){axis.extent}) continue;")
        else:
            kernel.emit(f"if ({named} < 0 || {named.compare('>=', axis.extent)}) continue;")
        return named.known_below(axis.extent)

    def update(self, total: Place, pixel: Place, taps: list[Index]) -> None:
        kernel = self.kernel
        target, source = (pixel, total) if self.kind == "scatter" else (total, pixel)
        value = values.read(kernel, source, target.element)
        if self.kind == "pool":
            kernel.emit(f"{target} = MAX({target}, {value});")
            return
        weight = values.read(kernel, self.cell("oc", taps), target.element)
        operator = "=" if self.kind == "scatter" and self.dice.chance(0.3) else "+="
        kernel.emit(f"{target} {operator} {value} * {weight};")
