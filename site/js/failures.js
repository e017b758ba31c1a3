// Failures, and the ways out of them. Their words are the notice's data attributes.
let failure = "";

function fail(kind, retry = tryAgain, cause = "") {
  if (failure && failure !== "stalled") return;
  failure = kind;
  root.dataset.state = "failed";
  byId("alert").textContent = byId("notice").dataset[kind].replace("{cause}", cause);
  byId("retry").onclick = retry;
  keepingFocus(() => (byId("retry").hidden = !retry));
  showNotice();
  parsed.then(showNotice);
  showWaiting();
}

// The first game goes on through a failure, so until Python comes the notice stands under its board.
function showNotice() {
  const notice = byId("notice");
  const next = (failure && !waiting.signal.aborted && byId("stepper")) || byId("coming").parentNode;
  if (notice.nextElementSibling !== next) next.before(notice);
  if (failure) notice.scrollIntoView({ block: "nearest" });
}

function recover(state) {
  if (failure) byId("alert").textContent = "";
  failure = "";
  root.dataset.state = state;
  keepingFocus(() => (byId("retry").hidden = true));
  showNotice();
  showWaiting();
}

// If a change hides the control that has the focus, the board takes it.
function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (focused?.hidden) focusBoard();
}

const focusBoard = () => (all("[data-screen]:not([hidden]) .board [tabindex='0']")[0] ?? byId("title")).focus();

// A reload that was asked for by keyboard would leave the focus nowhere.
const restoreFocus = () => carried.isByKey && document.activeElement === document.body && focusBoard();
parsed.then(restoreFocus);

// If carrying on fails again at once, only a reload can help.
let lastResumed = -Infinity;
function failInPlay(cause, resume) {
  if (performance.now() - lastResumed < 3000) return fail("broken", tryAgain, cause);
  const carryOn = (event) => {
    lastResumed = performance.now();
    recover("ready");
    resume(event);
  };
  fail("error", carryOn, cause);
}

// The window's name carries play and input over a reload of our own, and is wiped on arrival.
const carried = name.startsWith("ttt:") ? JSON.parse(name.slice(4)) : { steps: [] };
if (name.startsWith("ttt:")) name = "";

async function reload(isAsked) {
  const isByKey = byId("retry").matches(":focus-visible");
  if (!(await canReload(isAsked)) || root.dataset.state === "ready") return false;
  const fields = all(FIELDS).map((field) => [field.value, field.checked]);
  name = `ttt:${JSON.stringify(waiting.signal.aborted ? { steps, isByKey } : { steps, fields, opening, press, route, routeAt, isAsked, isByKey })}`;
  location.reload();
  return true;
}

async function tryAgain() {
  byId("alert").textContent = byId("coming").dataset.retry;
  const [hasBegun] = await Promise.all([reload(true), new Promise((seen) => setTimeout(seen, 500))]);
  if (!hasBegun && failure) byId("alert").textContent = byId("notice").dataset.offline;
}

async function reloadOnce(otherwise) {
  if (carried.isAsked === false || !(await reload(false))) fail(otherwise);
}
