"""The families of kernels. Most put one of the basic shapes into a style, or add lines to it."""

from collections.abc import Callable
from typing import NamedTuple

from alignments import write_alignment
from appends import write_appends, write_push_backs
from arms import write_arms
from blocks import write_blocked, write_unrolled
from borders import write_borders
from channels import write_channels
from closures import write_closure, write_routes
from clusters import write_clusters
from complexes import write_complex
from containers import fit_containers
from cursors import write_cursors
from divergent import write_divergent
from divisions import write_flattened, write_groups, write_steps
from eliminations import (
    make_singular,
    write_checked_elimination,
    write_elimination,
    write_exchanged_rows,
)
from exits import add_checks, add_rare_exits
from factorizations import write_doolittle, write_factorization
from fields import write_fields
from fortran import write_fortran_complex, write_fortran_loops, write_fortran_sections
from fortran_moves import write_fortran_moves
from fortran_norms import write_fortran_norms
from fortran_overlaps import write_fortran_overlaps
from fortran_products import write_fortran_product
from helpers import write_callbacks, write_helpers
from holes import skip_rows
from indices import Integer
from indirect import write_indirect, write_sparse
from intervals import write_intervals
from kernel import ADJACENT_CALL, CALL_COUNT, Kernel, Language
from large_bodies import write_large_body
from lead_ins import write_lead_in
from local_alignments import write_local_alignment
from lookups import write_computed_rows, write_picked_rows, write_resampling, write_upsampling
from matrix_sweeps import write_matrix_sweeps
from neighbourhoods import write_neighbourhood
from nests import write_nests
from opaque_loops import write_opaque_loops
from ordered_sums import write_ordered_sums
from outer_loops import until_converged, with_checkpoints
from overwrites import overwrite_a_size
from own_rows import write_own_rows
from passed_rows import write_passed_rows
from periods import write_multiplier, write_periodic
from pipelines import write_pipeline
from pixels import write_pixels
from private_rows import write_private_rows
from products import write_long_product, write_products
from quotients import write_quotients
from ragged import write_ragged
from reductions import write_reduction
from relaxations import write_relaxation
from repeated_calls import write_repeated_calls
from rotations import write_rotation
from rust import adopt_rust_habits, provoke_panics
from rust_indirect import write_rust_indirect
from rust_iterators import break_last_chunks, write_rust_chunks, write_rust_iterators
from rust_lanes import shorten_a_result, write_rust_casts, write_rust_lookups
from rust_nests import write_rust_nest, write_rust_pivots, write_rust_swaps
from rust_windows import write_rust_inclusive, write_rust_pushes
from screens import write_screened
from simulations import write_simulation
from small_blocks import write_small_blocks
from stencils import write_stencil
from time_steps import write_time_steps
from totals import write_totals
from variables import Container, Element, Grouping, Layout
from variants import CopyingNests, GatheringNests, WrappingNests
from whole_arrays import write_whole_arrays
from windows import write_window
from workspaces import run_in_parallel, share_buffers
from wraps import write_wraps

Writer = Callable[[Kernel], None]


class Family(NamedTuple):
    write: Writer
    share: float  # among the families of its language
    finish: Writer | None = None  # runs once the arrays are laid out
    language: Language = Language.C


def _any_shape(kernel: Kernel) -> None:
    shapes = {write_nests: 4, write_products: 3, write_factorization: 2, write_stencil: 2}
    kernel.dice.weighted(shapes)(kernel)


def _use_layout(kernel: Kernel, layout: Layout) -> None:
    kernel.layout, kernel.global_share = layout, 0
    kernel.stray_layout_share = kernel.dice.choice([0, 0, 0.3])


def _row_pointers(kernel: Kernel) -> None:
    _use_layout(kernel, Layout.ROWS)
    if kernel.dice.chance(0.2):
        write_products(kernel)
        skip_rows(kernel)
    else:
        _any_shape(kernel)


def _plane_pointers(kernel: Kernel) -> None:
    _use_layout(kernel, Layout.ROWS)
    kernel.has_planes = True
    shapes = {write_nests: 3, write_stencil: 3, write_products: 2, write_rotation: 1}
    kernel.dice.weighted(shapes)(kernel)


def _strided(kernel: Kernel) -> None:
    _use_layout(kernel, Layout.STRIDED)
    kernel.integer = kernel.dice.choice(list(Integer))
    _any_shape(kernel)


def _strided_views(kernel: Kernel) -> None:
    kernel.has_descriptors = True
    _strided(kernel)


def _members(kernel: Kernel) -> None:
    kernel.grouping = kernel.dice.weighted({Grouping.BY_POINTER: 2, Grouping.BY_NAME: 1})
    kernel.global_share = kernel.dice.weighted({1.0: 3, 0.7: 1})
    _any_shape(kernel)


def _passed_rows(kernel: Kernel) -> None:
    kernel.layout, kernel.global_share, kernel.stray_layout_share = Layout.ROWS, 0, 0
    write_passed_rows(kernel)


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


def _wrapping(kernel: Kernel) -> None:
    kernel.is_past_a_limit = True
    WrappingNests(kernel).write()


def _gathering(kernel: Kernel) -> None:
    GatheringNests(kernel).write()


def _copying(kernel: Kernel) -> None:
    kernel.may_overlap = kernel.dice.chance(0.6)
    if kernel.dice.chance(0.2):
        _use_layout(kernel, Layout.ROWS)
    CopyingNests(kernel).write()


def _library(kernel: Kernel) -> None:
    kernel.element = kernel.dice.choice([Element.DOUBLE, Element.FLOAT])
    kernel.library_share = 0.5
    write_nests(kernel)


def _mixed(kernel: Kernel) -> None:
    kernel.stray_element_share = 0.7
    kernel.dice.choice([write_nests, write_products, write_stencil])(kernel)


def _structs(kernel: Kernel) -> None:
    kernel.point_share = 0.8
    _any_shape(kernel)


def _overwritten(kernel: Kernel) -> None:
    kernel.field_share, kernel.restrict, kernel.integer = 1, False, kernel.integer.signed
    _use_layout(kernel, kernel.dice.choice([Layout.FLAT, Layout.FIXED]))
    kernel.dice.choice([write_products, write_stencil])(kernel)
    overwrite_a_size(kernel)


def _arguments_only(kernel: Kernel) -> None:
    kernel.field_share, kernel.global_share, kernel.restrict = 0, 0, False
    _any_shape(kernel)


def _outer_loop(kernel: Kernel) -> None:
    with kernel.dice.choice([until_converged, with_checkpoints])(kernel):
        _any_shape(kernel)


def _flagged(kernel: Kernel) -> None:
    """The first two calls differ in the flag, and new code has to run in both."""
    dice = kernel.dice
    # The sizes are locals, which the types of the arguments cannot name.
    kernel.layout, kernel.stray_layout_share = dice.choice([Layout.FLAT, Layout.FIXED]), 0
    settings = [*dice.sample([0, 1], 2), *dice.choices([0, 1], k=CALL_COUNT - 2)]
    kernel.size_flag = kernel.parameter("quick", dice.choice(["int", "_Bool", "long"]), settings)
    kernel.ordinary_calls.append(ADJACENT_CALL)
    dice.choice([write_products, write_stencil, write_divergent, write_screened])(kernel)


def _cxx(write: Writer, share: float, layout: Layout, *containers: Container) -> Family:
    def write_in_cxx(kernel: Kernel) -> None:
        dice = kernel.dice
        kernel.layout, kernel.global_share, kernel.stray_layout_share = layout, 0, 0
        kernel.container = dice.choice(containers)
        kernel.field_share = dice.weighted({0.0: 3, 0.5: 1, 1.0: 2})
        kernel.is_method, kernel.restrict = dice.chance(0.6), False
        kernel.flags.add("-std=c++20")
        kernel.headers.add('"containers.h"')
        if kernel.container is not Container.POINTER:
            kernel.headers.add("<vector>" if kernel.container.is_vector else "<span>")
        write(kernel)

    return Family(write_in_cxx, share, fit_containers, Language.CXX)


def _std_complex(kernel: Kernel) -> None:
    kernel.headers.add("<complex>")
    write_complex(kernel)


def _rust(
    write: Writer, share: float, layouts: dict[Layout, float], finish: Writer = provoke_panics
) -> Family:
    def write_in_rust(kernel: Kernel) -> None:
        adopt_rust_habits(kernel, kernel.dice.weighted(layouts))
        write(kernel)

    return Family(write_in_rust, share, finish, Language.RUST)


VECTORS = (Container.VECTOR, Container.VECTOR, Container.CHECKED_VECTOR)

FAMILIES = {
    "irregular": Family(write_nests, 22),
    "product": Family(write_products, 8),
    "long-product": Family(write_long_product, 3),
    "factorization": Family(write_factorization, 4),
    "stencil": Family(write_stencil, 4),
    "relaxation": Family(write_relaxation, 3),
    "neighbourhood": Family(write_neighbourhood, 2),
    "row-pointers": Family(_row_pointers, 7),
    "plane-pointers": Family(_plane_pointers, 3),
    "strided": Family(_strided, 3),
    "strided-views": Family(_strided_views, 2),
    "members": Family(_members, 2),
    "passed-rows": Family(_passed_rows, 2),
    "flattened": Family(write_flattened, 3),
    "groups": Family(write_groups, 2),
    "run-time-steps": Family(write_steps, 2),
    "appended": Family(write_appends, 3),
    "swapped": Family(_swapped, 5),
    "window": Family(_window, 4),
    "rare-exit": Family(_rare_exit, 5),
    "checked": Family(_checked, 3),
    "reduction": Family(write_reduction, 5),
    "totals": Family(write_totals, 3),
    "ordered-sums": Family(write_ordered_sums, 2),
    "alignment": Family(write_alignment, 3),
    "intervals": Family(write_intervals, 3),
    "arms": Family(write_arms, 5),
    "simulation": Family(write_simulation, 1),
    "closure": Family(write_closure, 2),
    "pipeline": Family(write_pipeline, 4),
    "private-rows": Family(write_private_rows, 3),
    "matrix-sweeps": Family(write_matrix_sweeps, 3),
    "time-steps": Family(write_time_steps, 4),
    "complex": Family(write_complex, 2),
    "bumped": Family(write_cursors, 2),
    "wrapping": Family(_wrapping, 2),
    "gathering": Family(_gathering, 2),
    "copying": Family(_copying, 2),
    "libm": Family(_library, 2),
    "mixed": Family(_mixed, 2),
    "structs": Family(_structs, 2),
    "overwritten": Family(_overwritten, 2),
    "outer-loop": Family(_outer_loop, 2),
    "views": Family(_arguments_only, 2, share_buffers),
    "openmp": Family(_arguments_only, 1, run_in_parallel),
    "opaque-loops": Family(write_opaque_loops, 6),
    "indirect": Family(write_indirect, 5),
    "sparse": Family(write_sparse, 2),
    "helpers": Family(write_helpers, 3),
    "callbacks": Family(write_callbacks, 2),
    "blocked": Family(write_blocked, 2),
    "unrolled": Family(write_unrolled, 3),
    "doolittle": Family(write_doolittle, 2),
    "periodic": Family(write_periodic, 3),
    "wrapped-counters": Family(write_wraps, 3),
    "multiplier": Family(write_multiplier, 1),
    "whole-arrays": Family(write_whole_arrays, 3),
    "large-body": Family(write_large_body, 0.3),
    "divergent": Family(write_divergent, 6),
    "fields": Family(write_fields, 4),
    "computed-rows": Family(write_computed_rows, 2),
    "resampling": Family(write_resampling, 3),
    "screened": Family(write_screened, 4),
    "borders": Family(write_borders, 4),
    "local-alignment": Family(write_local_alignment, 3),
    "flagged-sizes": Family(_flagged, 1),
    "elimination": Family(write_elimination, 2),
    "singular": Family(write_checked_elimination, 2, make_singular),
    "routes": Family(write_routes, 1),
    "lead-in": Family(write_lead_in, 3),
    "own-rows": Family(write_own_rows, 3),
    "repeated-calls": Family(write_repeated_calls, 3),
    "channels": Family(write_channels, 2),
    "quotients": Family(write_quotients, 2),
    "pixels": Family(write_pixels, 4),
    "small-blocks": Family(write_small_blocks, 1),
    "upsampling": Family(write_upsampling, 2),
    "picked-rows": Family(write_picked_rows, 2),
    "exchanged-rows": Family(write_exchanged_rows, 3),
    "clusters": Family(write_clusters, 2),
    "vector-exchanged": _cxx(write_exchanged_rows, 2, Layout.ROWS, *VECTORS),
    "vector-lead-in": _cxx(write_lead_in, 3, Layout.ROWS, *VECTORS),
    "vector-clusters": _cxx(write_clusters, 2, Layout.ROWS, *VECTORS),
    "vector": _cxx(_any_shape, 6, Layout.FLAT, *VECTORS),
    "span": _cxx(_any_shape, 2, Layout.FLAT, Container.SPAN),
    "vector-rows": _cxx(_any_shape, 4, Layout.ROWS, *VECTORS),
    "vector-ragged": _cxx(write_ragged, 3, Layout.ROWS, *VECTORS),
    "vector-swapped": _cxx(write_rotation, 3, Layout.FLAT, *VECTORS),
    "vector-pushed": _cxx(write_push_backs, 3, Layout.FLAT, *VECTORS),
    "std-complex": _cxx(_std_complex, 1, Layout.FLAT, Container.POINTER, Container.VECTOR),
    "fortran-loops": Family(write_fortran_loops, 1, language=Language.FORTRAN),
    "fortran-sections": Family(write_fortran_sections, 1, language=Language.FORTRAN),
    "fortran-product": Family(write_fortran_product, 1, language=Language.FORTRAN),
    "fortran-moves": Family(write_fortran_moves, 1, language=Language.FORTRAN),
    "fortran-norms": Family(write_fortran_norms, 0.5, language=Language.FORTRAN),
    "fortran-overlaps": Family(write_fortran_overlaps, 1, language=Language.FORTRAN),
    "fortran-complex": Family(write_fortran_complex, 0.5, language=Language.FORTRAN),
    "rust-slices": _rust(write_rust_nest, 3, {Layout.FLAT: 1}),
    "rust-rows": _rust(write_rust_nest, 2, {Layout.ROWS: 1}),
    "rust-swapped": _rust(write_rust_swaps, 2, {Layout.FLAT: 4, Layout.ROWS: 1}),
    "rust-pivoted": _rust(write_rust_pivots, 1, {Layout.ROWS: 1}),
    "rust-iterators": _rust(write_rust_iterators, 2, {Layout.FLAT: 3, Layout.ROWS: 1}),
    "rust-chunks": _rust(write_rust_chunks, 1, {Layout.FLAT: 1}, break_last_chunks),
    "rust-inclusive": _rust(write_rust_inclusive, 2, {Layout.FLAT: 4, Layout.ROWS: 1}),
    "rust-indirect": _rust(write_rust_indirect, 3, {Layout.FLAT: 4, Layout.ROWS: 1}),
    "rust-casts": _rust(write_rust_casts, 2, {Layout.FLAT: 1}, shorten_a_result),
    "rust-lookups": _rust(write_rust_lookups, 2, {Layout.FLAT: 5, Layout.ROWS: 1}),
    "rust-pushed": _rust(write_rust_pushes, 1, {Layout.FLAT: 1}),
}
