"""Whether a proposal prints each description below its name, as blocks assume, or above it.

One row often cannot tell: `상해로 중환자실에 입원…` fits 상해입원비 above it as well as
상해중환자실입원비 below it. The rows that fit only one way decide for the whole proposal.
"""

from covercheck.engine.facts.blocks import Block
from covercheck.engine.facts.subjects import speaks_of


def below_their_names(blocks: list[Block]) -> list[bool]:
    """For each of a proposal's blocks, whether its description can be taken for the name's."""
    fits = [(block, _fits(block.name, block), _fits_the_other_way(block)) for block in blocks]
    below = {block.name for block, own, other in fits if own and block.next_name and not other}
    above = {block.name for block, own, other in fits if other and not own}
    # A rider that waives premiums lists the illnesses of other coverages, and never its own name.
    above = {name for name in above if "납입" not in name}
    if above and len(above) >= len(below):
        return [False] * len(blocks)
    is_settled = bool(below) and not above
    return [is_settled or not other for _, _, other in fits]


def _fits(name: str, block: Block) -> bool:
    return speaks_of(name, block.description.opening)


def _fits_the_other_way(block: Block) -> bool:
    if block.next_name and block.next_name != block.name and _fits(block.next_name, block):
        return True
    return speaks_of(block.name, block.above)
