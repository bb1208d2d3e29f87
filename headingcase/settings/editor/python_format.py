"""Edits `conf.py`. Only a literal that is assigned at the top level can be edited."""

import ast
import re
import warnings
from contextlib import suppress
from typing import Any

from headingcase.settings.editor import spans
from headingcase.settings.editor.syntax import EXTENSION, KeyPath, Value, literal, setting_line

# These patterns search the output of `ast.dump`, not the source, so a comment cannot match.
_OPTION = re.compile(r"'headingcase_(\w+)'")
_MAY_SET_ANYTHING = re.compile(r"name='\*'|id='(?:exec|globals|locals|vars)'")
# Code that may replace the list. `extensions += [...]` and `extensions.append(...)` do not match,
# because they keep the existing items.
_MAY_SET_EXTENSIONS = re.compile(
    r"(?<!AugAssign\(target=)Name\(id='extensions', ctx=Store|name='(?:extensions|\*)'|id='exec'"
    r"|id='(?:globals|locals|vars)'[^']*'update'"
)
_COMPUTED = object()


def load(text: str) -> dict[str, Any]:
    """The `headingcase_` options, by their names without the prefix.

    An option that any other code mentions has the value `_COMPUTED`. All that other code is dumped
    under the key "other code", so that comparing two results also detects a change to it.
    """
    options, code = {}, ""
    for statement in _statements(text):
        if name := _assigned_option(statement):
            value = ast.literal_eval(statement.value)
            options[name] = list(value) if isinstance(value, tuple) else value
        else:
            code += ast.dump(statement)
    return options | dict.fromkeys(_OPTION.findall(code), _COMPUTED) | {"other code": code}


def put(text: str, path: KeyPath, value: Value | None) -> str:
    statements = _statements(text)
    assignment = {_assigned_option(each): each for each in statements}.get(str(path[0]))
    if value is None:
        return spans.remove(text, *_span(text, assignment))
    if assignment is None:
        return _with_assignment(text, statements, str(path[0]), value)
    (start, end), new = _span(text, assignment.value), literal(value, "sphinx")
    if len(path) == 1:
        return spans.replace(text, start, end, new)
    return _with_item(text, assignment.value, new)


def with_extension(text: str) -> str:
    """Add our extension to the last literal list that is assigned to `extensions`.

    If there is none, add an assignment. Raises ValueError if other code may set `extensions`.
    """
    statements, listed, problem = _statements(text), None, ""
    for statement in statements:
        match statement:
            case ast.Assign([ast.Name("extensions")], ast.List() | ast.Tuple() as value):
                listed, problem = value, ""
            case ast.AnnAssign(ast.Name("extensions"), _, ast.List() as value):
                listed, problem = value, ""
            case _ if _may_set_extensions(ast.dump(statement), is_assigned=bool(listed)):
                problem = f"line {statement.lineno} may set extensions"
    if problem:
        raise ValueError(problem)
    item = literal(EXTENSION, "sphinx")
    if listed:
        new = _with_item(text, listed, item)
        listed.elts.append(ast.Constant(EXTENSION))
    else:
        new = _with_last_line(text, statements, f"extensions = [{item}]")
        statements += _statements(f"extensions = [{item}]")
    if list(map(ast.dump, _statements(new))) != list(map(ast.dump, statements)):
        raise ValueError("the edit might have changed something else in it")
    return new


def _may_set_extensions(code: str, *, is_assigned: bool) -> bool:
    """Whether this dumped statement may set `extensions`.

    `is_assigned` says that an earlier statement assigned a literal list. If none did, code that
    uses the name must have got it from elsewhere, and a new assignment would discard that list.
    """
    has_it_already = "id='extensions'" in code or _MAY_SET_ANYTHING.search(code)
    return bool(_MAY_SET_EXTENSIONS.search(code) or (has_it_already and not is_assigned))


def _with_item(text: str, listed: Any, item: str) -> str:
    if listed.elts:
        return spans.append_after(text, *_span(text, listed.elts[-1]), item)
    inside = _span(text, listed)[0] + 1
    return spans.replace(text, inside, inside, item)


def _with_assignment(text: str, statements: list[Any], name: str, value: Value) -> str:
    """Add the assignment below the other options, and below any code that could override it."""
    line, end = setting_line(name, value, "sphinx"), 0
    for statement in statements:
        may_set_it = _MAY_SET_ANYTHING.search(ast.dump(statement))
        if may_set_it and isinstance(value, list):
            raise ValueError(f"line {statement.lineno} may set {name} too")
        if may_set_it or _assigned_option(statement):
            end = _span(text, statement)[1]
    if end:
        return spans.replace(text, end, end, f"\n{line}")
    return _with_last_line(text, statements, line)


def _with_last_line(text: str, statements: list[Any], line: str) -> str:
    """Append the line. After a function or class, leave two blank lines, as formatters do."""
    follows_a_definition = statements and isinstance(statements[-1], ast.FunctionDef | ast.ClassDef)
    return (text.rstrip("\n") + "\n\n\n" if follows_a_definition else text) + f"{line}\n"


def _statements(text: str) -> list[Any]:
    with warnings.catch_warnings(action="ignore"):  # For example, about invalid escapes.
        # Parse bytes, so that Python honours a `coding:` declaration.
        return ast.parse(text.encode()).body


def _assigned_option(statement: ast.stmt) -> str | None:
    match statement:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
            with suppress(ValueError, TypeError):
                if value and name.startswith("headingcase_"):
                    ast.literal_eval(value)
                    return name.removeprefix("headingcase_")
    return None


def _span(text: str, node: Any) -> tuple[int, int]:
    def offset(line: int, byte: int) -> int:
        *above, own = text.split("\n")[:line]
        return sum(len(each) + 1 for each in above) + len(own.encode()[:byte].decode())

    return offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset)
