// The converter's form. The worker does the converting. Text enters the page only as text nodes.
// It is no module, since a module would not run from a file, not even to say so.
"use strict";

{
  const form = document.getElementById("converter-form");
  const fields = form.elements;
  const [status, summary, size, result, copied, compared, settings] =
    ["status", "summary", "size", "result", "copied", "compared", "settings"].map((name) =>
      document.getElementById(`converter-${name}`),
    );

  const PAUSE_BEFORE_SAVING = 300; // In milliseconds. Browsers limit how often the history may change.

  let worker;
  let asked; // The newest request, as JSON.
  let newestId = 0;
  let saving;
  const chunks = []; // Each holds some lines of the result, and the element that shows them.

  function element(tag, className, ...content) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...content);
    return made;
  }

  function marked(parts) {
    return parts.map(({ text, reason }) =>
      reason ? Object.assign(element("mark", "", text), { title: reason }) : text,
    );
  }

  function lineElement({ parts, problem }) {
    const reasons = parts
      .filter((part) => part.reason)
      .map(({ was, text, reason }) => element("span", "", `${was} → ${text}: ${reason}`));
    if (problem) reasons.push(element("span", "problem", `Left as it is: ${problem}`));
    return element("div", "line", element("div", "text", ...marked(parts)), element("small", "", ...reasons));
  }

  function showChunk({ index, chunks: count, lines }) {
    const json = JSON.stringify(lines);
    chunks[index] ??= { shown: result.appendChild(element("div", "chunk")) };
    if (chunks[index].json !== json) {
      Object.assign(chunks[index], { json, lines });
      chunks[index].shown.replaceChildren(...lines.map(lineElement));
    }
    for (const { shown } of chunks.splice(count)) shown.remove();
    const isDone = index + 1 === count;
    say(isDone ? "Ready." : "Converting…");
    setBusy(!isDone);
  }

  function showOverview(overview) {
    size.textContent = overview.size;
    for (const cell of compared.querySelectorAll("dd")) {
      cell.replaceChildren(...marked(overview.compared[cell.dataset.style].parts));
    }
    const blocks = settings.lastElementChild;
    overview.settings.forEach((text, index) => {
      const block = blocks.children[index] ?? blocks.appendChild(element("pre", ""));
      block.tabIndex = 0;
      block.textContent = text;
    });
  }

  function say(message) {
    if (status.textContent !== message) status.textContent = message;
  }

  function setBusy(isBusy) {
    result.ariaBusy = String(isBusy);
    fields.copy.disabled = isBusy;
  }

  function fail(cause) {
    const advice =
      location.protocol === "file:"
        ? "It cannot run from a file. Serve the manual with make serve-docs."
        : "Check your connection, and reload the page.";
    status.className = "problem";
    say(`The converter failed to load: ${cause}. ${advice}`);
  }

  function lineAtCursor() {
    const { value, selectionStart } = fields.text;
    const lines = value.split("\n");
    const own = lines[value.slice(0, selectionStart).split("\n").length - 1];
    return own.trim() ? own : (lines.findLast((line) => line.trim()) ?? "");
  }

  function ask() {
    summary.textContent = fields.style.selectedOptions[0].dataset.summary;
    const request = {
      text: fields.text.value,
      line: lineAtCursor(),
      style: fields.style.value,
      names: fields.names.value.split(/[,;"“”]/).map((name) => name.trim()).filter(Boolean),
      allCaps: fields.all_caps.checked ? "report" : "allow",
    };
    const json = JSON.stringify(request);
    if (json === asked) return;
    asked = json;
    copied.textContent = "";
    setBusy(true);
    worker?.postMessage({ id: ++newestId, ...request });
  }

  function changed() {
    ask();
    clearTimeout(saving);
    saving = setTimeout(saveInHistory, PAUSE_BEFORE_SAVING);
  }

  function chosenValues() {
    return String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value)));
  }

  // Back and Reload bring it back from there.
  function saveInHistory() {
    history.replaceState({ chosen: chosenValues() }, "");
  }

  function takeFromHistory() {
    const chosen = new URLSearchParams(history.state?.chosen);
    if (chosen.has("style") || chosen.has("text")) {
      fields.text.value = chosen.get("text") ?? "";
      fields.names.value = chosen.get("names") ?? "";
      fields.all_caps.checked = chosen.get("all_caps") === "report";
      fields.style.value = chosen.get("style");
      fields.style.selectedIndex = Math.max(fields.style.selectedIndex, 0);
    }
    ask();
  }

  async function copy(text, what) {
    try {
      await navigator.clipboard.writeText(text);
      copied.textContent = `Copied the ${what}.`;
    } catch {
      const box = Object.assign(element("textarea", "", text), { readOnly: true, ariaLabel: what });
      copied.replaceChildren(`The browser did not allow it. Copy the ${what} from here:`, box);
      box.focus();
      box.select();
    }
  }

  function setText(text) {
    fields.text.value = text;
    // An example in capitals would otherwise show no change.
    if (text && text === text.toUpperCase()) fields.all_caps.checked = true;
    fields.text.focus();
    changed();
  }

  try {
    worker = new Worker(new URL("worker.js", document.currentScript.src), { type: "module" });
    worker.onerror = (event) => fail(event.message ?? "its script is missing");
    worker.onmessage = ({ data }) => {
      if (data.failure) fail(data.failure);
      else if (data.id === newestId) data.overview ? showOverview(data.overview) : showChunk(data);
    };
  } catch (error) {
    fail(error.message);
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", changed);
  for (const name of ["keyup", "pointerup"]) fields.text.addEventListener(name, ask);
  fields.clear.addEventListener("click", () => setText(""));
  fields.copy.addEventListener("click", () => {
    const lines = chunks.flatMap((chunk) => chunk.lines);
    copy(lines.map(({ parts }) => parts.map((part) => part.text).join("")).join("\n"), "result");
  });
  fields.link.addEventListener("click", () => {
    copy(new URL(`#${chosenValues()}`, location.href).href, "link");
  });
  for (const button of form.querySelectorAll("[data-example]")) {
    button.addEventListener("click", () => setText(button.dataset.example));
  }
  addEventListener("hashchange", takeFromHistory);
  takeFromHistory();
}
