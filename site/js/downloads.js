// Fetches and checks the runtime. A file's name holds its hash, so any cached copy will do.
const files = JSON.parse(byId("downloads").textContent);
const { wasm, stdlib, app, ...modules } = files;
const bulk = [wasm, stdlib, app];
const STALL_SECONDS = 15;
const NEARLY_DONE_MS = 400; // enough to keep the line busy while the next request travels
const downloading = new AbortController();
let quietSeconds = 0;

for (const file of bulk) file.bytes = new Promise((arrive) => (file.arrive = arrive));

function showProgress() {
  // Chromium gives no sign when the page's own connection breaks, so only the watchdog can tell.
  if (byId("end")) {
    quietSeconds = 0;
    if (failure === "stalled") recover("loading");
  }
  const sum = (share) => bulk.reduce((total, file) => total + file.sent * share(file), 0);
  // The rest is Python starting.
  byId("progress").value = Math.floor((97 * sum((file) => file.part ?? 0)) / sum(() => 1));
}

async function fetchWhole(file, cache, signal = downloading.signal) {
  const began = performance.now();
  const response = await fetch(file.url, { cache, signal });
  if (!response.ok) throw response;
  // As it arrives, and with what the browser has cached of its code. It is used once it is checked.
  if (file === wasm) file.compiled = WebAssembly.compileStreaming(response.clone()).catch(() => null);
  const bytes = new Uint8Array(file.size);
  const reader = response.body.getReader();
  let length = 0;
  for (let chunk; !(chunk = await reader.read()).done; length += chunk.value.length) {
    bytes.set(chunk.value, length);
    file.part = (length + chunk.value.length) / file.size;
    showProgress();
    if (file.next && (performance.now() - began) * (1 / file.part - 1) < NEARLY_DONE_MS) download(file.next);
  }
  // Given `integrity`, fetch would hold back every byte until the last, and hide the progress.
  const digest = await crypto.subtle?.digest("SHA-256", bytes); // only on HTTPS and localhost
  const hash = digest && `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
  if (length < file.size || (hash && hash !== file.integrity)) throw new Error(`${file.url} is damaged`);
  return bytes;
}

function failToDownload(error) {
  if (downloading.signal.aborted) return;
  console.error(error);
  // A page from the cache may name files that a later deploy has removed.
  return error.status === 404 ? reloadOnce("missing") : fail("download");
}

function download(file) {
  // The second try goes past the cache, which may hold the damaged copy.
  file.request ??= fetchWhole(file, "force-cache")
    .catch(() => fetchWhole(file, "reload"))
    .then(file.arrive, failToDownload);
}

// A page never asks twice for a module that failed, so this mends the cache for the next page.
let mending;
function mendModules() {
  const fetchAll = () => Promise.all(Object.values(modules).map((file) => fetchWhole(file, "reload")));
  mending ??= fetchAll().then(() => reloadOnce("start"), failToDownload);
}

// Without a network, a reload would lead to the browser's error page.
function canReload(isAsked) {
  if (isAsked) { // stalled requests may hold every connection, and only `stop` reaches those for modules
    downloading.abort();
    stop();
  }
  const page = fetch(location.href, { cache: "reload", signal: AbortSignal.timeout(8000) });
  return page.then((response) => response.ok && response.text()).catch(() => false);
}

async function start() {
  if (location.protocol === "file:") return fail("file", null);
  // Counted in ticks, not by the clock, so that a busy or sleeping device is not a stall.
  const watchdog = setInterval(() => ++quietSeconds === STALL_SECONDS && fail("stalled"), 1000);
  // Extensions throw too, and that is none of our business.
  const assets = new URL(".", new URL(app.url, location)).href;
  on("error", (event) => event.filename?.startsWith(assets) && fail("start"));
  on("unhandledrejection", (event) => !mending && event.reason?.stack?.includes(assets) && fail("start"));

  // One after another, in the order of need: each is put to work while the next arrives.
  [wasm.next, stdlib.next] = [stdlib, app];
  download(wasm);
  // Asked for while the page still loads, when a restored tab takes even stale files from the cache.
  for (const { url: href, integrity } of Object.values(modules)) {
    const link = { rel: "modulepreload", href, integrity, onerror: mendModules };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
  await parsed;
  if (!byId("end")) return fail("download");
  await Promise.all([import(modules.start.url).catch(mendModules), ...bulk.map((file) => file.bytes)]);
  clearInterval(watchdog);
  showProgress();
}
