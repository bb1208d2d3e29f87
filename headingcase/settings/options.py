"""The options: their values, defaults, help and checks. The manual's reference comes from here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from headingcase.base.errors import did_you_mean
from headingcase.base.globs import Glob, selects
from headingcase.english.letters import folded
from headingcase.english.spellings import Spellings
from headingcase.model.heading import Heading
from headingcase.settings import values
from headingcase.settings.values import Check, Where
from headingcase.styles.catalog import STYLES
from headingcase.styles.style import Style
from headingcase.words.context import SiteContext

Layer = Mapping[str, Any]
"""The validated options that one source sets, such as `conf.py` or a page's front matter."""

Reach = Literal["site", "folder", "page"]
_REACHES: tuple[Reach, ...] = ("site", "folder", "page")

PRESETS: dict[str, Layer] = {
    "google": {"style": "sentence", "after_colon": "capital"},
    "microsoft": {"style": "sentence", "after_colon": "capital"},
    "conference-publishing": {"style": "chicago-headline"},
    "acl": {"title": "apa-title", "headings": "any"},
    "neurips": {"title": "any", "headings": "sentence"},
    "springer": {"style": "springer-headline"},
    "ieee": {"style": "ieee-title", "levels": {5: "sentence"}},
}


class Option(NamedTuple):
    check: Check
    value: str
    default: str
    help: str
    reach: Reach
    """The narrowest level at which the option can be set: the site, a folder or a page."""

    @property
    def is_list(self) -> bool:
        return self.check in (values.texts, values.globs)


def _option(
    default: object, check: Check, value: str, help: str, shown: str = "none", reach: Reach = "page"
) -> Any:
    shown = f"`{default}`" if isinstance(default, str) else shown
    return field(default=default, metadata={"option": Option(check, value, shown, help, reach)})


def _style(help: str, default: str | None = None, inherits: str = "style") -> Any:
    return _option(default, values.style, "a style", help, f"as `{inherits}`")


def _choice(default: str | None, allowed: tuple[str, ...], help: str, reach: Reach = "page") -> Any:
    value = ", ".join(f"`{each}`" for each in allowed)
    return _option(default, values.one_of(*allowed), value, help, reach=reach)


def _texts(help: str) -> Any:
    return _option((), values.texts, "a list", help)


def _overrides(value: object, where: Where) -> tuple[tuple[Glob, Layer], ...]:
    return tuple(
        (values.glob(glob, where), check_layer(options, where.at(glob), "folder"))
        for glob, options in values.mapping(value, where, "glob to options").items()
    )


@dataclass(frozen=True)
class Settings:
    style: str = _style("The style of titles, headings and navigation labels.", default="auto")
    title: str | None = _style(
        "The style of page titles. A page's first heading is its title if every other heading is "
        "at a lower level. A `title` in front matter is one too."
    )
    headings: str | None = _style("The style of all other headings.")
    levels: tuple[tuple[int, str], ...] = _option(
        (),
        values.levels,
        "a style for each level",
        'The style of the headings at one level. `{4 = "sentence"}` applies to `####` headings. '
        "It never applies to the title.",
    )
    navigation: str | None = _style(
        "The style of `nav` labels, toctree captions and toctree entry titles.", inherits="title"
    )
    captions: str = _style(
        "The style of rubrics, of the captions of figures, tables and code, and of the titles of "
        "admonitions, tabs, cards and dropdowns. `style` does not apply to these.",
        default="any",
    )
    preset: str | None = _choice(
        None, tuple(PRESETS), "Sets several options, to follow a publisher's guide."
    )
    names: tuple[str, ...] = _texts(
        "Names, each in its one right spelling: `GitHub`, `nginx`, `Read the Docs`."
    )
    names_file: Path | None = _option(
        None,
        values.path,
        "a path",
        "A file of more names, one on each line. A `#` starts a comment, unless it is part of a "
        "word, as in `C#`. To keep one after a space, write `Issue \\#5`.",
        reach="folder",
    )
    words: tuple[str, ...] = _texts(
        "Ordinary words and phrases. They are never taken for names, whatever the prose suggests."
    )
    minor_words: tuple[str, ...] = _texts(
        "More words that title case writes in lowercase, as it does `the` and `of`."
    )
    after_colon: str = _choice(
        "either",
        ("either", "capital", "lower"),
        "The case of the first word after a colon, in the `sentence` style.",
    )
    all_caps: str = _choice(
        "allow",
        ("allow", "report"),
        "Whether a heading that is all in capitals, such as `SEE ALSO`, is a finding.",
    )
    doubts: str = _choice(
        "count",
        ("count", "list", "guess"),
        "What to do with headings in doubt. `count` counts them and shows the first five. `list` "
        "shows them all. `guess` takes the likelier spelling, so each one passes or is a finding.",
    )
    generated: str = _choice(
        "skip",
        ("skip", "report"),
        "Whether to report generated headings, such as those of docstrings. They are never fixed.",
    )
    derived_labels: str = _choice(
        "skip",
        ("skip", "report", "recase"),
        "What to do with the titles and labels that MkDocs makes from file or folder names. "
        "`recase` corrects them in the built site, and changes no source file.",
        "folder",
    )
    strictness: str = _choice(
        "normal",
        ("strict", "normal", "relaxed"),
        "The `consistent` style reports the headings that differ from the rest of their page, if "
        "there are at most 3 (`strict`), 2 (`normal`) or 1 (`relaxed`).",
    )
    severity: str = _choice(
        "warning",
        ("info", "warning", "error"),
        "What a finding fails. `info` fails nothing. `warning` fails a strict build and "
        "`headingcase check`. `error` fails any build, after every finding is shown.",
    )
    source: Path | None = _option(
        None,
        values.folder,
        "a path",
        "The folder of the pages. Set it only if the command does not find them.",
        "detected",
        "site",
    )
    exclude: tuple[Glob, ...] = _option(
        (),
        values.globs,
        "a list of globs",
        "Pages to skip, besides those that Sphinx or MkDocs excludes.",
        reach="site",
    )
    overrides: tuple[tuple[Glob, Layer], ...] = _option(
        (),
        _overrides,
        "options for each glob",
        "Different options for the pages that match a glob, such as one folder.",
        reach="site",
    )
    baseline: Path | None = _option(
        None,
        values.path,
        "a path",
        "The file that lists the headings that you accept for now.",
        reach="site",
    )

    def under(self, layer: Layer) -> "Settings":
        """These settings, overridden by `layer`. Lists are concatenated, not replaced.

        A layer that sets `style` also resets the more specific styles of the layers below it, such
        as `title`. They would otherwise take precedence over the new `style`.
        """
        weaker = self
        if "style" in layer:
            weaker = replace(self, title=None, headings=None, levels=(), navigation=None)
        changes = dict(layer)
        if "levels" in layer:
            changes["levels"] = tuple(layer["levels"].items())
        for name, value in changes.items():
            if isinstance(value, tuple):
                changes[name] = getattr(weaker, name) + value
        return replace(weaker, **changes)

    def narrowed(self, layer: Layer) -> "Settings":
        """Apply the layer of a folder or a page: first its preset, if any, then its own options."""
        return self.under(PRESETS.get(layer.get("preset", ""), {})).under(layer)

    def for_file(self, path: Path) -> "Settings":
        result = self
        for glob, layer in self.overrides:
            if glob.matches(path) != glob.negated:
                result = result.narrowed(layer)
        return result

    def context(self, site: SiteContext) -> SiteContext:
        """A copy of `site` with the options on words and names from these settings."""
        return replace(
            site,
            names=Spellings(self.names).over(site.names),
            words=Spellings(self.words),
            minor_words=folded(self.minor_words),
            after_colon=self.after_colon,
            capital_after_slash=self.preset == "microsoft",
            guesses=self.doubts == "guess",
            reports_all_caps=self.all_caps == "report",
        )

    def excludes(self, path: Path) -> bool:
        return selects(self.exclude, path)

    @cached_property
    def has_vote(self) -> bool:
        """Whether any scope or level uses `auto`, so that the site's headings choose its style."""
        stated = (self.style, self.title, self.headings, self.navigation, self.captions)
        return any(STYLES[name].is_vote for name in (*stated, *dict(self.levels).values()) if name)

    def style_of(self, heading: Heading) -> Style:
        if heading.scope == "section":
            own = dict(self.levels).get(heading.depth) if self.levels else None
            return STYLES[own or self.headings or self.style]
        if heading.scope == "caption":
            return STYLES[self.captions]
        own = self.navigation if heading.scope == "navigation" else None
        return STYLES[own or self.title or self.style]


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Settings)}


def check_layer(options: object, where: Where, reach: Reach = "site") -> Layer:
    allowed = [n for n, o in OPTIONS.items() if _REACHES.index(o.reach) >= _REACHES.index(reach)]
    layer: dict[str, Any] = {}
    for name, value in values.mapping(options, where, "options, such as style: sentence").items():
        if name not in allowed:
            problem = f"cannot be set for a {reach}" if name in OPTIONS else "unknown option"
            prefix = where.key if where.key.endswith("_") else ""
            bare = str(name).removeprefix("headingcase_")
            hint = "" if name in OPTIONS else did_you_mean(bare, allowed, prefix)
            where.at(name).refuse(f"{problem}. The options here are: {', '.join(allowed)}.{hint}")
        if value is not None:
            layer[str(name)] = OPTIONS[str(name)].check(value, where.at(name))
    if "names_file" in layer:
        from_file = values.names_in_file(layer["names_file"], where.at("names_file"))
        layer["names"] = from_file + layer.get("names", ())
    return layer
