// The converter's form. The worker does the converting. Text enters the page only as text nodes.
// It is no module, since a module would not run from a file, not even to say so.
"use strict";

{
  const form = document.getElementById("converter-form");
  const fields = form.elements;
  const [status, summary, size, takenFor, result, copied, compared, settings, replaced] =
    ["status", "summary", "size", "taken-for", "result", "copied", "compared", "settings", "replaced"].map((name) =>
      document.getElementById(`converter-${name}`),
    );

  const PATIENCE = 6000; // In milliseconds: how long the worker may be silent before the page says so.
  const STORAGE_KEY = "headingcase-converter";
  const SET_ASIDE_KEY = "headingcase-converter-set-aside";

  let worker;
  let asked; // The newest request, as JSON.
  let newestId = 0;
  let stallTimer;
  let hasFailed = false;
  let replacedText = ""; // What Undo brings back.
  // What the form held before each link that replaced it, the newest last.
  const setAside = stored((storage) => JSON.parse(storage.getItem(SET_ASIDE_KEY))) ?? [];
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
    if (takenFor.textContent !== overview.takenFor) takenFor.textContent = overview.takenFor;
    for (const cell of compared.querySelectorAll("dd")) {
      cell.replaceChildren(...marked(overview.compared[cell.dataset.style]));
    }
    for (const block of settings.querySelectorAll("pre")) {
      block.textContent = overview.settings[block.dataset.file];
    }
  }

  function say(message) {
    if (status.textContent !== message) status.textContent = message;
  }

  function setBusy(isBusy) {
    result.ariaBusy = String(isBusy);
    for (const button of [fields.copy, ...settings.querySelectorAll("button")]) button.disabled = isBusy;
  }

  // A stalled download or runtime raises no error, and may yet go on.
  function awaitWorker() {
    stallTimer ??= setTimeout(() => {
      if (hasFailed) return;
      say("The converter is taking longer than usual. Keep waiting, or check your connection and reload the page.");
    }, PATIENCE);
  }

  function take(answer) {
    clearTimeout(stallTimer);
    stallTimer = undefined;
    if (answer.failure) fail(answer.failure);
    else if (answer.id === newestId) answer.overview ? showOverview(answer.overview) : showChunk(answer);
    if (result.ariaBusy === "true") awaitWorker();
  }

  function fail(cause) {
    console.error(cause);
    const advice =
      location.protocol === "file:"
        ? "It cannot run from a file. Serve the manual with make serve-docs."
        : "Check your connection, and reload the page.";
    hasFailed = true;
    status.className = "problem";
    say(`The converter failed to load. ${advice}`);
  }

  function lineAtCursor() {
    const { value, selectionStart } = fields.text;
    return value.slice(0, selectionStart).split("\n").length;
  }

  function ask() {
    summary.textContent = fields.style.selectedOptions[0].dataset.summary;
    const request = {
      text: fields.text.value,
      line: lineAtCursor(),
      style: fields.style.value,
      names: fields.names.value,
      allCaps: fields.all_caps.checked ? "report" : "allow",
    };
    const json = JSON.stringify(request);
    if (json === asked) return;
    asked = json;
    for (const note of form.querySelectorAll("small[role=status]")) note.textContent = "";
    setBusy(true);
    awaitWorker();
    worker?.postMessage({ id: ++newestId, ...request });
  }

  function changed() {
    ask();
    stored((storage) => storage.setItem(STORAGE_KEY, chosenValues()));
  }

  // The tab's storage brings the text back after any link, Back or Reload. A browser may refuse it.
  function stored(use) {
    try {
      return use(sessionStorage);
    } catch {
      return null;
    }
  }

  function chosenValues() {
    return String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value)));
  }

  // hide_link.js leaves a link's text in the history. It counts once, or Back would undo later edits.
  function takeLink() {
    const link = history.state?.link;
    if (link) history.replaceState(null, "");
    return link;
  }

  function fillIn(values) {
    const chosen = new URLSearchParams(values ?? "");
    if (chosen.has("style") || chosen.has("text")) {
      fields.text.value = chosen.get("text") ?? "";
      fields.names.value = chosen.get("names") ?? "";
      fields.all_caps.checked = chosen.get("all_caps") === "report";
      fields.style.value = chosen.get("style");
      fields.style.selectedIndex = Math.max(fields.style.selectedIndex, 0);
    }
    changed();
  }

  function openLink() {
    const link = takeLink();
    if (!link) return;
    const [own, shared] = [chosenValues(), link].map((values) => new URLSearchParams(values));
    const isLost = (name) => own.has(name) && own.get(name) !== shared.get(name);
    if (isLost("text") || isLost("names")) setAside.push(String(own));
    fillIn(link);
    offerRestoring();
  }

  function offerRestoring() {
    replaced.hidden = !setAside.length;
    stored((storage) => storage.setItem(SET_ASIDE_KEY, JSON.stringify(setAside)));
  }

  async function copy(text, what, note = copied) {
    try {
      await navigator.clipboard.writeText(text);
      note.textContent = `Copied the ${what}.`;
    } catch {
      const box = Object.assign(element("textarea", "", text), { readOnly: true, ariaLabel: what });
      note.replaceChildren(`The browser did not allow it. Copy the ${what} from here:`, box);
      box.focus();
      box.select();
    }
  }

  function setText(text) {
    const before = replacedText || fields.text.value;
    // An example in capitals would otherwise show no change.
    if (text && text === text.toUpperCase()) fields.all_caps.checked = true;
    fields.text.focus();
    fields.text.select();
    // Unlike setting the value, this leaves the keyboard's undo working.
    if (!document.execCommand(text ? "insertText" : "delete", false, text)) fields.text.value = text;
    offerUndo(before);
    changed();
  }

  function offerUndo(text) {
    replacedText = text;
    fields.undo.hidden = !text;
  }

  try {
    worker = new Worker(new URL("worker.js", document.currentScript.src), { type: "module" });
    worker.onerror = (event) => fail(event.message ?? "its script is missing");
    worker.onmessage = ({ data }) => take(data);
  } catch (error) {
    fail(error.message);
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", changed);
  for (const name of ["keyup", "pointerup"]) fields.text.addEventListener(name, ask);
  fields.clear.addEventListener("click", () => setText(""));
  fields.text.addEventListener("input", () => offerUndo(""));
  fields.undo.addEventListener("click", () => {
    fields.text.value = replacedText;
    fields.text.focus();
    offerUndo("");
    changed();
  });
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
  for (const button of settings.querySelectorAll("button")) {
    const block = settings.querySelector(`pre[data-file="${button.dataset.file}"]`);
    button.addEventListener("click", () => copy(block.textContent, "settings", button.nextElementSibling));
  }
  fields.restore.addEventListener("click", () => {
    offerUndo(fields.text.value); // The reader may have edited the link's text.
    fillIn(setAside.pop());
    offerRestoring();
    fields.text.focus();
  });
  addEventListener("hashchange", openLink);
  fillIn(stored((storage) => storage.getItem(STORAGE_KEY)));
  offerRestoring();
  openLink();
}
