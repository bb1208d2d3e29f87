"use strict";

const FIRST_ROWS = 200; // Laying out thousands of rows would make each keystroke slow.

// Filters and ticks live in the history entry, so that Back and Reload bring them back.
// The controls have autocomplete off, or the browser would restore them behind our back.
const state = history.state ?? {};

function remember() {
  try {
    history.replaceState(state, "");
  } catch {
    // Safari limits how often this may be called. The next change tries again.
  }
}

function setUpFilters(site, saved) {
  const filters = site.querySelector(".filters");
  if (!filters) return;
  const [search, folder, count] = filters.querySelectorAll("input, select, output");
  const more = site.querySelector(".more");
  const rows = [...site.querySelectorAll(".findings tbody tr")].map((row) => ({
    row,
    text: comparable(row.textContent),
  }));

  function show() {
    const terms = comparable(saved.search).split(/\s+/);
    const matching = rows.filter(
      ({ row, text }) =>
        row.dataset.path.startsWith(saved.folder) && terms.every((term) => text.includes(term)),
    );
    const shown = new Set(saved.showsAll ? matching : matching.slice(0, FIRST_ROWS));
    for (const each of rows) each.row.hidden = !shown.has(each);
    count.textContent = `${matching.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")} match`;
    more.hidden = shown.size === matching.length;
    more.textContent = `Show all ${matching.length.toLocaleString("en")}`;
  }

  function update(showsAll) {
    Object.assign(saved, { search: search.value, folder: folder.value, showsAll });
    show();
    remember();
  }

  search.value = saved.search ?? "";
  folder.value = saved.folder ?? "";
  if (folder.selectedIndex < 0) folder.value = ""; // The survey was written again without it.
  filters.addEventListener("input", () => update(false));
  more.addEventListener("click", () => {
    const next = rows.filter(({ row }) => !row.hidden).at(-1).row;
    update(true);
    next.tabIndex = -1; // The button has gone, so the keyboard carries on from here.
    next.focus();
  });
  filters.hidden = false;
  update(saved.showsAll);
}

function comparable(text) {
  return text.normalize().toLowerCase();
}

function setUpTicks(site, saved) {
  const groups = [...site.querySelectorAll(".ticks")];
  const ticks = new Map(saved.ticks);
  const otherNames = site.querySelector(".other-names input");
  if (!otherNames) return;

  function show() {
    const ticked = { names: [], words: [] };
    for (const group of groups) {
      const { word, ordinary } = group.dataset;
      const list = ticks.get(word);
      for (const box of group.querySelectorAll("input")) box.checked = box.value === list;
      if (list) ticked[list].push(...(list === "names" ? [word] : JSON.parse(ordinary)));
    }
    ticked.names.push(...otherNames.value.split(",").map((name) => name.trim()).filter(Boolean));
    for (const line of site.querySelectorAll("[data-list]")) {
      const { list, opening, stated } = line.dataset;
      const items = [...new Set([...JSON.parse(stated), ...ticked[list]])];
      const literals = items.map((item) => JSON.stringify(item)).join(", ");
      if (opening) line.textContent = items.length ? `${opening}[${literals}]\n` : "";
      else line.textContent = `[${literals}]`;
    }
  }

  site.addEventListener("change", ({ target }) => {
    const word = target.closest(".ticks")?.dataset.word;
    if (word === undefined) return;
    if (target.checked) ticks.set(word, target.value);
    else ticks.delete(word);
    saved.ticks = [...ticks];
    show();
    remember();
  });
  otherNames.value = saved.otherNames ?? "";
  otherNames.addEventListener("input", () => {
    saved.otherNames = otherNames.value;
    show();
    remember();
  });
  show();
}

function setUpCopying(button) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const block = button.previousElementSibling;
    try {
      await navigator.clipboard.writeText(block.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(block);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
}

for (const site of document.querySelectorAll(".site")) {
  const saved = (state[site.id] ??= {});
  setUpFilters(site, saved);
  setUpTicks(site, saved);
}
document.querySelectorAll(".copy").forEach(setUpCopying);
addEventListener("hashchange", remember); // A link within the page makes a new entry.
