"""Material's blog: a post's URL is made from its title."""

from headingcase.sites.mkdocs.draft import Draft, Options
from headingcase.sites.mkdocs.markdown_extensions import slugs_keep_case
from headingcase.sites.values import text_of


def apply(options: Options, draft: Draft) -> None:
    has_slug = "{slug}" in (text_of(options.get("post_url_format")) or "{slug}")
    if has_slug and slugs_keep_case(options.get("post_slugify")):
        blog = text_of(options.get("blog_dir")) or "blog"
        posts = (text_of(options.get("post_dir")) or "{blog}/posts").replace("{blog}", blog)
        draft.titles_in_urls.append(draft.source / posts)
