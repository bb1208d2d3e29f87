"""The quick fixes."""

from collections.abc import Iterator, Sequence

from lsprotocol import types
from lsprotocol.types import CodeActionKind

from headingcase.base.sources import reading_unsaved
from headingcase.fix.configuring import declaration
from headingcase.fix.hazards import hazards
from headingcase.fix.keeping import Splice, keep_comment
from headingcase.fix.plan import all_edits, plan_of
from headingcase.model.finding import Finding, FindingWithEdits
from headingcase.server.document import Document

KINDS = [CodeActionKind.QuickFix, CodeActionKind.SourceFixAll]
SHOW_ADVICE = "headingcase.showAdvice"


def actions_at(document: Document, span: types.Range) -> Iterator[types.CodeAction]:
    lines = range(span.start.line + 1, span.end.line + 2)
    for found in document.marked:
        finding = found.finding
        if finding.line in lines or any(word.line in lines for word in finding.words):
            for action in _for_a_heading(document, found):
                action.diagnostics = document.diagnostics([finding])
                yield action
    title = "Fix all headings in this file"
    yield from _fix(document, document.checked.reported, title, CodeActionKind.SourceFixAll)


def _for_a_heading(document: Document, found: FindingWithEdits) -> Iterator[types.CodeAction]:
    site = document.engine.site
    yield from _fix(document, [found], f'Change to "{found.finding.expected}"')
    for name in _possible_names(found.finding):
        yield _declare(document, name)
    if comment := keep_comment(found.heading, document.lines_of(document.file), site):
        edit = document.edit([comment])
        yield types.CodeAction("Keep this heading", CodeActionKind.QuickFix, edit=edit)


def _declare(document: Document, name: str) -> types.CodeAction:
    action = types.CodeAction(f'Declare "{name}" a name', CodeActionKind.QuickFix)
    with reading_unsaved(document.unsaved):
        result = declaration(name, document.engine.site)
    if isinstance(result, str):
        action.command = types.Command(action.title, SHOW_ADVICE, arguments=[result])
    else:
        action.edit = document.edit_lines(result)
    return action


def _fix(
    document: Document,
    findings: Sequence[FindingWithEdits],
    title: str,
    kind: CodeActionKind = CodeActionKind.QuickFix,
) -> Iterator[types.CodeAction]:
    with reading_unsaved(document.unsaved):
        changes = plan_of(document.workspace, findings, {}).changes
    if changes:
        warnings = list(hazards(changes))
        yield types.CodeAction(
            title + "".join(f". Warning: {each.rstrip('.')}" for each in warnings),
            # An editor may run `source.fixAll` on saving, when nobody would read the warning.
            CodeActionKind.QuickFix if warnings else kind,
            is_preferred=not warnings and not findings[0].finding.doubt,
            edit=document.edit(Splice(at, letter, 1) for at, letter in all_edits(changes).items()),
        )


def _possible_names(finding: Finding) -> list[str]:
    """Each run of reported words, with and without the heading's first word, then each word."""
    runs: list[list[str]] = []
    for word in (each.word for each in finding.words):
        if runs and " ".join([*runs[-1], word]) in finding.text:
            runs[-1].append(word)
        else:
            runs.append([word])
    phrases = [" ".join(run) for run in runs]
    first, _, rest = finding.text.partition(" ")
    if rest.startswith(phrases[0]) and first.isalpha():
        phrases.insert(1, f"{first} {phrases[0]}")
    return list(dict.fromkeys([*phrases, *(word.word for word in finding.words)]))
