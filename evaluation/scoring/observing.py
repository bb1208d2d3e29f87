"""Records what the command reports on a site, and what its fix writes."""

from dataclasses import dataclass, field

from evaluation.corpus.labels import Labels, Place
from evaluation.corpus.pages import Pages, corrected, read_again
from evaluation.corpus.sites import Site
from evaluation.scoring.command import command_on, place_of
from evaluation.versions import Version


@dataclass
class Observation:
    findings: set[Place]
    fixed: Pages
    doubts: set[Place] = field(default_factory=set)
    alarms: set[Place] = field(default_factory=set)
    """The findings once the maintainers' edits are made."""
    damaged: list[str] = field(default_factory=list)
    """Pages in which the fix changed more than case, or that a second fix changed again."""


def observe(site: Site, pages: Pages, labels: Labels, version: Version, guess: bool) -> Observation:
    """A blind site is checked as the command runs by default, unless `guess` is set."""
    guess = guess or site.kind != "blind"
    flags = ["--style", site.style, *(["--doubts", "guess"] if guess else [])]
    with command_on(pages, version) as command:
        seen = Observation({place_of(each) for each in command.entries(*flags)}, fixed=pages)
        if not guess:
            listed = command.entries(*flags, "--doubts", "list")
            seen.doubts = {place_of(each) for each in listed if each.get("doubt")}
        command.run("check", ".", "--fix", *flags)
        seen.fixed = read_again(pages, command.folder)
        command.run("check", ".", "--fix", *flags)
        fixed_twice = read_again(pages, command.folder)
    for path, text in seen.fixed.items():
        if text.lower() != pages[path].lower() or text != fixed_twice[path]:
            seen.damaged.append(path)
    if site.kind == "edited":
        with command_on(corrected(pages, labels.wrong), version) as command:
            seen.alarms = {place_of(each) for each in command.entries(*flags)}
    return seen
