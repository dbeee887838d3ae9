"""Prints finished kernels of one language as source files."""

from collections.abc import Sequence
from dataclasses import dataclass

from adapters import adapter, adapter_signature
from fortran_arguments import INTERFACE
from functions import function
from kernel import Kernel, Language
from rust_functions import PRELUDE, rust_adapter, rust_function
from tables import braces, table


@dataclass(frozen=True)
class Source:
    language: Language
    files: dict[str, str]  # the text, by name
    flags: list[str]
    lines: dict[str, range]  # by kernel name, numbered as in the compiler's remarks


def _definitions(kernel: Kernel) -> list[str]:
    match kernel.language:
        case Language.FORTRAN:
            return kernel.body
        case Language.RUST:
            return [*rust_function(kernel), "", *rust_adapter(kernel)]
    return [*function(kernel), "", *adapter(kernel)]


def render(kernels: Sequence[Kernel]) -> Source:
    language = kernels[0].language
    headers = [*sorted({header for kernel in kernels for header in kernel.headers}), '"kernel.h"']
    includes = [f"#include {header}" for header in headers]
    openings = {Language.FORTRAN: INTERFACE, Language.RUST: PRELUDE}
    lines = openings[language].splitlines() if language in openings else [*includes]
    spans = {}
    for kernel in kernels:
        first = len(lines) + 1
        lines += "\n".join(["", *_definitions(kernel)]).split("\n")
        spans[kernel.name] = range(first, len(lines) + 1)

    files = {f"kernels.{language.value}": lines}
    tables = lines if language is Language.C else files.setdefault("tables.c", [includes[-1]])
    for kernel in kernels:
        tables += ["", f"{adapter_signature(kernel)};", *table(kernel)]
    addresses = braces([*(f"&{kernel.name}_table" for kernel in kernels), "0"])
    tables += ["", f"const struct kernel *const kernels[] = {addresses};"]
    flags = sorted({flag for kernel in kernels for flag in kernel.flags})
    texts = {name: "\n".join([*text, ""]) for name, text in files.items()}
    return Source(language, texts, flags, spans)
