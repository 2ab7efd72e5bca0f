"""The illnesses that a shown value excludes or is confined to, and whether a text has them."""

import re
from collections.abc import Iterator

from covercheck.validators.lazy_pattern import lazy_pattern

ANY_ILLNESS = frozenset({"암", "질병", "상해"})
_ILLNESS = lazy_pattern(
    r"(?<![\w-])(\w*?(?:암|종양|질환|질병|상해|신생물|경색증?|출혈|졸중|심증|파절|골절|치매|병원"
    r"|내장|용종|치핵|결절|결석|간염|폐렴|(?<=\w\w)병|포진|통풍|부전|세동|부정맥))"
    r"(?:[은는이가을를의에과와만도및등로]\w{0,3}|으로\w?|제외|한정|(?:진단|수술)\w{0,4})?(?!\w)"
)
_SAYS_EXCLUDED = (
    "제외|(?:보장|보상|지급|포함)[하되]지(?:않|아니)|면책(?!기간|없)|부지급|부담보|미보장|이?외의"
    "|빼고|뺀|(?:보장|지급)안|대상이?아[니닙님]"
)
_EXCLUDED = lazy_pattern(_SAYS_EXCLUDED)
_DENIES = lazy_pattern(
    f"{_SAYS_EXCLUDED}|지않|지아니|안[돼되됨됩나함]|못받|빠[지집진져]|[뺍뺌]|미지급|(?<![단술료원])[비불]보[상장]|불가|밖|(?:보험금이?|해당)없"
    "|수없|책임이없|지못|비대상"
)
_COVERED = lazy_pattern(
    r"^(?:으?로)?(?:진단|수술)|포함|(?:지급|보장)(?:[합함됩]|하[며고되]|\W|$)|\d%"
)
_ALSO_COVERED = lazy_pattern("(?:도보[장상]|(?:까지|도)포함)(?:[합함됩]|[하되][며고])")
_PARTLY_EXCLUDED = lazy_pattern(r"\([^()]*제외\)")
_HEADING = lazy_pattern(
    rf"(?:{_SAYS_EXCLUDED})[^():]{{0,8}}[:\]]|제외(?:대상|사항|항목|질병|되는)|지않는(?:사항|질병|손해)"
)
_OUT_OF_COVER = lazy_pattern("[은는](?:보[장상](?:에서|대상|하지)|지급대상)")
_LISTED = lazy_pattern(
    r"(?:제외|하지않는)(?:대상|사항|항목|질병|손해|사유)?[:\]](?!해당|없|약관|별도)[가-힣]"
)
_A_CONDITION = lazy_pattern(r"\d|없|감액|기간")
_ASIDE = lazy_pattern(r"\((?!(?:보장)?제외\))[^()]*\)")
LEFT_OUT = (
    r"(?:(?:보[장상]|지급|청구)\s?(?:에서|대상에서)?\s?)?"
    r"(?:제외(?![하되]지|:| ?(?:항목|대상|사항|사유|조건|범위|질[병환])(?!입|임|이[에며고다]|$))"
    r"|미보장|부담보|부지급|(?<=[장상급구] )불가|"
    r"(?:(?<=[은는장] )|(?=빼))(?:빠[져집]|빼고(?: 보장)?|안 [돼됨됩함해]|보[장상][하되]지 않))"
)
_LIST = lazy_pattern(rf"([^:]*?)(?:\s등)?[은는을를]?\s?(?:{LEFT_OUT}|면책)")
_LIST_EXCLUDED = lazy_pattern(r"\b(?:\w+ ?(?:[,·ᆞ]|및) ?){0,9}\w+ ?제외")
_LOOSE_PREFIX = lazy_pattern(r"(기타|특정|대장|점막내|경계성|일반) (?=\w)")
_BETWEEN_ITEMS = lazy_pattern(r"[,·ᆞ/()]|\s(?:및|또는|그리고)\s|[과와]\s|(?<=암)및")
_ANOTHER_NAME = lazy_pattern(r"(?<=\w)\([^\W\d]+\)")  # 제자리암(상피내암)
_TOO_GENERAL = lazy_pattern(
    "(?:특정|기타|동일)(?:질병|질환|상해)?|질환|병원|일반암|보[장상]|약관|있음|해당|일부.*|.*(?:항목|사항|경우|참조|참고|기준|개)"
)
_A_NOUN = lazy_pattern(r"(?!(?:단순|기존|일반|각종|모든|주요|다만|또한)$)[^\W\d]{2,}\d*")
_SAYS_COVERED = lazy_pattern("보[장상]|포함|지급|[돼됨]|받|나[와옵]")
_NO_QUALIFIER = lazy_pattern(
    "약관|보[장상험]|지급|제외|면책|해당|일부|특정|기타|별도|확인|참[조고]|항목|사항|사유|조건|[없있]|기준"
    "|(?:[은는가을를에한된인로만다요]|(?<!고)의|(?<!전)이)$"
)
_SYNONYMS = [
    *(["뺑소", "도주"], ["자해", "자살", "자신"], ["출산", "분만"], ["제자리암", "상피내암"]),
    *(["성형", "외모"], ["기왕", "청약"], ["한방", "한의"], ["천재", "지진"]),
    *(["업무", "직무"], ["해외", "국외"]),
]
_REACH = 200
_LAST_WORD = lazy_pattern(r"[^\W\da-zA-Z]+\Z")
_MODIFIERS = ("기타", "특정", "중증", "일반", "고액", "소액", "유사", "전이", "진단")
_ENDS_A_WORD = "대및은는의에로과와비금당만시단"
_WORDS_OF_ONE_LETTER = "내및등중후의때"


def illnesses_named(text: str, *, unless_excluded: bool = False) -> list[str]:
    """The words that end as an illness does, without their particles."""
    text = _LOOSE_PREFIX.sub(r"\1", text)
    text = _LIST_EXCLUDED.sub("", text) if unless_excluded else text
    return [word for word in _ILLNESS.findall(text) if not _TOO_GENERAL.fullmatch(word)]


def illnesses_excluded(text: str, is_a_list: bool) -> list[str]:
    """What `유사암·치아파절 제외` excludes. In a row of exclusions, 제외 goes without saying."""
    tight = "".join(text.split())
    is_covered = _SAYS_COVERED.search(tight) and not _DENIES.search(tight)  # 치아파절도 보장돼요
    if is_covered if is_a_list else not _EXCLUDED.search(tight):
        return []
    names: list[str] = []
    otherwise = [text.rpartition(":")[2]] if is_a_list or ":" in text else []
    for listed in [*filter(str.strip, _LIST.findall(text))] or otherwise:
        items = _BETWEEN_ITEMS.split(_ANOTHER_NAME.sub("", listed))
        for item in map(str.strip, items if is_a_list else items[-1:]):
            named = illnesses_named(item)[0 if is_a_list else -1 :]
            names += [each for each in named if each not in ANY_ILLNESS or " " not in item]
            names += _first_noun(item) if is_a_list else []
    return names


def _first_noun(item: str) -> list[str]:
    """The 외상성 of `외상성 뇌출혈`, or the 뼈 of `뼈 전이`. A clause has none to rely on."""
    words = [word for word in _LOOSE_PREFIX.sub(r"\1", item).split() if _A_NOUN.fullmatch(word)]
    is_plain = 0 < len(words) < 5 and not any(map(_NO_QUALIFIER.search, item.split()))
    return words[:1] if is_plain and item[1:] and not illnesses_named(words[0]) else []


def is_an_illness(name: str) -> bool:
    return bool(_ILLNESS.fullmatch(name))


def gist(name: str) -> str:
    """An illness must be named in full. 부목치료 and 부목을 대는 치료 only begin alike."""
    return name if is_an_illness(name) else name[:2]


def has_word(clause: str, name: str) -> bool:
    return any(_places(clause, name))


def excludes_anything(clauses: list[str]) -> bool:
    return any(map(_DENIES.search, ("".join(clause.split()) for clause in clauses)))


def names_an_exclusion(clause: str) -> bool:
    """Unlike `excludes_anything`, it errs towards no. A figure may make it a wait or a share."""
    tight = "".join(clause.split())
    is_named = set(illnesses_named(clause)) - ANY_ILLNESS or _OUT_OF_COVER.search(tight)
    is_plain = is_named and _EXCLUDED.search(tight) and not _A_CONDITION.search(tight)
    return bool(is_plain or _LISTED.search(tight) or illnesses_excluded(clause, is_a_list=False))


def is_excluded(name: str, clauses: list[str]) -> bool:
    """Whether the text has this name where it does not plainly pay for it.

    There are too many ways to exclude to ask for one. An item of a list counts, and so does
    갑상선암 in `유사암 제외 ※ 유사암: 갑상선암`.
    """
    words = next((each for each in _SYNONYMS if name in each), [name])
    places = (match for clause in clauses for word in words for match in _places(clause, word))
    return not all(map(_is_paid_for, places))


def _is_paid_for(match: re.Match[str]) -> bool:
    clause, (start, end) = match.string, match.span()
    before = "".join(clause[max(start - _REACH, 0) : start].split())
    after = "".join(clause[end : end + _REACH].split())
    if match.group() != "암" and _PARTLY_EXCLUDED.match(after):  # 뇌출혈(외상성 제외)
        return False
    # The 제외 of 암(유사암 제외) is not 암's.
    after = _ASIDE.sub("", _ASIDE.sub("", after)).partition(")")[0]
    if match.group() == "암":  # It stands in every definition.
        return not _EXCLUDED.match(after.lstrip("은을"))
    if _ALSO_COVERED.match(after):
        return True
    return bool(_COVERED.search(after)) and not (_DENIES.search(after) or _HEADING.search(before))


def _places(clause: str, name: str) -> Iterator[re.Match[str]]:
    """Where it stands as a word. A line may break inside it, but 피부암 is not in 기타피부암."""
    letters = [
        *map(re.escape, name[:-1]),
        "(?:암|악성\\s*신생물)" if name[-1] == "암" else re.escape(name[-1]),
    ]
    for match in re.finditer(r"(?:의?\s*)".join(letters), clause):
        before = _LAST_WORD.search(clause, max(match.start() - 4, 0), match.start())
        takes_another_word = name[0] in _WORDS_OF_ONE_LETTER and match.group()[1:2] == " "
        if not is_an_illness(name) or not (takes_another_word or _goes_on_from(before, name)):
            yield match


def _goes_on_from(before: re.Match[str] | None, name: str) -> bool:
    """Some PDFs lose their spaces, so a long run of letters is no part of the name."""
    if not before or before[0][-1] in _ENDS_A_WORD:
        return False
    return before[0].endswith(_MODIFIERS) or (name[-1] == "암" and len(before[0] + name) < 7)
