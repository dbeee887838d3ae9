"""From a seed to a finished kernel."""

from typing import NamedTuple

from dice import Dice
from families import FAMILIES
from kernel import Kernel
from memory import lay_out


class Case(NamedTuple):
    seed: int
    family: str


def case_for(seed: int, family: str | None = None) -> Case:
    shares = {name: each.share for name, each in FAMILIES.items()}
    return Case(seed, family or Dice(f"family {seed}").weighted(shares))


def generate(case: Case) -> Kernel:
    kernel = Kernel(case.seed)
    kernel.family = case.family
    FAMILIES[case.family].write(kernel)
    lay_out(kernel)
    return kernel
