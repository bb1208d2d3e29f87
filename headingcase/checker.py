"""A loaded site to its findings: the one path of both plugins and the command."""

from dataclasses import dataclass

from headingcase.base.paths import shown
from headingcase.baseline import DEFAULT_NAME, Baseline
from headingcase.judging import choose_styles, find_slips
from headingcase.loading import LoadedSite
from headingcase.model.finding import Finding, FindingWithEdits
from headingcase.reports.message import describe_auto, describe_baseline, setting_line


@dataclass(frozen=True)
class Outcome:
    slips: list[FindingWithEdits]
    """Those that the baseline does not accept."""
    notes: list[str]

    @property
    def findings(self) -> list[Finding]:
        return [slip.finding for slip in self.slips]


def check_site(
    loaded: LoadedSite, baseline: Baseline | None, as_built: LoadedSite | None = None
) -> Outcome:
    """A host that knows the outline better than the readers passes it `as_built`.

    The votes of `auto` always come from the readers, or they would differ between callers.
    """
    site = loaded.site
    choices = choose_styles(loaded, baseline.recorded_styles(site) if baseline else {})
    found = find_slips(as_built or loaded, choices)
    slips, stale = baseline.sift(found, loaded) if baseline else (found, [])
    accepted = len(found) - len(slips)
    notes = list(loaded.notes)
    if choices:
        notes.append(describe_auto(choices, site))
    if baseline:
        notes += describe_baseline(baseline, accepted, len(stale))
    elif slips and not site.settings.baseline and (unused := site.root / DEFAULT_NAME).exists():
        setting = setting_line("baseline", DEFAULT_NAME, site)
        notes.append(f"{shown(unused)} is not in use. To use it, add the setting {setting}")
    return Outcome(slips, notes)
