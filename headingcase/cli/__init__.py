"""The `headingcase` command."""

import atexit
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
            complain(str(error))
            ctx.exit(EXIT_ERROR)
        except Exception as error:  # No single page is to blame.
            complain(internal_error(error))
            ctx.exit(EXIT_ERROR)
        except KeyboardInterrupt:
            complain("interrupted")
            ctx.exit(_EXIT_INTERRUPTED)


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
    commands(prog_name="headingcase")


def _prepared(stream: TextIO | None) -> TextIO:
    """Redirected output is UTF-8, whatever the system's code page. A closed stream is None."""
    if isinstance(stream, io.TextIOWrapper):
        encoding = stream.encoding if stream.isatty() else "utf-8"
        stream.reconfigure(encoding=encoding, errors="backslashreplace")
    return stream or open(os.devnull, "w", encoding="utf-8")
