// Covers the wait for Python. The build joins the parts below into one inline script.
"use strict";
window.startup = (() => {
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const waiting = new AbortController(); // ends this script's listeners when Python takes over
  const on = (name, listener) => addEventListener(name, listener, { capture: true, signal: waiting.signal });
  const parsed = new Promise((resolve) => document.addEventListener("readystatechange", resolve));
  const { fetch } = window; // start.js lends that name to Pyodide for a while

  // PyScript opens IndexedDB whatever its settings. This stand-in answers it and stores nothing.
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { close() {}, transaction: () => ({ objectStore: () => store }) };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });

{% include "js/failures.js" +%}
{% include "js/embedded.js" if is_copy else "js/downloads.js" +%}
{% include "js/player.js" +%}
{% include "js/pending.js" +%}

  function handOver() {
    waiting.abort();
    clearTimeout(reply);
    recover("ready");
    restoreFocus();
    for (const file of Object.values(files)) file.bytes = file.arrive = null;
    const requests = [...choices().map(request), opening, press].filter(Boolean);
    return { steps: [...steps.splice(0), ["point", cursor]], requests, route: routeOnShow() ?? [] };
  }

  const canInflate = () => {
    try {
      return new DecompressionStream("deflate-raw");
    } catch {
      return false;
    }
  };
  if (typeof WebAssembly !== "object") fail("wasm", null);
  else if (!canInflate()) fail("old", null);
  else start();
  return { files, failToStart: () => fail("start"), failInPlay, handOver{{ '' if is_copy else ', fetchWhole' }} };
})();
