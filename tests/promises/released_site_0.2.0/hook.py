def on_page_markdown(markdown, page, **_):
    return markdown + "\n## Made By The Hook\n" * (page.file.src_uri == "index.md")
