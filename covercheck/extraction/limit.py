"""How often, or for how many days, a benefit is paid."""

import re

from covercheck.extraction.fields import Doubt, Fact, Reading, Source
from covercheck.extraction.terms import Term, scan, terms_in_name
from covercheck.extraction.wordings import WORDS, pattern
from covercheck.validators.text.values import Value, written

_COUNTS = ("same_cause", "yearly_count", "per_event", "total_count")
_KINDS = (*_COUNTS, "daily_count", "days_cap", "cycle", "one_surgery")
_ENDS_PLAINLY = "(?:^|<filler>|<event>)$"
_EVENT_WORDS = {
    "수술": "수술 1회당",
    "사고": "사고당 1회",
    "질병": "동일 질병당 1회",
    None: "1회당",
}


def in_name(name: str) -> Reading:
    terms = [term for term in terms_in_name(name) if term.kind in _KINDS]
    return _of_terms(terms, name) if all(map(_is_general, terms)) else Doubt.UNCLEAR


def in_description(source: Source) -> Reading:
    description = source.description
    terms = [_checked(term, source) for term in source.terms if term.kind in _KINDS]
    general = list(filter(_is_general, terms))
    limit = _of_terms(general, source.name)
    # A note may repeat the limit for one case. It may not give another.
    strays = (
        Term(m.lastgroup or "", m[0], None, False, 0) for m in scan(description.stray, _KINDS)
    )
    known = [each for each in (limit, in_name(source.name)) if isinstance(each, dict)]
    for term in [*terms, *strays]:
        if not (_is_general(term) or any(_repeats(term, each) for each in known)):
            return Doubt.UNCLEAR
    spoken = {term.statement for term in terms}
    others = (each for index, each in enumerate(description.statements) if index not in spoken)
    unread = pattern("<total_count>").sub("", description.stray)
    notes = [unread, *(each.text for each in others if not each.is_cut)]
    notes = [WORDS.no_cover.sub("", each) for each in notes]
    if any(map(WORDS.about_limit.search, notes)) or WORDS.further_times.search(description.words):
        return Doubt.UNCLEAR
    is_count = isinstance(limit, dict) and not limit["days"]
    return Doubt.UNCLEAR if is_count and not _holds_for_each_benefit(source, general) else limit


def merged(one: Fact, other: Fact) -> Reading:
    """Two statements of one limit may each leave something out."""
    limit = {key: value for key, value in one.items() if key != "text"}
    if {one.get("of"), other.get("of")} in ({"수술", "사고"}, {"수술", "질병"}):
        limit["of"] = one["of"] if other["of"] == "수술" else other["of"]  # The narrower.
        other = {**other, "of": None}
    for key, value in other.items():
        if key != "text" and value:
            if limit.get(key) not in (None, value):
                return Doubt.CONFLICT
            limit[key] = value
    return {**limit, "text": _text(limit)}


def _checked(term: Term, source: Source) -> Term:
    """A bare `1회한` may count something else, and so may days where nothing is paid by the day."""
    if term.kind == "days_cap" and source.name:
        is_daily = re.search("[입통]원|일당", source.name + source.description.covered + term.text)
        return term._replace(is_sure=term.is_sure and bool(is_daily))
    if term.kind != "total_count" or re.match("(?:각각?)?[0-9]", term.text) is None:
        return term
    statement = source.description.statements[term.statement]
    before = WORDS.cycle.sub("", statement.text.partition(term.text)[0])
    if statement.is_clause:
        is_own = not WORDS.one_occasion.search(before) and pattern(_ENDS_PLAINLY).search(before)
    else:
        is_own = pattern(r"[(\[<]?(?:<field_label>[:\]])?").fullmatch(before)
    return term._replace(is_sure=term.is_sure and bool(is_own))


def _repeats(term: Term, limit: Fact) -> bool:
    figures = _figures(term)
    free = {"of", "each"} if "최초" in term.text else {"of", "each", "per"}
    return all(limit.get(key) == figures[key] for key in figures.keys() - free)


def _is_general(term: Term) -> bool:
    return term.is_sure and not term.only


def _holds_for_each_benefit(source: Source, terms: list[Term]) -> bool:
    statements = source.description.statements
    clauses = {index for index, each in enumerate(statements) if each.is_clause and not each.is_cut}
    stated = {term.statement for term in terms}
    return clauses <= stated or bool(stated - clauses) or any("각" in term.text for term in terms)


def _of_terms(terms: list[Term], name: str) -> Reading:
    kinds = {term.kind for term in terms}
    # Beside a yearly or a daily cap, `수술 1회당` only says what one payment is for.
    if kinds & {"yearly_count", "daily_count", "days_cap"}:
        terms = [term for term in terms if term.kind != "per_event"]
    limit: Reading = {"per": None, "count": None, "days": None}
    for term in terms:
        if isinstance(limit, dict):
            limit = merged(limit, _figures(term))
    if not isinstance(limit, dict):
        return Doubt.UNCLEAR
    if limit["per"] == "event" and limit["count"] and not limit.get("of") and "수술" in name:
        return merged(limit, {"of": "수술"})
    return limit if limit["count"] or limit["days"] or limit.get("per_day") else None


def _figures(term: Term) -> Fact:
    text, numbers = term.text, [int(each) for each in re.findall("[0-9]+", term.text)]
    cause = "질병" if "질병" in text else "사고" if re.search("사고|상해", text) else None
    each = WORDS.each.search(text) is not None
    match term.kind:
        case "total_count":
            return {"per": "lifetime", "count": numbers[-1], "each": each}
        case "yearly_count":
            return {"per": "year", "count": numbers[-1], "each": each, "of": cause}
        case "same_cause" | "per_event":
            return {"per": "event", "count": 1, "of": cause or ("수술" if "수술" in text else None)}
        case "days_cap":
            days = [int(each) for each in re.findall("([0-9]+)(?:일|(?=[-~]))", text)]
            per = "event" if "입원" in text else "year" if "연간" in text else None
            return {
                "per": per,
                "days": days[-1],
                "from_day": days[0] if 1 < days[0] < days[-1] else None,
            }
        case "daily_count":
            return {"per_day": numbers[-1]}
        case "cycle":
            return {"every_years": numbers[0]}
    return {}


def _text(limit: Fact) -> str:
    per, count, days, cause = limit["per"], limit["count"], limit["days"], limit.get("of")
    parts = [f"1일 {limit['per_day']}회"] if limit.get("per_day") else []
    if count:
        words = written(Value("count", count, per))
        if per == "event":
            words = _EVENT_WORDS[cause]
        elif per == "lifetime" and count > 1:
            words = f"{count}회 한도"
        before = [
            f"{limit['every_years']}년 주기" if limit.get("every_years") else "",
            f"동일 {cause}당" if cause and per == "year" else "",
            "각각" if limit.get("each") else "",
        ]
        parts.append(" ".join(filter(None, [*before, words])))
    if days:
        basis = "" if count else {"event": "1회 입원당 ", "year": "연간 "}.get(per, "")
        start = f"{limit['from_day']}일 이상 " if limit.get("from_day") else ""
        parts.append(f"{basis}{start}{days}일 한도")
    return ", ".join(parts)
