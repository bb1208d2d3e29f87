"""The texts that a host looks up in a translation catalog, and which of them a fix changes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from headingcase.fix.files import Files
from headingcase.model.finding import Edits
from headingcase.model.heading import Piece
from headingcase.model.place import Place
from headingcase.model.reference import Letters, letters_of, words_of

Text = tuple[Piece, ...]

_LINK_MARKUP = re.compile(r"[`\]]")
_WORDS_BETWEEN_MARKS = re.compile(r"[^\W_]+(?: [^\W_]+)*")


@dataclass(eq=False)
class Messages:
    texts: list[Text] = field(default_factory=list)
    """The headings, labels and paragraphs, in the order of the pages."""
    files: set[Path] = field(default_factory=set)
    """The files that contain those texts. They may have more messages that our readers do not
    extract, such as table cells.
    """
    has_generated_text: bool = False
    """The pages also show text that only a build sees, such as docstrings."""


class ChangedMessages:
    def __init__(self, messages: Messages, edits: Edits, files: Files) -> None:
        self._messages, self._edits, self._files = messages, edits, files
        self._edited_lines = {place[:2] for place in edits}
        self._texts: dict[str, list[Text]] = defaultdict(list)
        changed = []
        for text in messages.texts:
            self._texts[words := words_of(text)].append(text)
            is_near = any(piece.place[:2] in self._edited_lines for piece in text)
            if is_near and self._is_edited(letters_of(text)):
                changed.append(words)
        self.uses = {key: list(map(letters_of, self._texts[key])) for key in dict.fromkeys(changed)}
        """Every occurrence of each message that changes, including those that are not edited."""
        self._changes_a_link = any(map(_LINK_MARKUP.search, changed))
        self._searched: set[str] = set()

    def uses_of(self, key: str) -> list[Letters]:
        """The occurrences of the message with this catalog key. Empty if no edit changes it."""
        # Sphinx may split paragraphs differently from our readers, as in a field list. So a key
        # with link markup that matches none of our paragraphs is searched for in the whole text.
        if self._changes_a_link and key not in self._texts and key not in self._searched:
            self._searched.add(key)
            letters = self._across_paragraphs(key) if _LINK_MARKUP.search(key) else []
            if self._is_edited(letters):
                self.uses[key] = [letters]
        return self.uses.get(key, [])

    def by_new_spelling(self, key: str) -> dict[str, list[Letters]]:
        """The edited occurrences of the message, grouped by their text after the edits."""
        groups = defaultdict(list)
        for use in filter(self._is_edited, self.uses[key]):
            groups[self._after_edits(key, use)].append(use)
        return groups

    def still_needs(self, key: str, locations: int) -> bool:
        """Whether some text may still be looked up by the old key after the edits.

        `locations` is how many occurrences the catalog lists for the key, or 0 if it lists none. If
        that is more than we found, some occurrence is not being edited.
        """
        uses = self.uses[key]
        spellings = {self._after_edits(key, use) for use in uses}
        if len(spellings) > 1 or locations > len(uses):
            return True
        if not locations and self._messages.has_generated_text:
            return True
        new_runs = set(_WORDS_BETWEEN_MARKS.findall(spellings.pop()))
        changing = set(_WORDS_BETWEEN_MARKS.findall(key)) - new_runs
        return changing <= self._unedited_runs

    @cached_property
    def _unedited_runs(self) -> set[str]:
        """The runs of words between punctuation or markup that no edit touches.

        A run may be a message of its own, such as a table cell or an image's alt text.
        """
        return {run for file in self._messages.files for run in self._unedited_runs_in(file)}

    def _unedited_runs_in(self, file: Path) -> Iterator[str]:
        for number, line in enumerate(self._files.text(file).split("\n"), 1):
            for run in _WORDS_BETWEEN_MARKS.finditer(line):
                if (file, number) not in self._edited_lines or not any(
                    Place(file, number, offset + 1) in self._edits for offset in range(*run.span())
                ):
                    yield run[0]

    def _across_paragraphs(self, key: str) -> Letters:
        text, letters = self._running_text
        if (start := text.find(key)) < 0:
            return []
        skipped = sum(map(str.isalnum, text[:start]))
        return letters[skipped : skipped + sum(map(str.isalnum, key))]

    @cached_property
    def _running_text(self) -> tuple[str, Letters]:
        texts = self._messages.texts
        return " ".join(map(words_of, texts)), [each for t in texts for each in letters_of(t)]

    def _is_edited(self, use: Letters) -> bool:
        return any(at in self._edits for _, at in use)

    def _after_edits(self, key: str, use: Letters) -> str:
        letters = (self._edits.get(at, old) if at else old for old, at in use)
        return "".join(next(letters) if char.isalnum() else char for char in key)
