"""Headings that are no phrase of English, which every style leaves unread."""

from headingcase.english.letters import fold
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Word


def is_identifier(words: list[Word], vocabulary: Vocabulary) -> bool:
    """Whether the heading is an identifier or a command, as on a reference page."""
    if not words or any(word.text != word.text.lower() for word in words):
        return False
    if len(words) == 1:
        return True
    lexicon, keys = vocabulary.lexicon, [word.key for word in words]
    projects = (fold(project).split() for project in lexicon.projects)
    if any(keys[: len(project)] == project for project in projects):
        return True
    return vocabulary.keeps_lowercase(words[0]) and " ".join(keys[:2]) in lexicon.knowledge.commands
