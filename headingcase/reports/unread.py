"""What a run did not read: one line of counts, or the whole list."""

from collections import Counter
from collections.abc import Iterator, Sequence

from headingcase.base.paths import relative
from headingcase.base.wording import printable
from headingcase.model.unread import Reason, Unread


def not_read_line(unread: Sequence[Unread], how_to_list: str = "") -> str:
    """Empty if all was read."""
    counts = Counter((each.reason, each.noun) for each in unread)
    parts = [
        f"{counts[reason, noun]:,} {reason.value.format(noun + 's' * (counts[reason, noun] > 1))}"
        for reason, noun in sorted(counts, key=lambda pair: (list(Reason).index(pair[0]), pair[1]))
    ]
    hint = f' "{how_to_list}" lists them.' if how_to_list else ""
    return f"Not read: {', '.join(parts)}.{hint}" if parts else ""


def listing(unread: Sequence[Unread]) -> Iterator[str]:
    for reason, noun, place, text in sorted(unread, key=lambda each: each.place[:2]):
        quoted = f': "{text}"' if text else ""
        yield printable(
            f"{relative(place.path)}:{place.line}: not read: {reason.value.format(noun)}{quoted}"
        )
