"""Splits a heading and gives each word its role, once, for every style to read."""

from headingcase.words.context import SiteContext, SplitHeading
from headingcase.words.evidence.code import code_spans
from headingcase.words.grammar import is_article_a
from headingcase.words.line import Line
from headingcase.words.splitting import split_words
from headingcase.words.word import Form, Role, parts_in, words_in


def classify(line: Line, site: SiteContext) -> SplitHeading:
    words = split_words(line.text, line.links)
    heading = SplitHeading(words, line, site)
    for start, end in code_spans(heading):
        for word in words_in(words, start, end):
            word.form, word.parts = Form.CODE, []
    for word in words:
        if word.key == "a" and is_article_a(word, words):
            word.parts[0].role = Role.ARTICLE_A
        for part in word.parts if site.words else ():
            if part.is_read and not site.words.isdisjoint((word.key, part.stem)):
                part.role = Role.ORDINARY
    heading.declared = list(site.names.mentions(line.text)) if site.names else []
    for mention in heading.declared:
        for part in parts_in(words, mention.start, mention.end):
            part.role = Role.DECLARED_NAME
    return heading
