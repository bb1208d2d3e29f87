"""Splits a heading and gives each word its role, once, for every style to read."""

from headingcase.english import dictionary
from headingcase.english.letters import compose, fold
from headingcase.english.spellings import Mention
from headingcase.words.context import SiteContext, SplitHeading
from headingcase.words.grammar import is_article_a
from headingcase.words.line import Line
from headingcase.words.not_prose import code_spans
from headingcase.words.splitting import split_words
from headingcase.words.word import Form, Role, parts_in, words_in


def classify(line: Line, site: SiteContext) -> SplitHeading:
    words = split_words(line.text, line.links)
    heading = SplitHeading(words, line, site)
    for word in words:
        if word.key == "a" and is_article_a(word, words):
            word.parts[0].role = Role.ARTICLE_A
    if site.names or site.words:
        _apply_settings(heading)
    for start, end in code_spans(heading):
        for word in words_in(words, start, end):
            word.form, word.parts = Form.CODE, []
    return heading


def _apply_settings(heading: SplitHeading) -> None:
    """Mark the words that the `names` and `words` settings list.

    Where two entries overlap, the longer one wins. If they are equally long, the name wins.
    """
    text, site = heading.line.text, heading.site
    entries = [(each, Role.DECLARED_NAME) for each in site.names.mentions(text)]
    entries += [(each, Role.ORDINARY) for each in site.words.mentions(text)]
    taken: list[Mention] = []
    for mention, role in sorted(entries, key=lambda entry: entry[0].start - entry[0].end):
        if any(other.start < mention.end and mention.start < other.end for other in taken):
            continue
        taken.append(mention)
        if role is Role.DECLARED_NAME:
            written = text[mention.start : mention.end]
            if written != mention.spelling and written.islower() and _is_a_word(written):
                # Configuring the name `REST` does not make the ordinary word `rest` a misspelling.
                continue
            heading.declared.append(mention)
        for part in parts_in(heading.words, mention.start, mention.end):
            part.role = role if part.is_checked or role is Role.DECLARED_NAME else part.role


def _is_a_word(text: str) -> bool:
    return compose(text).isalpha() and dictionary.is_ordinary(fold(text))
