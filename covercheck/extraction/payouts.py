"""Whether what a coverage pays may differ from its sum insured. The amount then gets a caveat."""

import re
from itertools import dropwhile, filterfalse, takewhile

from covercheck.extraction.fields import Source
from covercheck.extraction.reduction import late_payouts, payouts_without_a_period
from covercheck.extraction.terms import PAID, Term
from covercheck.extraction.text import squeeze, values
from covercheck.extraction.wordings import WORDS, pattern
from covercheck.validators.text.values import Value, find_values


def is_by_rate(text: str) -> bool:
    return WORDS.rate.search(WORDS.threshold.sub("", text)) is not None


def is_scaled(source: Source) -> bool:
    """A rate that depends only on the time since the contract is a reduction."""
    late = list(late_payouts(source.terms))
    is_a_reduction = late and all(map(source.is_whole, late))
    return not is_a_reduction and any(is_by_rate(each.text) for each in source.description.clauses)


def states_its_payout(source: Source) -> bool:
    text = source.description
    is_named = pattern(r"<pays>|<insured>(?:\([^()]*\))?$").search(text.covered)
    is_plain = is_named and not WORDS.see_below.search(text.clause)
    statements = [term.statement for term in source.terms if term.kind in PAID]
    tiers = {term.statement for term in source.terms if term.kind == "later"}
    has_a_table = len(set(statements)) < len(statements) or tiers.intersection(statements)
    return bool(is_plain or has_a_table or payouts_without_a_period(source.terms)[1:])


def pays_otherwise(source: Source) -> bool:
    """Whether some payout, an early one aside, is not simply the sum insured."""
    payouts = payouts_without_a_period(source.terms)
    whole = list(filter(source.is_whole, payouts))
    # Nobody writes 100% unless another benefit pays less, and that one may be cut short.
    is_one_of_several = payouts and any(each.is_cut for each in source.description.clauses[1:])
    return bool(
        is_one_of_several
        or len(set(map(source.is_whole, late_payouts(source.terms)))) == 2
        or any(_is_paid(each, whole, source) for each in filterfalse(source.is_whole, payouts))
        or is_scaled(source)
        or _has_unread_shares(source)
    )


def _is_paid(term: Term, whole: list[Term], source: Source) -> bool:
    """Whether a share or a sum is a payout at any time. `whole` are those of the sum insured."""
    statement = source.description.statements[term.statement].text
    before = statement.partition(term.text)[0]
    if term.only:
        return True
    is_listed = any(before.endswith(":") or each.statement == term.statement for each in whole)
    is_paid = is_listed or WORDS.about_a_payout.search(statement)
    # After a period, a lesser payout is most likely a reduction that was not understood.
    is_lesser = not re.search("[0-9]{3}%|배", term.text)
    is_reduced = is_lesser and WORDS.about_early.search(before + term.text)
    return bool(is_paid) and not (is_reduced or WORDS.not_a_payout.search(before))


def _has_unread_shares(source: Source) -> bool:
    """A table, or a column of daily sums, most likely sets the lesser cancers apart."""
    text = source.description
    parts = [*(each.text for each in text.statements), text.stray]
    said = "".join(filterfalse(pattern("^<definition>|<excluded>.?$").search, parts))
    has_minor = pattern("<minor_cancer>|소액암").search(WORDS.excluding_bracket.sub("", said))
    is_apart = WORDS.see_below.search(text.clause) or "입원" in source.name
    is_for_both = has_minor and WORDS.cancer_itself.search(text.covered)
    may_differ = is_for_both and is_apart and not WORDS.never_shared.search(source.name)
    return bool(may_differ) and not states_its_payout(source)


def has_a_lesser_payout(name: str, text: str, won: int) -> bool:
    """Whether unread lines give the lesser cancers, or a lesser surgery, another sum."""
    is_for_cancer = "암" in name and not WORDS.minor_cancer.search(name)
    if not (is_for_cancer or "수술" in name):
        return False
    sign = WORDS.lesser_payout if is_for_cancer else WORDS.lesser_surgery
    payouts = sign.findall(WORDS.early_for_some.sub("", squeeze(text)))
    return any(Value("amount", won) not in values(each, "amount") for each in payouts)


def has_a_table_of_cases(text: str, won: int) -> bool:
    """Whether unread cells, above any period, give the whole sum in one case and not in another."""
    is_a_period = pattern("<about_early>|<later>").search
    cells = takewhile(lambda cell: not is_a_period(cell), map(squeeze, text.split("\n")))
    below = dropwhile(lambda cell: not WORDS.payout_heading.fullmatch(cell), cells)
    payouts = filter(pattern("<share>|(?=.*[천만억])<money>").fullmatch, below)
    whole = {Value("percent", 100), Value("amount", won)}
    return len({found.value in whole for each in payouts for found in find_values(each)}) == 2
