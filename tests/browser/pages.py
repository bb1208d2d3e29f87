"""What both pages' tests need."""

import os

import pytest

DESKTOP = {"viewport": {"width": 1200, "height": 800}, "color_scheme": "light"}
PHONE = {"viewport": {"width": 320, "height": 640}, "color_scheme": "dark"}

_SPLIT_WORDS = """(root) => {
  const found = [], texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/[\\p{L}\\d.:]+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) found.push(word[0]);
    }
  }
  return found;
}"""
# The lowest contrast of any text with its background, as WCAG defines it.
_CONTRAST = """(root) => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (colours) => {
    for (const colour of ["white", ...colours]) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((v) =>
      v <= 10 ? v / 3294 : ((v / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (e) => (e ? [...behind(e.parentElement), getComputedStyle(e).backgroundColor] : []);
  const ratios = [...root.querySelectorAll("*")]
    .filter((e) => e.checkVisibility() && [...e.childNodes].some((n) => n.data?.trim()))
    .map((e) => luminance([getComputedStyle(e).color]) / luminance(behind(e)));
  return { lowest: Math.min(...ratios.map((r) => Math.max(r, 1 / r))), isDark: luminance(behind(root)) < 0.2 };
}"""


def lacks(what):
    if os.environ.get("REQUIRE_BROWSER"):
        pytest.fail(f"REQUIRE_BROWSER is set, and this needs {what}")
    pytest.skip(f"needs {what}")


class Tab:
    """A page, with all that it has asked for and all that has gone wrong in it."""

    def __init__(self, browser, screen):
        self.screen = screen
        self.context = browser.new_context(
            **screen, permissions=["clipboard-read", "clipboard-write"]
        )
        self.page, self.requests, self.errors = self.context.new_page(), [], []
        self.context.on("request", lambda request: self.requests.append(request))
        for event in ("dialog", "pageerror"):
            self.page.on(event, lambda each: self.errors.append(each))

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def tab_to(self, selector):
        """By the Tab key alone, and with the focus in plain sight."""
        for _ in range(200):
            self.page.keyboard.press("Tab")
            if self.page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                assert (
                    self.page.evaluate("getComputedStyle(document.activeElement).outlineStyle")
                    == "solid"
                )
                return
        pytest.fail(f"the keyboard does not reach {selector}")

    def assert_readable(self, selector):
        root = self.page.locator(selector)
        root.evaluate(
            "(root) => root.querySelectorAll('details').forEach((each) => each.open = true)"
        )
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.screen["viewport"]["width"]
        split = root.evaluate(_SPLIT_WORDS)
        assert not split, split
        contrast = root.evaluate(_CONTRAST)
        assert contrast["lowest"] >= 4.5
        assert contrast["isDark"] == (self.screen["color_scheme"] == "dark")
