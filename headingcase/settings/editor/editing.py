"""Edits a settings file's text, and checks by parsing it again that nothing else changed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from headingcase.base.errors import HeadingcaseError
from headingcase.base.sources import BOM
from headingcase.settings.editor.data import options_path, value_at, with_value
from headingcase.settings.editor.syntax import (
    BOOK,
    BOOK_CONFIG,
    EXTENSION,
    KeyPath,
    Value,
    setting_name,
)
from headingcase.settings.values import name_as_line

_SET_BY_STYLE = ("title", "headings", "levels", "navigation")


class UnsafeEditError(HeadingcaseError):
    """The file cannot be edited safely. The message is the reason."""


def with_options(file: Path, text: str, values: Mapping[str, Value | None]) -> str:
    """Set these options, or remove those that are None.

    Setting `style` also removes the options that would override it.
    """
    with _as_unsafe_edit_error():
        draft = _Draft(file, text)
        for name, value in values.items():
            draft.put(draft.path_of(name), value)
        for name in _SET_BY_STYLE:
            if "style" in values and name not in values:
                draft.put(draft.path_of(name), None)
    return _laid_out_like(text, draft.text)


def with_plugin(file: Path, text: str) -> str:
    """Add headingcase to a host's configuration that does not list it yet."""
    with _as_unsafe_edit_error():
        if file.suffix == ".py":
            from headingcase.settings.editor.python_format import with_extension

            return _laid_out_like(text, with_extension(_normalized(text)))
        draft = _Draft(file, text)
        if draft.is_book:
            # `extensions` in a book's Sphinx settings replaces its `extra_extensions`.
            own, extra = ("sphinx", "config", "extensions"), ("sphinx", "extra_extensions")
            draft.append(extra if value_at(draft.data, own) is None else own, EXTENSION)
            return _laid_out_like(text, draft.text)
        plugins = draft.data["plugins"]
        # Some plugins must be first or last, so ours goes second. If the site has only one plugin,
        # ours goes before it (unless it is `search`): print-site, for example, warns unless it is
        # last.
        names = [next(iter(each), "") if isinstance(each, dict) else each for each in plugins]
        draft.insert_plugin(1 if len(names) > 1 or names == ["search"] else 0)
    return _laid_out_like(text, draft.text)


def with_merged_plugin(file: Path, text: str) -> str:
    """Add a headingcase entry to a `mkdocs.yml` that inherits its plugins as a mapping.

    MkDocs merges mappings across `INHERIT`, so the inherited plugins remain in effect.
    """
    with _as_unsafe_edit_error():
        if "plugins" not in yaml_data(text):
            return _laid_out_like(text, f"{_normalized(text)}plugins:\n  headingcase: {{}}\n")
        draft = _Draft(file, text)
        draft.insert_plugin(0)
    return _laid_out_like(text, draft.text)


def with_copied_plugins(text: str, plugins: Any, origin: str) -> str:
    """Copy the inherited `plugins` into a `mkdocs.yml` that has none of its own, as a list.

    `origin` names the parent file, for the comment that is written above the list.
    """
    from headingcase.settings.editor.yaml_format import dump

    if isinstance(plugins, dict):
        plugins = [{name: options} if options else name for name, options in plugins.items()]
    comment = f"# This list replaces the plugins of {origin}, so it repeats them.\n"
    new = _normalized(text) + comment + dump({"plugins": plugins})
    if yaml_data(new) != yaml_data(text) | {"plugins": plugins}:
        raise UnsafeEditError("the edit might have changed something else in it")
    return _laid_out_like(text, new)


def yaml_data(text: str) -> dict[str, Any]:
    """The values of one `mkdocs.yml`. A tag such as `!ENV` is kept as it is written."""
    from headingcase.settings.editor.yaml_format import load

    with _as_unsafe_edit_error():
        return load(_normalized(text)) or {}


def with_item(file: Path, text: str, option: str, item: str) -> str:
    """Append `item` to a list option, unless the list already has it."""
    with _as_unsafe_edit_error():
        draft = _Draft(file, text)
        draft.append(draft.path_of(option), item)
    return _laid_out_like(text, draft.text)


def with_name(text: str, name: str) -> str:
    """The text of a `names_file`, with one more name."""
    return _laid_out_like(text, f"{_normalized(text)}{name_as_line(name)}\n")


class _Draft:
    """A file that is being edited. Each edit is made to both its text and its parsed data.

    The new text must parse to the new data, which shows that the edit changed nothing else.
    """

    def __init__(self, file: Path, text: str) -> None:
        kind = {".py": "python", ".toml": "toml"}.get(file.suffix, "yaml")
        # Import only the format that is needed, because parsers are slow to load.
        self._format = import_module(f"{__package__}.{kind}_format")
        self.text = _normalized(text)
        self.data = self._format.load(self.text)
        self.is_book = file.name == BOOK_CONFIG
        if kind == "yaml" and not self.is_book and value_at(self.data, ("plugins",)) is None:
            # MkDocs enables `search` by default only if `plugins` is not set, so list it.
            self.put(("plugins", 0), "search")
        self._options = options_path(file, self.data)

    def path_of(self, option: str) -> KeyPath:
        return (*self._options, setting_name(option, BOOK) if self.is_book else option)

    def append(self, path: KeyPath, item: str) -> None:
        items = value_at(self.data, path)
        if items is None:
            self.put(path, [item])
        elif item not in items:
            self.put((*path, len(items)), item)

    def put(self, path: KeyPath, value: Value | None) -> None:
        if value_at(self.data, path) != value:
            self.data = with_value(self.data, path, value)
            self._verify_and_set_text(self._format.put(self.text, path, value))

    def insert_plugin(self, position: int) -> None:
        plugins = self.data["plugins"]
        if isinstance(plugins, list):
            plugins = [*plugins[:position], "headingcase", *plugins[position:]]
        elif isinstance(plugins, dict):
            plugins = plugins | {"headingcase": {}}
        else:
            raise ValueError("its settings are not in the expected form")
        self.data = self.data | {"plugins": plugins}
        self._verify_and_set_text(self._format.insert_plugin(self.text, position))

    def _verify_and_set_text(self, text: str) -> None:
        if self._format.load(text) != self.data:
            raise ValueError("the edit might have changed something else in it")
        self.text = text


@contextmanager
def _as_unsafe_edit_error() -> Iterator[None]:
    try:
        yield
    except (ValueError, SyntaxError, RecursionError) as error:
        raise UnsafeEditError(str(error)) from None


def _normalized(text: str) -> str:
    """The text with no BOM, and with "\\n" after every line."""
    text = text.removeprefix(BOM).replace("\r\n", "\n")
    return text.removesuffix("\n") + "\n" if text else ""


def _laid_out_like(old: str, new: str) -> str:
    """Give `new` the BOM, line endings and final newline (or lack of one) of `old`."""
    if "\r" in old and not old.count("\r") == old.count("\n") == old.count("\r\n"):
        raise UnsafeEditError("its line endings are mixed")
    if old.removeprefix(BOM) and not old.endswith("\n"):
        new = new.removesuffix("\n")
    new = new.replace("\n", "\r\n") if "\r" in old else new
    return BOM + new if old.startswith(BOM) else new
