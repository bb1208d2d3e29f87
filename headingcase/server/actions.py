"""The quick fixes."""

from collections.abc import Iterator

from lsprotocol import types

from headingcase.adoption.possible_names import possible_names
from headingcase.base.errors import HeadingcaseError
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.fix.configuring import declaration
from headingcase.fix.keeping import keep_comment
from headingcase.fix.safety import Risk
from headingcase.model.finding import Finding
from headingcase.server.document import Document
from headingcase.styles.phrases import phrases_of

_QUICK_FIX, _FIX_ALL = "quickfix", "source.fixAll.headingcase"
KINDS = [_QUICK_FIX, _FIX_ALL]
SHOW_ADVICE = "headingcase.showAdvice"


def actions_at(document: Document, span: types.Range) -> Iterator[types.CodeAction]:
    # A range's end is exclusive: a selected line ends at the start of the next one.
    last = max(span.start.line, span.end.line - (span.end.character == 0))
    lines = range(span.start.line + 1, last + 2)
    for judged, finding in document.marked:
        if finding.line in lines or any(word.line in lines for word in finding.words):
            for action in _for_a_heading(document, judged, finding):
                action.diagnostics = document.diagnostics([finding])
                yield action
    yield from _safe_fixes(document)


def _for_a_heading(
    document: Document, judged: JudgedHeading, finding: Finding
) -> Iterator[types.CodeAction]:
    yield from _single_fix(document, judged, finding)
    for name in _names_to_offer(judged, finding):
        title = f'Declare "{name}" a name'
        try:
            edit = document.edit([declaration(name, document.site)])
            yield types.CodeAction(title, _QUICK_FIX, edit=edit)
        except HeadingcaseError as advice:
            command = types.Command(title, SHOW_ADVICE, arguments=[str(advice)])
            yield types.CodeAction(title, _QUICK_FIX, command=command)
    if comment := keep_comment(judged.heading, document.site):
        yield types.CodeAction("Keep this heading", _QUICK_FIX, edit=document.edit([comment]))


def _single_fix(
    document: Document, judged: JudgedHeading, finding: Finding
) -> Iterator[types.CodeAction]:
    """The fix for one heading. The user picks it explicitly, so it may be an unsafe one.

    The action's title then has a warning that gives the reason.
    """
    (fix,) = document.fixes([judged], Risk.UNKNOWN)
    if fix.splices:
        warning = f". Warning: {fix.obstacle.reason}" if fix.obstacle else ""
        yield types.CodeAction(
            f'Change to "{finding.expected}"{warning}',
            _QUICK_FIX,
            is_preferred=not warning and not finding.doubt,
            edit=document.edit(fix.splices),
        )


def _safe_fixes(document: Document) -> Iterator[types.CodeAction]:
    """The "fix all" action. It makes only safe fixes, since an editor may run it on save."""
    fixes = document.fixes(document.result.wrong, Risk.SAFE)
    if splices := dict.fromkeys(each for fix in fixes for each in fix.splices):
        title = "Fix all headings in this file"
        yield types.CodeAction(title, _FIX_ALL, is_preferred=True, edit=document.edit(splices))


def _names_to_offer(judged: JudgedHeading, finding: Finding) -> list[str]:
    if finding.doubt:
        return [each.written for each in phrases_of(finding.text, judged.corrections)]
    return possible_names(judged)
