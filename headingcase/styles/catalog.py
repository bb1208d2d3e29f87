"""Every style, by its name."""

from headingcase.styles.auto import ANY, AUTO
from headingcase.styles.consistent import CONSISTENT
from headingcase.styles.hctc import HCTC
from headingcase.styles.sentence_case import SENTENCE, SENTENCE_FIRST_WORD
from headingcase.styles.title_case import TITLE_CASE_STYLES

STYLES = {
    style.name: style
    for style in (
        AUTO,
        SENTENCE,
        *TITLE_CASE_STYLES.values(),
        HCTC,
        SENTENCE_FIRST_WORD,
        CONSISTENT,
        ANY,
    )
}
TITLE_STYLES = tuple(name for name, style in STYLES.items() if style.is_title_case)
CONVERTING_STYLES = tuple(name for name, style in STYLES.items() if style.can_convert)
