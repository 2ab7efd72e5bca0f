"""Attaches endings to Korean verbs and adjectives, and inflects English words."""

from functools import cache

_FIRST_SYLLABLE = ord("가")
_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")

# What the stem's vowel and a following 어 or 아 merge into.
_CONTRACTIONS = {"ㅗ": "ㅘ", "ㅜ": "ㅝ", "ㅣ": "ㅕ", "ㅚ": "ㅙ"}
# After a vowel, these first syllables of an ending shrink to a final consonant.
_SHRUNK = {"은": "ㄴ", "을": "ㄹ", "음": "ㅁ", "읍": "ㅂ", "습": "ㅂ"}

# Irregularity belongs to the word, not to its spelling. These are the last syllables of stems.
_KEEPS_ㅂ = ("좁", "잡", "입", "뽑", "접", "씹", "꼽", "업", "집")
_DROPS_ㅅ = ("낫", "짓", "잇", "붓", "긋")
_TURNS_ㄷ = ("듣", "싣", "깨닫")
_REGULAR_르 = ("따르", "치르", "들르")

_COMMON_ENDINGS = (
    *("다", "고", "게", "지", "죠", "네", "구", "군", "긴", "기", "겠", "던", "더", "거든", "잖"),
    *("답", "대요", "단", "는", "어", "었", "은", "을", "음", "습니"),
    *("으면", "으며", "으니", "으므", "으나", "으리", "으려", "으세", "으시", "으십", "으실"),
)


@cache
def conjugate(word: str, ending: str) -> set[str]:
    """Returns the spellings of a dictionary form (크다) with an ending (어요): {커요}.

    The ending is written as it follows 먹-: 은, 을, 음, 습니다, 는다, 으면, 어, 었다, 고.
    """
    stem = _stem(word)
    head, rest = ending[0], ending[1:]
    if head in "어었":
        final = "ㅆ" if head == "었" else ""
        return {_with_final(form, final) + rest for form in _infinitives(stem)}

    if head in "으은을음읍":
        stem = _before_vowel(stem)
        if stem.endswith(_DROPS_ㅅ):
            return {_with_final(stem, "") + ending}
        if word[:-1].endswith(_TURNS_ㄷ):
            return {stem + ending}
    final = _parts(stem[-1])[2]
    if final not in ("", "ㄹ"):
        return {stem + ending}
    if head in _SHRUNK:
        return {_with_final(stem, "ㄻ" if final and head == "음" else _SHRUNK[head]) + rest}
    if ending.startswith("는다"):
        return {_with_final(stem, "ㄴ") + rest}
    ending = ending.removeprefix("으")
    if _is_syllable(ending[:1]) and _parts(ending[0])[0] in "ㄴㅅ":
        stem = _with_final(stem, "")  # 길다 loses its ㄹ in 기네요.
    return {stem + ending}


@cache
def any_form(word: str) -> set[str]:
    """Returns strings such that every common form of the word starts with one of them."""
    if word[-1].isascii():
        return _english_forms(word)
    stem = _stem(word)
    forms = {form for ending in _COMMON_ENDINGS for form in conjugate(word, ending)}
    if len(stem.split()[-1]) > 1:
        # A lone syllable (크, 적) starts too many other words; a longer stem speaks for itself.
        forms.add(stem)
    return {form for form in forms if not any(form[:n] in forms for n in range(1, len(form)))}


def _english_forms(word: str) -> set[str]:
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return {word, word[:-1] + "ies", word[:-1] + "ied", word + "ing"}
    plural = word + ("es" if word.endswith(("s", "x", "ch", "sh", "o")) else "s")
    root = word.removesuffix("e")
    return {word, plural, root + "ed", root + "ing"}


def _stem(word: str) -> str:
    if len(word) < 2 or not word.endswith("다") or not _is_syllable(word[-2]):
        raise ValueError(f"'{word}' takes no ending: write the dictionary form, as in 크다")
    return word[:-1]


def _before_vowel(stem: str) -> str:
    final = _parts(stem[-1])[2]
    if final == "ㅂ" and not stem.endswith(_KEEPS_ㅂ):
        return _with_final(stem, "") + "우"
    if stem.endswith(_TURNS_ㄷ):
        return _with_final(stem, "ㄹ")
    return stem


def _infinitives(stem: str) -> set[str]:
    """Returns the forms with 어 or 아, contracted and not."""
    if stem.endswith("하"):
        return {stem[:-1] + "해", stem + "여"}
    if _parts(stem[-1])[2] == "ㅂ" and not stem.endswith(_KEEPS_ㅂ):
        return {_with_final(stem, "") + "워"}
    stem = _before_vowel(stem)
    initial, vowel, final = _parts(stem[-1])
    before = stem[:-1]
    if vowel == "ㅡ" and not final:
        follows_syllable = _is_syllable(before[-1:])
        harmony = _harmony(before[-1]) if follows_syllable else "ㅓ"
        if initial == "ㄹ" and follows_syllable and not stem.endswith(_REGULAR_르):
            before = _with_final(before, "ㄹ")
        return {before + _syllable(initial, harmony)}

    suffix = _syllable("ㅇ", _harmony(stem[-1]))
    if final:
        return {(_with_final(stem, "") if stem.endswith(_DROPS_ㅅ) else stem) + suffix}
    if vowel in "ㅏㅓㅐㅔㅕ":
        return {stem}
    if vowel in _CONTRACTIONS:
        return {before + _syllable(initial, _CONTRACTIONS[vowel]), stem + suffix}
    return {stem + suffix}


def _harmony(syllable: str) -> str:
    return "ㅏ" if _parts(syllable)[1] in "ㅏㅑㅗ" else "ㅓ"


def _is_syllable(character: str) -> bool:
    return "가" <= character <= "힣"


def _parts(syllable: str) -> tuple[str, str, str]:
    rest, final = divmod(ord(syllable) - _FIRST_SYLLABLE, len(_FINALS))
    initial, vowel = divmod(rest, len(_VOWELS))
    return _INITIALS[initial], _VOWELS[vowel], _FINALS[final]


def _syllable(initial: str, vowel: str, final: str = "") -> str:
    number = _INITIALS.index(initial) * len(_VOWELS) + _VOWELS.index(vowel)
    return chr(_FIRST_SYLLABLE + number * len(_FINALS) + _FINALS.index(final))


def _with_final(word: str, final: str) -> str:
    initial, vowel, _ = _parts(word[-1])
    return word[:-1] + _syllable(initial, vowel, final)
