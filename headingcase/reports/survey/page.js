"use strict";

const FIRST_ROWS = 200; // Laying out thousands of rows would make each keystroke slow.

// The filters live in the history entry, so that Back and Reload bring them back.
// The controls have autocomplete off, or the browser would restore them behind our back.
const state = history.state ?? {};

function remember() {
  try {
    history.replaceState(state, "");
  } catch {
    // Safari limits how often this may be called. The next change tries again.
  }
}

function comparable(text) {
  return text.normalize().toLowerCase();
}

function setUpFilters(site, saved) {
  const filters = site.querySelector(".filters");
  if (!filters) return;
  const [search, folder, count] = filters.querySelectorAll("input, select, output");
  const lists = [...site.querySelectorAll(".changes")].map((table) => ({
    more: table.nextElementSibling,
    rows: [...table.tBodies[0].rows].map((row) => ({
      row,
      text: comparable(row.querySelector(".now").textContent),
      folders: ["", ...JSON.parse(row.dataset.folders)],
    })),
  }));
  const total = lists.flatMap((list) => list.rows).length;

  function update(showsAll) {
    Object.assign(saved, { search: search.value, folder: folder.value, showsAll });
    const terms = comparable(search.value).split(/\s+/);
    let matches = 0;
    for (const { rows, more } of lists) {
      let own = 0;
      for (const { row, text, folders } of rows) {
        row.hidden = !folders.includes(folder.value) || !terms.every((term) => text.includes(term));
        if (!row.hidden) own += 1;
        row.classList.toggle("print-only", !showsAll && own > FIRST_ROWS);
      }
      more.hidden = showsAll || own <= FIRST_ROWS;
      more.textContent = `Show all ${own.toLocaleString("en")}`;
      matches += own;
    }
    count.textContent = `${matches.toLocaleString("en")} of ${total.toLocaleString("en")} match`;
    remember();
  }

  for (const { more } of lists) {
    more.addEventListener("click", () => {
      const next = more.previousElementSibling.querySelector(".print-only:not([hidden])");
      update(true);
      next.tabIndex = -1; // The button has gone, so the keyboard carries on from here.
      next.focus();
    });
  }
  search.value = saved.search ?? "";
  folder.value = saved.folder ?? "";
  if (folder.selectedIndex < 0) folder.value = ""; // The survey was written again without it.
  filters.addEventListener("input", () => update(false));
  filters.hidden = false;
  update(saved.showsAll);
}

for (const site of document.querySelectorAll(".site")) setUpFilters(site, (state[site.id] ??= {}));
addEventListener("hashchange", remember); // A link within the page makes a new entry.
addEventListener("beforeprint", () => {
  for (const each of document.querySelectorAll("details")) each.open = true;
});
