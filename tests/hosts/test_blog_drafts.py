"""The command checks the posts that Material's blog publishes, and no others."""

import socket
import subprocess
import sys
from itertools import takewhile

import pytest

from headingcase.server.open_sites import OpenSites
from tests.project import MKDOCS, cases, mkdocs_yml

pytestmark = pytest.mark.mkdocs

PAST, FUTURE = "date: 2024-01-03", "date: 2999-01-03"
POSTS = {
    "blog/posts/plain": PAST,
    "blog/posts/draft": f"{PAST}, draft: true",
    "blog/posts/future": FUTURE,
    "blog/posts/future-time": "date: {created: 2999-01-03 10:00:00 +2}",
    "blog/posts/future-final": f"{FUTURE}, draft: false",
    "blog/posts/ideas/idea": PAST,
    "blog/posts/ideas/final": f"{PAST}, draft: false",
    "news/note": f"{PAST}, draft: true",
}
# Each has the plugins, and the posts that are not published.
BLOGS = {
    "default": (["blog"], "draft"),
    "drafts on": (["blog: {draft: true, draft_if_future_date: true}"], ""),
    "not on serve": (["blog: {draft_on_serve: false}"], "draft"),
    "future dates": (["blog: {draft_if_future_date: true}"], "draft future future-time"),
    "meta files": (["meta", "blog"], "draft idea"),
    "another meta file": (["meta: {meta_file: .other.yml}", "blog"], "draft"),
    "two blogs": (["blog", "blog: {blog_dir: ., post_dir: '{blog}/news'}"], "draft note"),
    "switched off": (["blog: {enabled: false}"], ""),
}


def post(name, metadata):
    return f"---\n{{slug: {name.rpartition('/')[2]}, {metadata}}}\n---\n\n# Boiling The Water\n"


@pytest.mark.parametrize("blog", cases(BLOGS, slow=set(BLOGS) - {"meta files"}))
def test_the_command_and_the_build_agree(project, blog):
    plugins, unpublished = blog
    project.write({f"docs/{name}.md": post(name, each) for name, each in POSTS.items()})
    project.write(
        {
            "mkdocs.yml": mkdocs_yml(*(f"  - {each}" for each in plugins), "theme: material"),
            "docs/index.md": "# Kettle manual\n",
            "docs/blog/index.md": "# Blog\n",
            "docs/blog/posts/ideas/.meta.yml": "draft: true\n",
        }
    )
    published = (name for name in POSTS if name.rpartition("/")[2] not in unpublished.split())
    places = sorted(f"docs/{name}.md:5" for name in published)
    result = project.module(MKDOCS, "build", "-d", project.root.parent / "built")
    assert (result.places, project.places()) == (places, places), result.text
    assert "headingcase check --fix\n" in result.text


@pytest.mark.parametrize("metadata", ["date: 2999-13-45", "date: [", "date: '['", "draft: maybe"])
def test_a_post_with_bad_metadata_is_checked(project, metadata):
    config = mkdocs_yml("  - meta", "  - blog: {draft_if_future_date: true}")
    files = {"docs/blog/posts/a.md": post("a", metadata), "docs/.meta.yml": "["}
    assert project.write({"mkdocs.yml": config, **files}).places() == ["docs/blog/posts/a.md:5"]


def test_the_editor_checks_a_post_once_it_is_no_draft(project):
    text, file = post("a", "draft: true"), project.root / "docs/blog/posts/a.md"
    project.write({"mkdocs.yml": mkdocs_yml("  - blog"), file: text, "docs/index.md": "# Top\n"})
    sites = OpenSites()
    sites.update({file: text})
    assert sites.site_of(file) is None
    sites.update({file: text.replace("true", "false")})
    assert len(sites.site_of(file).judge().wrong) == 1


@pytest.mark.slow
@pytest.mark.parametrize("on_serve", [True, False])
def test_serve_checks_the_drafts_that_it_shows(project, on_serve):
    config = mkdocs_yml(f"  - blog: {{draft_on_serve: {on_serve}}}", "theme: material")
    project.write({"mkdocs.yml": config, "docs/blog/posts/a.md": post("a", f"{PAST}, draft: true")})
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", MKDOCS, "serve", "-a", address]
    with subprocess.Popen(command, cwd=project.root, stderr=subprocess.PIPE, text=True) as server:
        log = "".join(takewhile(lambda line: "Serving on" not in line, server.stderr))
        server.kill()
    assert ("Documentation built" in log, "docs/blog/posts/a.md:5" in log) == (True, on_serve), log
