"use strict";

const FIRST_ROWS = 25; // Thousands of rows would bury the next list, and slow down typing.
// Scripts without case may have no spaces either, so their letters do not join a word.
const WORD_CHARACTER = String.raw`[\p{LC}\p{M}\p{N}]`;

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
  return text.normalize().toLowerCase().replaceAll("’", "'");
}

function thousands(number) {
  return number.toLocaleString("en");
}

// A pattern that finds "api" in "the API's keys" but not in "rapid", and ".net" in "ASP.NET".
function wholeWord(term) {
  const notInsideAWord = `(?!(?<=${WORD_CHARACTER})${WORD_CHARACTER})`;
  const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(notInsideAWord + literal + notInsideAWord, "u");
}

function describeFilter(words, folder) {
  const conditions = [words && `with “${words}”`, folder && `in ${folder}`].filter(Boolean);
  return conditions.length ? `Showing only headings ${conditions.join(" ")}` : "";
}

function setUpFilters(site, saved) {
  const filters = site.querySelector(".filters");
  if (!filters) return;
  const [search, folder] = filters.querySelectorAll("input, select");
  const lists = [...site.querySelectorAll(".changes")].map((table) => ({
    table,
    matching: table.parentElement.querySelector(".matching"),
    more: table.nextElementSibling,
    rows: [...table.tBodies[0].rows].map((row) => ({
      row,
      text: comparable(row.querySelector(".now").textContent),
      folders: ["", ...JSON.parse(row.dataset.folders)],
    })),
  }));

  function update(expanded) {
    Object.assign(saved, { search: search.value, folder: folder.value, expanded });
    const patterns = comparable(search.value).split(/\s+/).filter(Boolean).map(wholeWord);
    const description = describeFilter(search.value.trim(), folder.value);
    const foundIn = new Map();
    for (const [index, { table, matching, more, rows }] of lists.entries()) {
      const limit = expanded.includes(index) ? Infinity : FIRST_ROWS;
      let count = 0;
      for (const { row, text, folders } of rows) {
        const isFound = patterns.every((pattern) => pattern.test(text));
        if (isFound) for (const each of folders) foundIn.set(each, (foundIn.get(each) ?? 0) + 1);
        row.hidden = !isFound || !folders.includes(folder.value);
        if (!row.hidden) count += 1;
        row.classList.toggle("print-only", count > limit);
      }
      table.hidden = count === 0;
      matching.textContent = description && `${thousands(count)} of `;
      more.hidden = count <= limit;
      more.textContent = `Show all ${thousands(count)}`;
    }
    for (const option of folder.options) {
      option.textContent = `${option.value || "All"} (${thousands(foundIn.get(option.value) ?? 0)})`;
    }
    site.querySelector("output").textContent = description;
    remember();
  }

  for (const [index, { table, more }] of lists.entries()) {
    more.addEventListener("click", () => {
      const next = table.querySelector(".print-only:not([hidden])");
      update([...saved.expanded, index]);
      next.tabIndex = -1; // The button has gone, so the keyboard carries on from here.
      next.focus();
    });
  }
  search.value = saved.search ?? "";
  folder.value = saved.folder ?? "";
  if (folder.selectedIndex < 0) folder.value = ""; // The survey was written again without it.
  filters.addEventListener("input", () => update([]));
  filters.hidden = false;
  update(saved.expanded ?? []);
}

for (const site of document.querySelectorAll(".site")) setUpFilters(site, (state[site.id] ??= {}));
addEventListener("hashchange", remember); // A link within the page makes a new entry.
addEventListener("beforeprint", () => {
  for (const each of document.querySelectorAll("details")) each.open = true;
});
