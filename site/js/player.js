// Plays the build's recording of the classic game (see recording.py), and notes the steps taken.
const steps = [];
let recording, scene, reply, wasRefused;
let cursor = 0;

const squares = () => all("[data-square]");

function whenRecorded(act) {
  if (!byId("stats")) return parsed.then(() => byId("stats") && whenRecorded(act)); // it comes next
  recording ??= JSON.parse(byId("recording").textContent);
  scene ??= recording.scenes.length - 1;
  act();
}

function show(answer) {
  for (const [selector, member, ...values] of recording.answers[answer].slice(1).map((at) => recording.calls[at])) {
    const node = document.querySelector(selector);
    if (member === "add") node.textContent = +node.textContent + values[0];
    else if (typeof node[member] === "function") node[member](...values);
    else node[member] = values[0];
  }
}

function onShow() {
  const [phase, ...ways] = recording.scenes[scene];
  return { ...recording.phases[phase], ways: ways.map((way) => [recording.answers[way[1]][0], ...way]) };
}

// How many scenes back a step leads, and its answer.
function wayOf(kind, square) {
  const { by, ways, refusals } = onShow();
  const toStart = scene + 1 - recording.scenes.length;
  if (kind === "new-game") return toStart ? [toStart, recording.restart] : [];
  return (kind === by && ways.find(([at]) => at === square)?.slice(1)) || [0, refusals[square]];
}

// Gives whether the step led to another scene.
function step(kind, square) {
  if (kind === "reset-scores") return resetScores();
  const [distance, answer] = wayOf(kind, square);
  if (answer === undefined) return false;
  if (wasRefused) steps.pop(); // only the last refusal is still on show
  steps.push([kind, square]);
  wasRefused = !distance;
  show(answer);
  if (!distance) return false;
  scene -= distance;
  clearTimeout(reply);
  const next = onShow();
  if (next.by === "reply") {
    const [chosen] = next.ways[Math.floor(Math.random() * next.ways.length)];
    reply = setTimeout(() => step("reply", chosen), recording.pause);
  }
  return true;
}

function resetScores() {
  step("new-game", 0);
  steps.push(["reset-scores", 0]);
  for (const count of all("[data-score]")) count.textContent = 0;
}

function point(square) {
  cursor = square;
  squares().forEach((button, at) => (button.tabIndex = at === square ? 0 : -1));
}

for (const [kind, square] of carried.steps) whenRecorded(() => step(kind, square));
