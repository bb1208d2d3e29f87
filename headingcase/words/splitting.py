"""Splits a heading into words, and records the position of each in its clause."""

import re
from collections.abc import Sequence

from headingcase.base.patterns import lazy_pattern
from headingcase.english import classes, dictionary
from headingcase.english.letters import MARKS, fold, recased, without_possessive
from headingcase.model.heading import HIDDEN, ICON
from headingcase.words.word import Form, Opens, Part, Role, Span, Word, words_in

_ENDS_A_CLAUSE = (Opens.CLAUSE, Opens.SUBTITLE, Opens.SENTENCE)
_NEVER_CHECKED = classes.LATIN_ABBREVIATIONS | classes.NAME_PARTICLES | classes.UNITS
_LETTER = rf"(?:[^\W\d_]|[{MARKS}])"
_ORNAMENT = lazy_pattern(
    rf"""(?<![\w:]) : [a-z0-9_+-]* [a-z] [a-z0-9_+-]*+ : (?!\w)  # :rocket:
      | {ICON} {HIDDEN}*+
      | \( (?: tm | c | r ) \)                                  # Markdown makes signs of these
      | \w [\ufe0f\u20e3]+                                       # a digit as an emoji key
    """,
    re.VERBOSE,
)
_CHUNK = lazy_pattern(
    r"""(?P<dash> [—–] | (?<=\S)--++ | --++(?!\S) )   # a dash, also typed as hyphens
      | (?P<br> \n )
      | -*+ (?: [^\s—–-] | -(?!-) )++                 # --dry-run, (read-only)
      | -
    """,
    re.VERBOSE,
)
# A chunk without the punctuation around it.
_CORE = lazy_pattern(rf"(?:[^\W_]|{HIDDEN})(?:.*(?:[^\W_]|[{HIDDEN}{MARKS}]))?")
# user's, and/or, read-only, 14-day, 3rd-party
_PLAIN = lazy_pattern(rf"(?:\d++(?:st|nd|rd|th)?-)?{_LETTER}++(?:['’/\-‐‑]{_LETTER}++)*+")
_VERSION = lazy_pattern(r"V\d{1,2}(?:\.\d+)*")
_PART = lazy_pattern(r"[^/\-‐‑]+")
_CODE_LEAD = lazy_pattern(r"[-./@$#_\\~%:*<{&+=]")  # .env, @name
_CODE_TRAIL = lazy_pattern(r"[-_(\[/\\+#=*<>}]")  # pre-, call(), C#
_SECTION_NUMBER = lazy_pattern(r"\(?\d+(?:\.\d+)*[.)]+|[A-H](?:\.\d\d?)+\.?")  # 2.1.  (3)  C.2
_LIST_MARK = lazy_pattern(r"\(?(?:[a-zA-Z]|[ivx]+|[IVX]+)[.)]")  # a)  IV.
_NUMBER = lazy_pattern(
    r"""(?! \d+ (?: [D-Z][A-Z]* | st | nd | rd | th | -[a-zA-Z]+ ) $ )   # 4K, 2nd, 64-bit: words
        [vV]? \d [\w.+-]*                                              # 3, 1a, v2.0
    """,
    re.VERBOSE,
)
_SEPARATOR = lazy_pattern(r"[|/>»›·•→←↔⇒]+|[-=<]+>|::|;")  # |  >  ->
_QUOTATION = lazy_pattern(
    r"""(?<!\w)
        (?: "[^"]+" | “[^“”]+” | «[^«»]+»
          | ['‘] (?=\w) (?: [^'‘’] | (?<=\w)['’](?=\w) )++ ['’] (?!\w)   # 'it's here' is one
        )
    """,
    re.VERBOSE,
)


def split_words(text: str, links: Sequence[Span] = ()) -> list[Word]:
    if ":" in text or "(" in text or not text.isascii():
        text = _ORNAMENT.sub(lambda match: " " * len(match[0]), text)
    words = _positioned_words(text)
    for word in words[:-1]:
        if word.trail.startswith(".") and _may_be_abbreviated(word):
            for part in word.parts:
                part.role = Role.FIXED
    _mark_labels(words)
    for start, end in [*links, *quotations(text)]:
        inside = words_in(words, start, end)
        for word in inside if len(inside) < len(words) else ():
            word.cited = True
    return words


def quotations(text: str) -> list[Span]:
    return [match.span() for match in _QUOTATION.finditer(text)]


def _positioned_words(text: str) -> list[Word]:
    words: list[Word] = []
    opens, separated = Opens.HEADING, False
    for chunk in _CHUNK.finditer(text):
        token = chunk[0]
        if not words and _SECTION_NUMBER.fullmatch(token):
            continue
        word = None if chunk.lastgroup else _word(token, chunk.start())
        if word:
            word.index, word.opens, word.after_separator = len(words), opens, separated
            if words:
                before = words[-1]
                word.clause = before.clause + before.ends_clause
                word.after_dash = text[before.end : word.start] in ("–", "—", "--")
            words.append(word)
            opens, separated = _opened_after(word), ";" in word.trail
        elif words and (chunk.lastgroup or token == "-" or token[0] in "?!.…"):
            opens = Opens.CLAUSE
        elif words and token == ":":
            opens = Opens.SUBTITLE
        elif words:
            separated = separated or bool(_SEPARATOR.fullmatch(token))
        if words and opens in _ENDS_A_CLAUSE:
            words[-1].ends_clause = True
    return words


def _opened_after(word: Word) -> Opens:
    trail, is_first = word.trail, not word.index
    if not trail and not is_first:
        return Opens.NOTHING
    if ":" in trail:
        return Opens.SUBTITLE
    if trail.startswith(".") and word.key in classes.CONTINUING_ABBREVIATIONS and not is_first:
        return Opens.NOTHING
    if trail == "?" or (trail in (".", "!") and not _may_be_abbreviated(word)):
        return Opens.SENTENCE if word.parts and not is_first else Opens.CLAUSE
    if trail and any(mark in trail for mark in "?!.…"):
        return Opens.CLAUSE
    is_label = _NUMBER.fullmatch(word.text) or _LIST_MARK.fullmatch(word.text + trail)
    return Opens.AFTER_NUMBER if is_first and is_label else Opens.NOTHING


def _may_be_abbreviated(word: Word) -> bool:
    if word.key in classes.ABBREVIATIONS or not word.parts:
        return True
    last = word.parts[-1].stem
    return len(last) < 2 or not dictionary.is_ordinary(last)


def _mark_labels(words: list[Word]) -> None:
    """Handle a leading label such as `a)`, `Step 2` or `[Beta]`.

    A list marker is not checked. After the other labels the real heading may begin, so the next
    word may have a capital. It does not begin with a word such as `and`, which continues the label.
    """
    if len(words) > 1 and _LIST_MARK.fullmatch(words[0].text + words[0].trail):
        words[0].form, words[0].parts = Form.OTHER, []
    if len(words) > 2 and words[0].key in classes.SECTION_NOUNS and words[1].is_label_value:
        words[2].after_separator |= words[2].key not in classes.CONTINUING_WORDS
    if words and words[0].lead[-1:] in ("(", "["):
        closed = (index for index, word in enumerate(words[:-1], 1) if set(word.trail) & set(")]"))
        if after := next(closed, 0):
            words[after].after_separator |= words[after].key not in classes.CONTINUING_WORDS


def _word(token: str, start: int) -> Word | None:
    if token.isalpha():
        part = _part(token, start)
        return Word(token, start, part.key, Form.PLAIN, [part])
    core = _CORE.search(token)
    if not core:
        # An operator such as `+` or `==` counts as a word, since the heading may be about it. Emoji
        # and separators do not.
        is_symbol = token.isascii() and bool(token.strip("-:.?!,()[]\"'"))
        if is_symbol and not _SEPARATOR.fullmatch(token):
            return Word(token, start, token, Form.OTHER, [])
        return None
    text, lead, trail = core[0], token[: core.start()], token[core.end() :]
    word = Word(text, start + core.start(), fold(text), Form.OTHER, [], lead, trail)
    if HIDDEN in text:
        word.form = Form.OPAQUE
    elif trail[:1] == ")" and lead[-1:] == "(" and _LIST_MARK.fullmatch(f"{text})"):  # Case (ii)
        return word
    elif _VERSION.fullmatch(text) and not lead:
        word.form, word.parts = Form.VERSION, [_part(text, word.start)]
    elif _PLAIN.fullmatch(text) and not _CODE_LEAD.search(lead) and not _CODE_TRAIL.match(trail):
        parts = [_part(match[0], word.start + match.start()) for match in _PART.finditer(text)]
        if len(parts) == 1 or all(len(part.key) > 1 and part.text[0].isalpha() for part in parts):
            word.form, word.parts = Form.PAIR if "/" in text else Form.PLAIN, parts
        elif "/" not in text and parts[-1].is_checked and not parts[0].is_checked:
            word.form, word.parts = Form.AFTER_A_SYMBOL, parts
    return word


def _part(text: str, start: int) -> Part:
    key, initial, rest = fold(text), text[0], text[1:]
    has_both_cases = recased(initial) != initial
    is_checked = (
        len(key) > 1 and rest == rest.lower() and has_both_cases and key not in _NEVER_CHECKED
    )
    role = Role.WORD if is_checked else Role.FIXED
    return Part(text, start, key, without_possessive(key), initial.isupper(), role)
