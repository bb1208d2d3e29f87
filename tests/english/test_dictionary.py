import subprocess
import sys

import pytest

from headingcase.english.dictionary import Entry, look_up
from headingcase.english.word_list import has_word


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (
            Entry.LOWERCASE,
            "blog catalogue naïve résumé artefacts analyse programme copies rebuilding",
        ),
        (Entry.BOTH, "page green"),
        (Entry.CAPITAL, "linux tuesday norway"),
        (Entry.COINED, "subgraph orderable triaging"),
        (Entry.ABSENT, "zorblax"),
    ],
)
def test_entries(entry, words):
    assert {word: look_up(word) for word in words.split()} == dict.fromkeys(words.split(), entry)


def test_the_word_list_is_read_as_spylls_reads_it():
    from spylls.hunspell import Dictionary

    theirs = Dictionary.from_files("en_US")
    stems = [word.stem for word in theirs.dic.words if word.stem.isalpha() and word.stem.islower()]
    forms = ("{}", "{}s", "{}ed", "{}ing", "un{}", "re{}ing", "{}ly")
    words = [form.format(stem) for stem in stems[::150] for form in forms]
    assert [word for word in words if has_word(word) != theirs.lookup(word)] == []


def test_converting_imports_no_compiled_package():
    code = """
import sys, headingcase
headingcase.convert("the naïve Way", "sentence")
files = [getattr(module, "__file__", None) or "" for module in sys.modules.values()]
print([file for file in files if "site-packages" in file and file.endswith((".so", ".pyd"))])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
