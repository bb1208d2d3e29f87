"""The quick fixes."""

from collections.abc import Iterator, Sequence

from lsprotocol import types

from headingcase.base.errors import HeadingcaseError
from headingcase.english.classes import FUNCTION_WORDS
from headingcase.fix.configuring import declaration
from headingcase.fix.hazards import hazards
from headingcase.fix.keeping import keep_comment
from headingcase.fix.plan import all_edits, plan_of
from headingcase.fix.rewrite import Splice
from headingcase.model.finding import Finding, FindingWithEdits
from headingcase.server.document import Document

_QUICK_FIX, _FIX_ALL = "quickfix", "source.fixAll.headingcase"
KINDS = [_QUICK_FIX, _FIX_ALL]
SHOW_ADVICE = "headingcase.showAdvice"


def actions_at(document: Document, span: types.Range) -> Iterator[types.CodeAction]:
    lines = range(span.start.line + 1, span.end.line + 2)
    for found in document.marked:
        finding = found.finding
        if finding.line in lines or any(word.line in lines for word in finding.words):
            for action in _for_a_heading(document, found):
                action.diagnostics = document.diagnostics([finding])
                yield action
    yield from _fix(document, document.checked.reported, "Fix all headings in this file", _FIX_ALL)


def _for_a_heading(document: Document, found: FindingWithEdits) -> Iterator[types.CodeAction]:
    yield from _fix(document, [found], f'Change to "{found.finding.expected}"', _QUICK_FIX)
    for name in _possible_names(found.finding):
        title = f'Declare "{name}" a name'
        try:
            edit = document.edit([declaration(name, document.site)])
            yield types.CodeAction(title, _QUICK_FIX, edit=edit)
        except HeadingcaseError as advice:
            command = types.Command(title, SHOW_ADVICE, arguments=[str(advice)])
            yield types.CodeAction(title, _QUICK_FIX, command=command)
    if comment := keep_comment(found.heading, document.site):
        yield types.CodeAction("Keep this heading", _QUICK_FIX, edit=document.edit([comment]))


def _fix(
    document: Document, findings: Sequence[FindingWithEdits], title: str, kind: str
) -> Iterator[types.CodeAction]:
    if changes := plan_of(document.workspace, findings, {}).changes:
        warnings, letters = list(hazards(changes)), all_edits(changes)
        yield types.CodeAction(
            title + "".join(f". Warning: {each.rstrip('.')}" for each in warnings),
            # An editor may run `source.fixAll` on saving, when nobody would read the warning.
            _QUICK_FIX if warnings else kind,
            is_preferred=not warnings and not findings[0].finding.doubt,
            edit=document.edit(Splice(at, at.right(1), letters[at]) for at in letters),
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
    names = dict.fromkeys([*phrases, *(word.word for word in finding.words)])
    return [name for name in names if name.lower() not in FUNCTION_WORDS]
