"""Ends a script with a message, and not a traceback, when its input is at fault."""

import sys
from collections.abc import Callable

from evaluation.git import EvaluationError


def run_script(main: Callable[[], None]) -> None:
    try:
        main()
    except (EvaluationError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
