"""What a site publishes and headingcase did not judge."""

from enum import Enum
from typing import NamedTuple

from headingcase.model.place import Place


class Reason(Enum):
    """Why something was not judged. Each value is a message; `{}` is a noun such as "pages"."""

    GENERATED = "generated {}"
    GENERATOR = "{} whose output only a build can see"
    REMOTE = "{} from a URL"
    MYSTMD_CUT = "{} cut with start-at, end-at or lines"
    NOT_ENGLISH = "{} not in English"
    EXCLUDED = "excluded {}"
    IGNORED = "{} that git ignores"
    NOT_OURS = "{} of another project"
    FIXTURE = "{} in a test fixture or a project template"
    UNKNOWN_PARSER = "{} of an unknown parser"
    UNREADABLE = "unreadable {}"
    KEPT = "{} with a keep comment"
    DERIVED = "{} made from a file or folder name"
    STYLE = "{} that the style does not check"
    AUTO = "{} that auto chose not to check"
    JUDGED_ELSEWHERE = ""
    """The heading is judged on another page that shows it, so it does not count as unread."""


class Unread(NamedTuple):
    reason: Reason
    noun: str
    place: Place
    text: str = ""
