// Takes input during the wait. Moves go to the player. For Python it keeps the last button, the last
// game to open and the last link, each as an action and its values. Choices stay in their fields.
let { opening, press, route, routeAt } = carried;

const entry = () => (Number.isInteger(history.state) ? history.state : null);
let place = entry() ?? 0;
let address = location.href;
history.replaceState(place, "");
history.scrollRestoration = "manual";

const FIELDS = "input:not([type=file]), select, textarea";
const valueOf = (field) => (field.type === "checkbox" && !field.checked ? "" : field.value);
const isTicked = (field) => field.checked && !field.defaultChecked;
const isChanged = (field) => isTicked(field) || field.files?.length || field.selectedOptions?.[0].defaultSelected === false;
const choices = () => all(":is(input, select)[data-action]").filter(isChanged);
const routeOnShow = () => (place === routeAt && route) || null;
const topic = () => routeOnShow()?.[0] === "show-help" && route[1];

function request(control) {
  const { action = control.hash, value } = control.dataset;
  const form = control.matches("form, [data-sends-form]") && control.closest("form");
  const fields = form ? all(FIELDS, form) : control.matches(FIELDS) ? [control] : [];
  return [action, ...(value ? [value] : []), ...fields.map(valueOf)];
}

// A link hides the game, and a choice holds it, since the one on show is no longer the one meant.
function awaited() {
  if (waiting.signal.aborted) return "";
  if (location.hash || (routeOnShow() && !topic())) return "link";
  if (opening || choices().some((field) => field.matches("select, [type=radio]"))) return "choice";
  return press || choices().length ? "press" : carried.isAsked && !failure ? "retry" : "";
}

function showWaiting() {
  const what = (root.dataset.waiting = awaited());
  const { dataset, textContent } = byId("coming");
  const text = what && (failure ? dataset.failed : dataset[what] ?? dataset.control);
  if (text !== textContent) byId("coming").textContent = text;
  keepingFocus(() => (byId("cancel").hidden = what !== "link" && what !== "choice"));
}

function keep(control) {
  if (control?.closest("[data-opens-game]")) opening = request(control);
  else press = control && request(control);
  showWaiting();
}

function putChoicesBack() {
  for (const radio of all("[type=radio]")) radio.checked = radio.defaultChecked;
  for (const option of all("[data-action] > option")) option.selected = option.defaultSelected;
  opening = null;
  keep();
}

function play(kind, square) {
  if (awaited() !== "choice" && step(kind, square)) keep(); // a button was about another position
}

async function showPlace() {
  address = location.href;
  showWaiting();
  if (!byId("end")) await parsed;
  if (!topic()) return byId("help")?.close();
  for (const part of all("#help section")) part.hidden = part.id !== `topic-${topic()}`;
  if (!byId("help").open) byId("help").showModal();
  byId(`help-${topic()}`).focus();
}

showPlace();
parsed.then(() => {
  for (const [at, [value, checked]] of (carried.fields ?? []).entries()) {
    const field = all(FIELDS)[at];
    if (field) Object.assign(field, field.matches("[type=radio], [role=switch]") ? { checked } : { value });
  }
  showWaiting();
});

on("popstate", () => {
  if (entry() !== null) place = entry();
  else if (location.href !== address && ++place === routeAt) route = null; // a pasted link
  history.replaceState(place, "");
  showPlace();
});

let lastClick, isMouse;
on("pointerdown", (event) => (isMouse = event.pointerType === "mouse"));
on("click", (event) => {
  const target = event.target.closest("[data-square], :is(a, button)[data-action], a[href^='#'], #cancel");
  if (!target) return;
  const { square, action } = target.dataset;
  // The second half of a double tap, on what has taken the first one's place.
  const [last, then, x, y] = lastClick ?? [];
  const isNear = event.timeStamp - then < 700 && Math.hypot(event.x - x, event.y - y) < 12;
  if (event.detail && (isMouse ? event.detail > 1 : isNear) && action !== last) return event.preventDefault();
  lastClick = [action, event.timeStamp, event.x, event.y];

  if (square) return whenRecorded(() => (point(+square), play("tap", cursor)));
  if (action === "new-game") return whenRecorded(() => (keep(), play(action, 0)));
  if (action === "reset-scores") return whenRecorded(() => (keep(), step(action), focusBoard()));
  if (action === "show-games") return event.preventDefault(), byId("game").scrollIntoView({ block: "nearest" });
  if (action === "close-help") return byId("help").close();
  if (target.id === "cancel") {
    if (awaited() === "choice") return putChoicesBack();
    if (routeOnShow()) return history.back();
    history.pushState(++place, "", location.href.split("#")[0]); // the link stays, one step back
    route = null;
    return showPlace();
  }
  if (target.matches("button")) return keep(target);
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault(); // leaving for the help's own pages would stop the download
  if (!routeOnShow()) history.pushState((routeAt = ++place), "");
  route = request(target);
  showPlace();
});

on("change", ({ target }) => target.dataset.action && keep());

on("submit", (event) => {
  event.preventDefault();
  keep(event.target);
});

on("close", () => topic() && !byId("help").open && history.back());

on("keydown", (event) => {
  const { square } = event.target.dataset ?? {};
  if (!square || event.altKey) return;
  const key = (!event.shiftKey && event.code.match(/^Digit(\d)$/)?.[1]) || event.key;
  whenRecorded(() => {
    const [kind, at] = recording.keys[square][event.ctrlKey || event.metaKey ? `Ctrl+${key}` : key] ?? [];
    if (kind) event.preventDefault();
    if (kind === "tap") play(kind, at);
    if (kind !== "point") return;
    point(at);
    squares()[at].focus();
  });
});
