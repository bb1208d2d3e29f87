"""Small repositories on a local server."""

import shutil

import pytest

from evaluation.git import git


def commit(folder, files):
    if not shutil.which("git"):
        pytest.skip("needs git")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    git(folder, "init", "--quiet")
    git(folder, "add", ".")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    git(folder, *author, "commit", "--quiet", "--no-gpg-sign", "--message=Change")
    return git(folder, "rev-parse", "HEAD")


class Corpus:
    """A list of labelled sites, which a test fills."""

    def __init__(self, folder, capsys):
        self.folder, self.capsys = folder, capsys
        self.server, self.clones = folder / "server", folder / "clones"
        (folder / "labels").mkdir()

    def commit(self, name, files):
        return commit(self.server / "boats" / name, files)

    def add(self, name, files, labels="", kind="blind", sealed=False):
        with (self.folder / "sites.toml").open("a") as sites:
            sites.write(
                f'[{name}]\nrepository = "boats/{name}"\ncommit = "{self.commit(name, files)}"\n'
                f'root = "docs"\nstyle = "sentence"\nkind = "{kind}"\nsealed = {str(sealed).lower()}\n'
            )
        (self.folder / f"labels/{name}.tsv").write_text(labels)

    def run(self, script, *arguments):
        places = [f"--corpus={self.folder}", f"--clones={self.clones}"]
        script.main([*places, f"--server={self.server.as_uri()}", *arguments])
        return self.capsys.readouterr().out
