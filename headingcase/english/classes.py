"""Fixed lists of English words, grouped by their part of speech or their meaning."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = words("a an the")
CONJUNCTIONS = words("and but for nor or")
PREPOSITIONS = words(
    """across against amid among amongst at beneath beside between by despite during from into of
    onto per throughout toward towards upon versus via with within without"""
)
LOWER = ARTICLES | CONJUNCTIONS | PREPOSITIONS | words("as to")
"""Lowercase in the middle of a Chicago headline."""

SUBORDINATORS = words(
    "although because how if once that though unless when where whereas whether while"
)
EITHER = SUBORDINATORS | words(
    """about above after along around before behind below beyond down in inside like near off on out
    outside over past since than through till under until up vs aka so yet
    aboard alongside amidst atop notwithstanding underneath unlike
    besides concerning considering excluding following given including regarding using"""
)
"""Words whose case in title case depends on their part of speech: `Set Up`, `up the Hill`."""

MINOR = LOWER | EITHER
JOINING_WORDS = MINOR - ARTICLES - SUBORDINATORS
"""Prepositions and coordinating conjunctions, which seldom open a sentence."""
CONTINUING_WORDS = words("and nor of or versus vs")
"""Joining words that do not open a title: `Option A or Option B`."""
POSSESSIVES = words("my your his her its our their")
FUNCTION_WORDS = (
    MINOR
    | POSSESSIVES
    | words(
        """this these those it we you they each every all any some no not also then now here there
        what which who why is are was were be do does did can could should would must has have"""
    )
)
"""Never a name, and never the first word of one."""

LABEL_NOUNS = words(
    """annex appendix approach article block case category chapter choice class client cluster
    column day device example exercise exhibit figure grade group host item lab lesson level machine
    method model module node option part phase plan point question region round row rule scenario
    schedule section series server side site solution stage step table task team tier track type
    unit user variant version vitamin volume week zone gate hepatitis room terminal wing"""
)
"""Nouns that take a letter or a number: `Option A`, `Figure 2`."""

SECTION_NOUNS = LABEL_NOUNS - words("hepatitis vitamin")
"""Those that can number a section, as in `Step 1 Sand the hull`. `Vitamin A` only names a thing."""

NAMING_NOUNS = words(
    """academy agency association bank city college consortium corporation foundation inc institute
    island lab laboratory labs lake ltd museum observatory river school society street university"""
)
"""Nouns that end the name of a place or an institution."""

LEGAL_NOUNS = words(
    "act agreement certificate charter convention covenant declaration licence license regulation"
    " treaty"
)
"""Nouns in the names of laws and similar texts."""

GENRE_NOUNS = words(
    """appendix background basic caveat changelog checklist concept configuration consideration
    convention definition description detail documentation example faq feature guide guideline
    history information installation instruction introduction limitation note option overview
    parameter practice prerequisite procedure question recommendation reference requirement result
    setup specification step summary support tip troubleshooting tutorial usage walkthrough"""
)
"""Nouns that say what kind of page or section follows. They are seldom part of a name."""

INSTRUCTION_VERBS = words(
    """add apply choose configure connect create customize define delete deploy disable download
    enable explore find get install integrate join launch learn manage meet migrate remove restart
    run select set setup start stop try understand uninstall update upgrade use verify write"""
)
"""Verbs that open the heading of a task. In `Install Harbour`, the name is just `Harbour`."""

EPONYM_NOUNS = words(
    """algorithm conjecture constant criterion distribution effect equation formula inequality law
    lemma paradox principle theorem transform"""
)
"""Nouns for things that are named after people: `Little's law`."""

INTERFACE_NOUNS = words(
    "box button checkbox dialog dropdown icon menu page pane panel screen tab toolbar window"
)

LATIN_WORDS = words(
    "annum capita diem facto fortiori hoc posteriori priori se silico situ utero vitro vivo"
)
"""The second words of Latin phrases. In `In Situ`, `In` is not the English preposition."""

CODE_NOUNS = words(
    """argument attribute backend class command decorator directive directory extension field
    file flag folder function hook key keyword library macro method module namespace object
    option package parameter plugin program property role script section setting subcommand
    tag tool utility variable"""
)
"""Nouns that say what kind of thing an identifier is: `the timeout option`."""

VENDORS = words(
    """adobe amazon apache apple atlassian aws azure cloudflare github gitlab google hashicorp ibm
    jetbrains microsoft mozilla nvidia oracle salesforce"""
)
"""Companies that name many products with ordinary words: `Azure Key Vault`."""

PREFIXES = words(
    "anti co de eco inter intra multi non post pre pseudo quasi re semi sub trans ultra un"
)
WEEKDAYS = words("monday tuesday wednesday thursday friday saturday sunday")
MONTHS = words(
    """january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep sept oct nov dec"""
)
UNITS = words("cm deg dpi fps ft gal hr kg km min mm mph ms ns oz ppm px rad rpm sec μm μs µm µs")
LITERALS_AND_KEYS = words("false none null true backspace enter escape shift")
"""Words that programs and keyboards write with a capital."""

NAME_PARTICLES = words("von van de der den da di du del della la le el")
LATIN_ABBREVIATIONS = words("et al etc cf eg ie approx viz")

CONTINUING_ABBREVIATIONS = words("approx ca cf e.g eg esp excl i.e ie incl resp v viz vs")
"""Abbreviations whose full stop never ends a sentence."""
ABBREVIATIONS = CONTINUING_ABBREVIATIONS | words(
    "al alt app ch co corp dept doc eq est etc ex fig inc ltd max min misc no op ref rel rev sec"
)
AUXILIARIES = words("am can could did do have may might must shall should was will would")

KEYWORDS = words(
    "async await class const def enum fn func interface let namespace struct trait typedef var"
)
"""In programming languages, these come before the name that they declare."""
