"""Which of a site's counts some work has asked for. Its result holds until one of them changes."""

from collections.abc import Callable
from functools import cache, partial
from typing import TypeVar

from headingcase.names.totals import Totals

T = TypeVar("T")


class Questions:
    def __init__(self) -> None:
        self.asked: set[str] = set()

    def behind(self, work: Callable[[], T]) -> tuple[T, tuple[str, ...]]:
        """The result of the work, and all that it asked."""
        earlier, self.asked = self.asked, set()
        try:
            return work(), tuple(self.asked)
        finally:
            self.asked = earlier

    def cached(self, function: Callable[[str], T]) -> Callable[[str], T]:
        """Like `functools.cache`, but a remembered answer asks its questions again."""
        remembered = cache(lambda key: self.behind(partial(function, key)))

        def answer(key: str) -> T:
            result, asked = remembered(key)
            self.asked.update(asked)
            return result

        return answer


class Counts:
    """One table of counts, which notes each key that is looked up."""

    def __init__(self, totals: Totals, name: str, questions: Questions) -> None:
        self._totals, self._name, self._questions = totals, name, questions

    def __getitem__(self, key: str) -> int:
        self._questions.asked.add(key)
        return self._totals[self._name].get(key, 0)

    def __contains__(self, key: str) -> bool:
        return self[key] > 0
