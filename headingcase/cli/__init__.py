"""The `headingcase` command."""

import atexit
import errno
import gc
import io
import os
import sys
from typing import Any, TextIO

import click

from headingcase.base.errors import HeadingcaseError, internal_error
from headingcase.base.version import VERSION
from headingcase.cli.check import check
from headingcase.cli.convert import convert
from headingcase.cli.names import names
from headingcase.cli.subcommands import baseline, init, review, server, survey
from headingcase.cli.terminal import EXIT_ERROR, complain

_EXIT_INTERRUPTED = 130


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (BrokenPipeError, click.ClickException, click.Abort, click.exceptions.Exit):
            raise  # click deals with these. It exits quietly on a broken pipe.
        except (HeadingcaseError, OSError) as error:
            if _is_a_closed_pipe_on_windows(error):
                raise BrokenPipeError(errno.EPIPE, "Broken pipe") from None
            complain(str(error))
            ctx.exit(EXIT_ERROR)
        except Exception as error:  # No single page is to blame.
            complain(internal_error(error))
            ctx.exit(EXIT_ERROR)
        except KeyboardInterrupt:
            complain("interrupted")
            ctx.exit(_EXIT_INTERRUPTED)


def _is_a_closed_pipe_on_windows(error: Exception) -> bool:
    """Windows reports a write to a closed pipe as an invalid argument, with no file name."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return os.name == "nt" and is_invalid


@click.group(
    cls=_Commands,
    commands=[init, review, check, convert, survey, names, baseline, server],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(VERSION, prog_name="headingcase")
def commands() -> None:
    """Keep the titles and headings of a documentation site in one capitalization style."""


def main() -> None:
    # A run makes many small objects and hardly any cycles, so collecting them only takes time.
    gc.disable()
    atexit.register(gc.freeze)
    sys.stdout, sys.stderr = _prepared(sys.stdout), _prepared(sys.stderr)
    # On Windows, click expands `*`, `~` and `$NAME` in every argument, even a quoted one. That
    # suits a list of paths, but would change a name or a text to convert.
    takes_paths = sys.argv[1:2] in (["check"], ["review"])
    commands(prog_name="headingcase", windows_expand_args=takes_paths)


def _prepared(stream: TextIO | None) -> TextIO:
    """Redirected output is UTF-8, whatever the system's code page. A closed stream is None."""
    if isinstance(stream, io.TextIOWrapper):
        encoding = stream.encoding if stream.isatty() else "utf-8"
        stream.reconfigure(encoding=encoding, errors="backslashreplace")
    return stream or open(os.devnull, "w", encoding="utf-8")
