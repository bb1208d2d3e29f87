"""Reads the literal assignments of a Sphinx `conf.py`, without running it."""

import ast
import re
import sys
import warnings
from collections.abc import Collection, Iterator
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import relative, shown
from headingcase.sites.values import text_of, texts_of

_MUTATORS = ("append", "extend", "insert", "remove", "pop", "clear", "update", "setdefault", "add")
_RUNS_A_FILE = re.compile(
    r"\b(?:exec|execfile|run_path|spec_from_file_location|SourceFileLoader|eval_config_file)\("
)
_OWN_NAMESPACE = ("globals()", "locals()", "vars()")


class ConfPy:
    def __init__(self, path: Path, *, is_python: bool = True) -> None:
        self.path = path
        self.values: dict[str, object] = {}
        """Every name that the file sets. A computed value is None, even inside a dict."""
        self.lines: dict[str, int] = {}
        """The line of each name that has a literal value."""
        self._computed_at: dict[str, int] = {}
        """For each name that non-literal code sets or changes, the first such line."""
        self._star_import: int | None = None
        self._sets_any_name_at: int | None = None
        """A line that can set any name: a star import, `exec` or `globals().update`."""
        tree = _parse(path) if is_python else ast.Module([], [])
        self._set_in_functions = dict(_config_attributes(tree))
        for statement in tree.body:
            self._read(statement)
        self._has_setup = any(getattr(statement, "name", "") == "setup" for statement in tree.body)
        constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
        self._strings = {value for value in constants if isinstance(value, str)}

    @property
    def extensions(self) -> set[str]:
        """The loaded extensions. If the list is computed, any string in the file may be one."""
        if "extensions" in self._computed_at:
            return self._strings
        return set(texts_of(self.values.get("extensions")))

    @property
    def has_other_extensions(self) -> bool:
        """Whether unknown code may change the configuration.

        That is a third-party extension, a `setup` function or a star import.
        """
        own = ("sphinx.", "sphinx_headingcase")
        has_others = any(name and not name.startswith(own) for name in self.extensions)
        return has_others or self._has_setup or bool(self._star_import)

    @property
    def root_page(self) -> str:
        return text_of(self.values.get("root_doc") or self.values.get("master_doc")) or "index"

    def notes(self, needed: list[str]) -> Iterator[str]:
        """A note for each needed value that cannot be known without running the file."""
        for name in sorted(self._computed_at.keys() & needed, key=self._computed_at.__getitem__):
            at = f"{shown(self.path)}:{self._computed_at[name]}"
            if name in self.lines:
                yield (
                    f"{at}: {name} is changed here. The command does not run conf.py, "
                    f"and uses the literal on line {self.lines[name]}. --build runs it."
                )
            else:
                yield (
                    f"{at}: {name} is computed, not a literal. The command does not run conf.py, "
                    "and goes on without this value. --build runs it."
                )
        if self._star_import:
            yield (
                f"{shown(self.path)}:{self._star_import}: the command does not run conf.py, "
                "and cannot see the settings that this line imports. --build runs it."
            )

    def first_computed(self, names: Collection[str]) -> str:
        """A message that says where code computes one of these names, or may do so. Else empty."""
        lines = self._computed_at | self._set_in_functions
        for name in sorted(lines.keys() & set(names), key=lines.__getitem__):
            return f"{shown(self.path)}:{lines[name]} computes {name}"
        if self._sets_any_name_at:
            return f"{shown(self.path)}:{self._sets_any_name_at} takes settings from other code"
        return ""

    def _read(self, statement: ast.stmt) -> None:
        if isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
            targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
            names = {target.id for target in targets if isinstance(target, ast.Name)}
            try:
                value = ast.literal_eval(statement.value)
            except (ValueError, TypeError, RecursionError):
                # If the name already has a literal value, keep that as the better guess.
                known = _literal_part(statement.value)
                self.values |= dict.fromkeys(names - self.lines.keys(), known)
                names = set()
            for name in names:
                self.values[name], self.lines[name] = value, statement.lineno
                self._computed_at.pop(name, None)
            if len(names) == len(targets):
                return
        if not isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            for node in ast.walk(statement):
                changed = _changed_name(node)
                if _can_set_any_name(node):
                    self._sets_any_name_at = getattr(node, "lineno", statement.lineno)
                if changed == "*":
                    self._star_import = statement.lineno
                elif changed:
                    self.values.setdefault(changed)
                    self._computed_at.setdefault(changed, getattr(node, "lineno", statement.lineno))


def may_load(path: Path, other: Path | None = None) -> bool:
    """Whether the `conf.py` at `path` may import or run `other`, or any `conf.py` if that is None.

    This is a heuristic, because such code usually computes the path. It counts as a match if the
    code mentions every folder on the relative path to `other`.
    """
    tree = _parse(path)
    modules = [
        ".".join(filter(None, (getattr(node, "module", None), alias.name)))
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    ]
    packages = [parts[: parts.index("conf")] for m in modules if "conf" in (parts := m.split("."))]
    code = ast.unparse(tree)  # This drops the comments.
    runs_one = bool(_RUNS_A_FILE.search(code) and re.search(r"\bconf\.py['\"]", code))
    if other is None:
        return runs_one or bool(packages)
    # An import of `docs.conf` matches only if `other` is in a folder named docs. This rules out
    # unrelated modules such as `django.conf`.
    if any(each and other.parent.match("/".join(each)) for each in packages):
        return True
    folders = set(relative(other.parent, path.parent).split("/")) - {".."}
    is_named = all(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", code) for name in folders)
    return is_named and (runs_one or [] in packages)


def _literal_part(node: ast.expr | None) -> object:
    if isinstance(node, ast.Dict):
        pairs = zip(map(_literal_part, node.keys), node.values, strict=True)
        return {key: _literal_part(value) for key, value in pairs if isinstance(key, str)}
    try:
        return ast.literal_eval(node) if node else None
    except (ValueError, TypeError, RecursionError):
        return None


def _can_set_any_name(node: ast.AST) -> bool:
    if isinstance(node, ast.ImportFrom):
        is_standard = (node.module or "").partition(".")[0] in sys.stdlib_module_names
        return node.names[0].name == "*" and not is_standard
    if not isinstance(node, ast.Call):
        return False
    function = ast.unparse(node.func)
    # `exec(code, namespace)`, often used to read a version, sets no name in conf.py.
    if function == "exec":
        return all(ast.unparse(each) in _OWN_NAMESPACE for each in node.args[1:2])
    return function in (f"{each}.update" for each in _OWN_NAMESPACE)


def _config_attributes(tree: ast.Module) -> Iterator[tuple[str, int]]:
    """The name and line of each attribute that the code assigns or mutates.

    This finds settings that `setup` or an event handler changes, as in
    `app.config.exclude_patterns.append(...)`.
    """
    for node in ast.walk(tree):
        is_mutated = isinstance(node, ast.Attribute) and node.attr in _MUTATORS
        target = getattr(node, "value", None) if is_mutated else node
        if isinstance(target, ast.Attribute) and (is_mutated or isinstance(target.ctx, ast.Store)):
            yield target.attr, target.lineno


def _changed_name(node: ast.AST) -> str | None:
    if isinstance(node, ast.alias):
        return node.asname or node.name
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        return node.id
    is_stored_into = isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load)
    is_mutated = isinstance(node, ast.Attribute) and node.attr in _MUTATORS
    owner = getattr(node, "value", None)
    return owner.id if (is_stored_into or is_mutated) and isinstance(owner, ast.Name) else None


def _parse(path: Path) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):  # For example, about invalid escapes.
            return ast.parse(path.read_bytes())
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line, problem = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
        raise HeadingcaseError(f"{shown(path)}:{line}: not valid Python: {problem}") from None
