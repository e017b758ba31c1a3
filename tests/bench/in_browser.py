"""The built page in Chromium: responsiveness, strength and endurance."""

import time
from contextlib import contextmanager
from random import Random

from playwright.sync_api import sync_playwright

from bench.connect_four import START, defence, tricky_positions
from bench.report import row
from support.chromium import launch
from support.hosting import hosted
from support.visit import Visit
from ttt.game.catalogue import GAMES
from ttt.puzzles.catalogue import puzzles
from ttt.textbook.number_tree import at_random
from ttt_site.pages import make_site

ENDGAME = f"reversi&moves={puzzles()['722'].moves[:-8]}"
WATCH = """
window.longTasks = [];
new PerformanceObserver(list => longTasks.push(...list.getEntries().map(task => task.duration)))
    .observe({type: "longtask"});
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...parts) => {
    const loaded = await instantiate(...parts);
    const { exports } = loaded.instance ?? loaded;
    if (!exports.mallinfo) return loaded;
    const memory = exports.memory ?? parts[1].env.memory;
    // The heap only ever grows, a fifth at a time, so its size says little. malloc knows its use.
    window.pythonBytes = () => {
        const report = exports.malloc(40);
        exports.mallinfo(report);
        const inUse = new Uint32Array(memory.buffer, report, 10)[7];
        exports.free(report);
        return inUse;
    };
    return loaded;
};"""
# Skips the pause before a reply, so that thousands of games take minutes.
NO_PAUSES = (
    "const later = setTimeout; window.setTimeout = (act, ms) => later(act, ms < 400 ? 0 : ms);"
)
HELPERS = """
let seed = 1;
const pick = items => items[(seed = seed * 48271 % 2147483647) % items.length];
const all = selector => [...document.querySelectorAll(selector)];
const turn = () => all("[role=grid]")[0].dataset.turn;
const breathe = () => new Promise(resume => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => { port1.close(); resume(); };
    port2.postMessage(0);
});"""
PLAY_GAMES = (
    "async count => {"
    + HELPERS
    + """
    while (count--) {
        while (turn() !== "over") {
            if (turn() === "human") pick(all("#board [data-mark='']")).click();
            await breathe();
        }
        all("[data-action=new-game]")[0].click();
    }
}"""
)
MONKEY = (
    "async count => {"
    + HELPERS
    + """
    const keys = "ArrowUp ArrowDown ArrowLeft ArrowRight Home End Enter 0 1 5 9 x".split(" ");
    const kinds = [".board button, .node", ".board button, .tree", "select"];
    kinds.push("button, input:not([type=file]), #lab-link, #puzzles-link");
    all("details").forEach(panel => panel.open = true);
    while (count--) {
        const kind = pick(kinds);
        const target = pick(all(kind).filter(part => part.checkVisibility()));
        if (target.tagName === "SELECT") {
            if (pick([1, 0, 0, 0, 0])) target.value = pick([...target.options]).value;
            target.dispatchEvent(new Event("change", {bubbles: true}));
        } else if (kind.includes(".tree")) {
            target.dispatchEvent(new KeyboardEvent("keydown", {key: pick(keys), bubbles: true}));
        } else {
            target.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}));
        }
        await breathe();
    }
}"""
)
# What browsers do to a hidden tab: no frames, and timers once a second.
BACKGROUND = """const later = setTimeout; window.requestAnimationFrame = () => 0;
window.setTimeout = (act, ms) => later(act, Math.max(ms ?? 0, 1000));"""


@contextmanager
def opened(script=""):
    with sync_playwright() as playwright, hosted(make_site()) as server:
        game = Visit(launch(playwright).new_page(), server.url, script=WATCH + script)
        game.open("")
        time.sleep(1)  # until then, Chromium is still compiling Python on the other core
        yield game


def last_column(game):
    return str(int(game.page.locator("[data-notes~=last]").get_attribute("data-square")) % 7 + 1)


def long_tasks():
    # Waits are sleeps here: Playwright's own polling would add tasks to the page.
    with opened() as game:
        click = "selector => document.querySelector(selector).click()"
        game.page.evaluate(
            "document.querySelectorAll('details').forEach(panel => panel.open = true)"
        )
        time.sleep(0.2)
        game.page.evaluate("longTasks.length = 0")
        replies, tasks, others = 0, [], []
        third_row = "#board [role=row]:nth-child(3) [data-mark='']"
        marked = ("ultimate", "reversi")
        for name in reversed(GAMES):
            game.page.evaluate(click, f"#game [value='{name}']")
            time.sleep(0.3)
        game.paste_link("game=20x20k5")
        for name in GAMES:
            for opponent in ("hard", "best", "mcts"):
                game.paste_link(f"game={name}&opponent={opponent}")
                time.sleep(0.2)
                others += game.page.evaluate("longTasks.splice(0)")
                for _ in range(2):
                    game.page.evaluate(click, "[data-open]" if name in marked else third_row)
                    time.sleep(1.2)
                    replies += game.page.evaluate("!document.querySelector('[data-turn=computer]')")
                tasks += game.page.evaluate("longTasks.splice(0)")
        row(
            "Replies within 1.2 s, in the page",
            f"{replies} of {6 * len(GAMES)}",
            "all",
            replies == 6 * len(GAMES),
        )
        row(
            "Tasks over 50 ms from a move to its reply",
            f"{len(tasks)} {tasks or ''}",
            "none",
            not tasks,
        )
        for number in (1, 60, 150, 280, 400, 722):
            game.paste_link(f"puzzle={number}")
            for control in ("#puzzle-board [data-mark='']", "[data-action=show-solution]"):
                game.page.evaluate(click, control)
                time.sleep(2)
        for link in ("gomoku&moves=h8i9", "ultimate&moves=f6h8e6e8d6b8", ENDGAME):
            game.paste_link(f"opponent=mcts&game={link}")
            for action in ("show-help", "close-help", "hint", *["show-values"] * 2, "review"):
                game.page.evaluate(click, f"[data-action={action}]")
                time.sleep(3)
        for control in ("#lab-link", "[data-action=compare]", "[data-action=rush]"):
            game.page.evaluate(click, control)
            time.sleep(3)
        game.paste_link(f"tree={at_random(2, 6, Random(1))}")
        for control in ("#trees-step", "#trees [data-action=rush]", "[data-action=random-tree]"):
            time.sleep(1)
            game.page.evaluate(click, control)
        for search in ("minimax&depth=5&order=best", "mcts"):
            game.paste_link(f"game=connect4&moves=4453&lab={search}")
            time.sleep(1)
            game.page.evaluate(click, "[data-action=rush]")
            time.sleep(3)
        others += game.page.evaluate("longTasks.splice(0)")
        figure = f"{len(others)} {others or ''}"
        row(
            "Tasks over 50 ms in opening boards, puzzles, coach and lab", figure, "none", not others
        )


def strength(games=10):
    with opened() as game:
        rng, wins = Random(2), 0
        for _ in range(games):
            game.paste_link("game=connect4&opponent=best&side=O")
            position = START
            while not position.outcome:
                if position.turn == "O":
                    move = defence(position, rng)
                    game.squares.nth(int(move) - 1).press(move)
                else:
                    game.await_reply()
                    move = last_column(game)
                position = position.play(move)
            wins += position.outcome == "X"
            game.press("New game")
        row(
            "In the page: Connect Four as X, against BitBully",
            f"{wins} of {games} won",
            "all",
            wins == games,
        )

        cases, kept = tricky_positions(102, seed=2027), 0
        for position, keeping in cases.items():
            game.paste_link(
                f"game=connect4&opponent=best&moves={position}&side={'XO'[position.turn == 'X']}"
            )
            game.await_reply()
            kept += last_column(game) in keeping
        row("In the page: moves that keep the value", f"{kept / len(cases):.1%} of {len(cases)}")


def endurance():
    with opened(NO_PAUSES) as game:
        devtools = game.page.context.new_cdp_session(game.page)

        def megabytes():
            devtools.send("HeapProfiler.collectGarbage")
            script = devtools.send("Runtime.getHeapUsage")["usedSize"]
            return (script + game.page.evaluate("pythonBytes()")) / 1e6

        large = [
            "connect4&opponent=best",
            "gomoku&opponent=best",
            "5x5&opponent=best",
            "connect4&opponent=mcts",
            "gomoku&opponent=mcts",
        ]
        for name, links, each in (
            ("2,000 classic", ["classic"], 400),
            ("50 large-board", large, 2),
        ):
            sizes = []
            for _ in range(5):
                for link in links:
                    game.paste_link(f"game={link}")
                    game.page.evaluate(PLAY_GAMES, each)
                sizes.append(megabytes())
            figure = ", ".join(f"{size:.1f}" for size in sizes) + " MB after each fifth"
            row(
                f"{name} games in one tab", figure, "flat: within 5%", max(sizes) <= 1.05 * sizes[0]
            )

        game.page.evaluate(MONKEY, 5000)
        state = game.page.locator("html").get_attribute("data-state")
        figure = f"{len(game.complaints)} errors {game.complaints[:1] or ''}"
        row(
            "5,000 random clicks, keys and choices",
            figure,
            "none",
            state == "ready" and not game.complaints,
        )

    with opened() as game:
        game.page.evaluate(f"() => {{ {BACKGROUND} }}")
        game.paste_link("game=connect4&opponent=best&moves=4")
        devtools = game.page.context.new_cdp_session(game.page)
        devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
        time.sleep(2)
        devtools.send("Page.setWebLifecycleState", {"state": "active"})
        time.sleep(3)
        replies = game.marks().count("O")
        row(
            "A search in a throttled, then frozen, tab",
            f"{replies} reply",
            "one",
            replies == 1 and not game.complaints,
        )
