"""Edits a settings file's text, and checks by parsing it again that nothing else changed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.sources import BOM
from headingcase.settings.editor.data import options_path, value_at, with_value
from headingcase.settings.editor.syntax import KeyPath, Value
from headingcase.settings.values import name_as_line

_SET_BY_STYLE = ("title", "headings", "levels", "navigation")


class UnsafeEditError(HeadingcaseError):
    """The file cannot be edited safely. The message is the reason."""


def with_options(file: Path, text: str, values: Mapping[str, Value]) -> str:
    """A new `style` also removes the options that would override it."""
    with _refusing():
        draft = _Draft(file, text)
        for name, value in values.items():
            draft.put((*draft.options, name), value)
        for name in _SET_BY_STYLE:
            if "style" in values and name not in values:
                draft.put((*draft.options, name), None)
    return _laid_out_like(text, draft.text)


def with_plugin(file: Path, text: str) -> str:
    """A `conf.py` or `mkdocs.yml` that does not list the plugin yet, with the plugin on."""
    with _refusing():
        if file.suffix == ".py":
            from headingcase.settings.editor.python_format import with_extension

            return _laid_out_like(text, with_extension(_normalized(text)))
        draft = _Draft(file, text)
        if isinstance(draft.options[-2], int):
            draft.put(draft.options[:-1], "headingcase")
        else:
            draft.put(draft.options, {})
    return _laid_out_like(text, draft.text)


def with_item(file: Path, text: str, option: str, item: str) -> str:
    with _refusing():
        draft = _Draft(file, text)
        items = value_at(draft.data, (*draft.options, option))
        if items is None:
            draft.put((*draft.options, option), [item])
        elif item not in items:
            draft.put((*draft.options, option, len(items)), item)
    return _laid_out_like(text, draft.text)


def with_name(text: str, name: str) -> str:
    """The text of a `names_file`, with one more name."""
    return _laid_out_like(text, f"{_normalized(text)}{name_as_line(name)}\n")


class _Draft:
    def __init__(self, file: Path, text: str) -> None:
        kind = {".py": "python", ".toml": "toml"}.get(file.suffix, "yaml")
        self._format = import_module(f"{__package__}.{kind}_format")  # Parsers are slow to load.
        self.text = _normalized(text)
        self.data = self._format.load(self.text)
        if kind == "yaml" and value_at(self.data, ("plugins",)) is None:
            self.put(("plugins", 0), "search")  # Naming any plugin switches this default off.
        self.options = options_path(file, self.data)

    def put(self, path: KeyPath, value: Value | None) -> None:
        if value_at(self.data, path) != value:
            self.data = with_value(self.data, path, value)
            self.text = self._format.put(self.text, path, value)
            if self._format.load(self.text) != self.data:
                raise ValueError("it would not read back with just this change")


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (ValueError, SyntaxError, RecursionError) as error:
        raise UnsafeEditError(str(error)) from None


def _normalized(text: str) -> str:
    """The text with no BOM, and with "\\n" after every line."""
    text = text.removeprefix(BOM).replace("\r\n", "\n")
    return text.removesuffix("\n") + "\n" if text else ""


def _laid_out_like(old: str, new: str) -> str:
    if "\r" in old and not old.count("\r") == old.count("\n") == old.count("\r\n"):
        raise UnsafeEditError("its line endings are mixed")
    if old.removeprefix(BOM) and not old.endswith("\n"):
        new = new.removesuffix("\n")
    new = new.replace("\n", "\r\n") if "\r" in old else new
    return BOM + new if old.startswith(BOM) else new
