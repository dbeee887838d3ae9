"""The families of kernels. Most put one of the basic shapes into a style, or add lines to it."""

from collections.abc import Callable
from typing import NamedTuple

from exits import add_checks, add_rare_exits
from factorizations import write_factorization
from indices import Integer
from kernel import Kernel
from nests import write_nests
from products import write_products
from rotations import write_rotation
from stencils import write_stencil
from variables import Layout
from windows import write_window

Writer = Callable[[Kernel], None]


class Family(NamedTuple):
    write: Writer
    share: float


def _any_shape(kernel: Kernel) -> None:
    shapes = {write_nests: 4, write_products: 3, write_factorization: 2, write_stencil: 2}
    kernel.dice.weighted(shapes)(kernel)


def _use_layout(kernel: Kernel, layout: Layout) -> None:
    kernel.layout, kernel.global_share = layout, 0
    kernel.stray_layout_share = kernel.dice.choice([0, 0, 0.3])


def _row_pointers(kernel: Kernel) -> None:
    _use_layout(kernel, Layout.ROWS)
    _any_shape(kernel)


def _strided(kernel: Kernel) -> None:
    _use_layout(kernel, Layout.STRIDED)
    kernel.integer = kernel.dice.choice(list(Integer))
    _any_shape(kernel)


def _swapped(kernel: Kernel) -> None:
    kernel.field_share = kernel.dice.weighted({0.0: 2, 1.0: 1})
    if kernel.dice.chance(0.6):
        _use_layout(kernel, kernel.dice.weighted({Layout.FLAT: 4, Layout.ROWS: 1}))
    write_rotation(kernel)


def _window(kernel: Kernel) -> None:
    if kernel.dice.chance(0.7):
        _use_layout(kernel, Layout.FLAT)
    write_window(kernel)


def _rare_exit(kernel: Kernel) -> None:
    if kernel.dice.chance(0.25):
        _use_layout(kernel, Layout.ROWS)
    with kernel.block(""):
        (write_factorization if kernel.dice.chance(0.4) else _any_shape)(kernel)
    add_rare_exits(kernel)


def _checked(kernel: Kernel) -> None:
    # A call that never returns need not see what was stored through a restrict pointer.
    kernel.restrict = False
    _any_shape(kernel)
    add_checks(kernel)


FAMILIES = {
    "irregular": Family(write_nests, 26),
    "product": Family(write_products, 9),
    "factorization": Family(write_factorization, 5),
    "stencil": Family(write_stencil, 5),
    "row-pointers": Family(_row_pointers, 7),
    "strided": Family(_strided, 3),
    "swapped": Family(_swapped, 5),
    "window": Family(_window, 4),
    "rare-exit": Family(_rare_exit, 5),
    "checked": Family(_checked, 3),
}
