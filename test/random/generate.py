"""From a seed to a finished kernel."""

from factorizations import write_factorization
from kernel import Kernel
from memory import lay_out
from nests import write_nests
from products import write_products
from stencils import write_stencil

FAMILIES = {
    "irregular": (write_nests, 60),
    "product": (write_products, 18),
    "factorization": (write_factorization, 11),
    "stencil": (write_stencil, 11),
}


def generate(seed: int) -> Kernel:
    kernel = Kernel(seed)
    kernel.family = kernel.dice.weighted({name: share for name, (_, share) in FAMILIES.items()})
    write, _ = FAMILIES[kernel.family]
    write(kernel)
    lay_out(kernel)
    return kernel
