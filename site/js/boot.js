// Covers the wait for Python: downloads the runtime, takes a first move, and reports failures.
"use strict";
window.startup = (() => {
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const files = JSON.parse(byId("downloads").textContent);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const waiting = new AbortController(); // ends this script's listeners when Python takes over
  const on = (name, listener) => addEventListener(name, listener, { signal: waiting.signal });
  const { fetch } = window; // start.js lends that name to Pyodide for a while
  const STALL_SECONDS = 15;
  const NEARLY_DONE_BYTES = 120_000; // enough to keep the line busy while the next request travels
  let firstSquare = -1;
  let quietSeconds = 0;

  // PyScript opens IndexedDB whatever its settings. This stand-in answers it and stores nothing.
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { close() {}, transaction: () => ({ objectStore: () => store }) };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });

  // --- Failure

  async function fail(message, retry = () => location.reload()) {
    if (root.dataset.state === "failed") return;
    root.dataset.state = "failed";
    await parsed;
    byId("alert").textContent = message;
    byId("retry").hidden = !retry;
    byId("retry").onclick = retry;
    byId("notice").scrollIntoView({ block: "nearest" });
  }

  function recover() {
    if (root.dataset.state === "failed") byId("alert").textContent = "";
    root.dataset.state = "ready";
    byId("retry").hidden = true;
  }

  // If carrying on fails again at once, only a reload can help.
  let lastResumed = -Infinity;
  function failInPlay(cause, resume) {
    if (performance.now() - lastResumed < 3000) {
      return fail(`Something went wrong (${cause}). Try again starts a fresh game.`);
    }
    fail(`Something went wrong (${cause}). Your game is still here.`, (event) => {
      lastResumed = performance.now();
      recover();
      resume(event);
    });
  }

  const failToStart = () => fail("The game could not start in this browser.");

  // --- Downloads

  const total = Object.values(files).reduce((sum, file) => sum + file.sent, 0);

  for (const file of Object.values(files)) file.bytes = new Promise((arrive) => (file.arrive = arrive));

  function showProgress() {
    quietSeconds = 0;
    const done = Object.values(files).reduce((sum, file) => sum + file.sent * (file.part ?? 0), 0);
    const bar = byId("progress");
    if (bar) bar.value = Math.floor((97 * done) / total); // the rest is Python starting
  }

  async function fetchWhole(file, cache) {
    const response = await fetch(file.url, { cache });
    if (!response.ok) throw new Error(`error ${response.status}`);
    const bytes = new Uint8Array(file.size);
    const reader = response.body.getReader();
    let length = 0;
    for (let chunk; !(chunk = await reader.read()).done; length += chunk.value.length) {
      if (length + chunk.value.length > file.size) throw new Error("wrong contents");
      bytes.set(chunk.value, length);
      file.part = (length + chunk.value.length) / file.size;
      showProgress();
      if (file.next && file.sent * (1 - file.part) < NEARLY_DONE_BYTES) download(file.next);
    }
    if (length < file.size) throw new Error("cut short");
    return bytes;
  }

  function download(file) {
    // The second try goes past the cache, which may hold the damaged copy.
    file.request ??= fetchWhole(file, "default")
      .catch(() => fetchWhole(file, "reload"))
      .then(file.arrive, (error) => {
        const cause = error instanceof TypeError ? "connection lost" : error.message;
        const name = file.url.split("/").pop();
        fail(`Part of the game did not download (${name}: ${cause}). Check your connection.`);
      });
    return file.bytes;
  }

  async function start() {
    // Counted in ticks, not by the clock, so that a busy or sleeping device is not a stall.
    const watchdog = setInterval(() => {
      if (++quietSeconds < STALL_SECONDS) return;
      fail("The download has stalled. Check your connection.");
    }, 1000);
    waiting.signal.onabort = () => clearInterval(watchdog);
    on("error", failToStart);
    on("unhandledrejection", failToStart);

    // One after another, in the order of need: each is put to work while the next arrives.
    const { wasm, stdlib, app, ...scripts } = files;
    [wasm.next, stdlib.next] = [stdlib, app];
    download(wasm);
    await Promise.all([parsed, ...Object.values(scripts).map(download)]); // into the browser's cache
    if (!byId("stats")) return fail("This page was cut short. Check your connection.");
    for (const { url: href } of Object.values(scripts)) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
    }
    await import(files.start.url);
  }

  // --- Input before Python arrives

  const squares = () => [...document.querySelectorAll("#board button")];

  function markFirstMove(button) {
    if (!button || firstSquare >= 0 || location.hash || root.dataset.state !== "loading") return;
    firstSquare = squares().indexOf(button);
    button.dataset.mark = "X";
    button.setAttribute("aria-label", button.getAttribute("aria-label").replace("empty", "X"));
  }

  // The way through the history so far, for Python to retrace: after the entry `first`, the link
  // that was followed or the fragment that was pasted to make each entry.
  const entry = () => (Number.isInteger(history.state) ? history.state : null);
  let place = entry() ?? 0;
  let first = place;
  let address = location.href;
  const fragment = location.hash.slice(1);
  const trail = [];
  history.replaceState(place, "");
  history.scrollRestoration = "manual";

  const topicOf = (way) => (way?.dataset?.action === "show-help" ? way.dataset.value : null);
  const wayTo = (index) => trail[index - first - 1];

  function goOn(way) {
    first = Math.min(first, place);
    while (trail.length < place - first) trail.push(""); // entries from before a reload
    trail.splice(place++ - first, Infinity, way);
  }

  function showPlace() {
    address = location.href;
    const topic = topicOf(wayTo(place));
    byId("coming").textContent = wayTo(place) && !topic ? byId("coming").dataset.text : "";
    if (!topic) return byId("help").close();
    for (const part of document.querySelectorAll("#help section")) part.hidden = part.id !== `topic-${topic}`;
    if (!byId("help").open) byId("help").showModal();
    byId(`help-${topic}`).focus();
  }

  on("popstate", () => {
    if (entry() !== null) place = entry();
    else if (location.href !== address) goOn(location.hash.slice(1));
    history.replaceState(place, "");
    showPlace();
  });

  on("click", (event) => {
    markFirstMove(event.target.closest("#board button"));
    if (event.target.closest("[data-action=close-help]")) byId("help").close();
    const link = event.target.closest("a[data-action], a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault(); // leaving for the help's own pages would stop the download
    if (topicOf(link) && topicOf(link) === topicOf(wayTo(place))) return;
    goOn(link);
    history.pushState(place, "");
    showPlace();
  });

  function leaveHelp() {
    let steps = 0;
    while (topicOf(wayTo(place - steps))) steps++;
    if (steps && !byId("help").open) history.go(-steps);
  }
  addEventListener("close", leaveHelp, { capture: true, signal: waiting.signal });

  on("keydown", (event) => {
    const at = squares().indexOf(event.target);
    if (at < 0 || event.altKey) return;
    const [row, column, far] = [at - (at % 3), at % 3, event.ctrlKey || event.metaKey];
    if (/^[1-9]$/.test(event.key) && !far) markFirstMove(squares()[event.key - 1]);
    const target = {
      ArrowUp: Math.max(row - 3, 0) + column,
      ArrowDown: Math.min(row + 3, 6) + column,
      ArrowLeft: Math.max(at - 1, row),
      ArrowRight: Math.min(at + 1, row + 2),
      Home: far ? 0 : row,
      End: far ? 8 : row + 2,
    }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    squares()[target].focus();
  });

  parsed.then(() => {
    // Some browsers carry a control's state over a reload.
    for (const fields of document.querySelectorAll("fieldset")) fields.disabled = true;
  });

  function handOver() {
    waiting.abort();
    recover();
    for (const file of Object.values(files)) file.bytes = file.arrive = null;
    for (const fields of document.querySelectorAll("fieldset")) fields.disabled = false;
    byId("coming").textContent = "";
    const focused = squares().indexOf(document.activeElement);
    return { square: firstSquare, focused, first, fragment, trail };
  }

  if (location.protocol === "file:") {
    fail("The game cannot run from a file. It needs a web server: run “ttt-site serve”.", null);
  } else if (typeof WebAssembly !== "object") {
    fail("The game needs WebAssembly, which is missing or switched off in this browser.", null);
  } else {
    start().catch(failToStart);
  }
  return { bytesOf: (name) => files[name].bytes, failToStart, failInPlay, handOver };
})();
