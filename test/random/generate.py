"""From a seed to a finished kernel."""

from typing import NamedTuple

from dice import Dice
from families import FAMILIES
from kernel import Kernel, Language, Shapes
from memory import lay_out
from options import GROUP_SIZE


class Case(NamedTuple):
    seed: int
    family: str


def case_for(seed: int, family: str | None = None) -> Case:
    language = _language(seed // GROUP_SIZE)
    shares = {name: each.share for name, each in FAMILIES.items() if each.language is language}
    return Case(seed, family or Dice(f"family {seed}").weighted(shares))


def generate(case: Case, shapes: Shapes | None = None) -> Kernel:
    family = FAMILIES[case.family]
    kernel = Kernel(case.seed, case.family, family.language, shapes)
    family.write(kernel)
    if shapes:
        kernel.may_overlap = kernel.plants_specials = False
    lay_out(kernel)
    if family.finish:
        family.finish(kernel)
    return kernel


def _language(group: int) -> Language:
    """A group shares one file. The languages that are slow to compile take a few fixed turns."""
    if group % 16 == 7:
        return Language.CXX
    return {12: Language.FORTRAN, 18: Language.RUST}.get(group % 40, Language.C)
