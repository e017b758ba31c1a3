"""Every way in which a position may be written. Each writer takes a position and a `Random`."""

import csv
import io
import json
from string import ascii_lowercase
from urllib.parse import quote

BEFORE = ["", "Game #3: ", "Look (at this)\n", "my 2nd try — "]
AFTER = ["", ".", " your move!", "\n\nWhat now?", ")."]


def labelled(position, rng, marks):
    """Its cells, perhaps with a header and a column of labels."""
    rows = [[marks[".XO".index(cell)] for cell in row] for row in position.rows]
    width, height = len(rows[0]), len(rows)
    labels = rng.choice([None, range(height), range(1, height + 1), range(height, 0, -1)])
    header = rng.choice([None, ascii_lowercase[:width], range(width), range(1, width + 1)])
    if labels:
        rows = [[str(label), *row] for label, row in zip(labels, rows, strict=True)]
    if header:
        rows.insert(rng.choice([0, 0, height]), [""] * bool(labels) + [*map(str, header)])
    return rows


def spreadsheet(position, rng):
    text, quoting = io.StringIO(), rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    marks = rng.choice([["", "X", "O"], ["", "x", "o"], ".XO", "012", ["0.0", "1.0", "-1.0"]])
    writer = csv.writer(text, delimiter=rng.choice(",;\t"), quoting=quoting, lineterminator="\n")
    writer.writerows(labelled(position, rng, marks))
    return text.getvalue()


def ruled(position, rng):
    rows = labelled(position, rng, rng.choice([" XO", ".XO"]))
    edge = rng.choice(["", "|"])
    lines = [edge + "|".join(f"{cell:^3}" for cell in row) + edge for row in rows]
    rules = [joint.join([dash * 3] * len(rows[0])) for joint, dash in ("+-", "|-", "|_", "--")]
    if rule := rng.choice([*rules, None]):
        return f"\n{rule}\n".join(lines)
    return "\n".join([lines[0], edge + rules[1] + edge, *lines[1:]])  # Markdown


def spaced(position, rng):
    rows = labelled(position, rng, rng.choice([".XO", "-xo", "_XO", "012", "🟦❌⭕"]))
    return "\n".join(" ".join(f"{cell:>2}" for cell in row) for row in rows)


def diagram(position, rng):
    return rng.choice(["/", "\n", " ", ""]).join(position.rows).replace(".", rng.choice(".-_"))


def array(position, rng):
    marks = rng.choice([[0, 1, 2], [0, 1, -1], [None, "X", "O"], [" ", "X", "O"], ["", "x", "o"]])
    rows = [[marks[".XO".index(cell)] for cell in row] for row in position.rows]
    numbers = [" ".join(f"{'.XO'.index(cell)}." for cell in row) for row in position.rows]
    numpy = "[[" + "]\n [".join(numbers) + "]]"
    flat = [cell for row in rows for cell in row]
    return rng.choice([repr(rows), json.dumps(rows, indent=1), repr(flat), numpy])


def joined(position, rng):
    return rng.choice(["", " ", ",", ", ", ";", "\t", "\n", "-", "_", " -> "]).join(position.moves)


def listed(position, rng):
    moves = [int(move) if move.isdigit() else move for move in position.moves]
    return rng.choice([repr, json.dumps])(moves)


def numbered(position, rng):
    size, mark, moves = rng.choice([1, 2]), rng.choice([". ", ") ", ": "]), position.moves
    groups = (" ".join(moves[at : at + size]) for at in range(0, len(moves), size))
    return rng.choice(" \n").join(f"{at}{mark}{group}" for at, group in enumerate(groups, 1))


def link(position, rng):
    fields = [f"game={position.rules.name}", f"moves={''.join(position.moves)}", "side=O"]
    fragment = "&".join(rng.sample(fields, 3))
    fragment = rng.choice([fragment, fragment.replace("&", "&amp;"), quote(fragment)])
    url = f"https://x.test/ttt/{rng.choice(['#', '?', '%23', '?v=2#'])}{fragment}"
    if position.rules.name == "connect4" and rng.random() < 0.3:
        url = f"https://connect4.gamesolver.org/?pos={''.join(position.moves)}"
    return rng.choice(BEFORE) + url + rng.choice(AFTER)


def sgf(position, rng):
    width, gap = position.rules.width, rng.choice(["", "\n", " "])
    nodes = (
        f";{'BW'[number % 2]}[{ascii_lowercase[at % width]}{ascii_lowercase[at // width]}]"
        + rng.choice(["", "", r"C[good (or so\])]"])
        for number, at in enumerate(position.history)
    )
    record = f"(;GM[4]PB[Zoë]SZ[{width}]{gap}{gap.join(nodes)})"
    return rng.choice(BEFORE) + record + rng.choice(AFTER)


def psq(position, rng):
    width, text = position.rules.width, io.StringIO()
    moves = [[at % width + 1, at // width + 1, rng.randrange(999)] for at in position.history]
    dialect = {"delimiter": rng.choice(",;\t"), "lineterminator": rng.choice("\n\n ")}
    writer = csv.writer(text, quoting=rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), **dialect)
    writer.writerows([[f"Piskvorky {width}x{width}", " 11:11", " 0"], *moves, ["a.exe"], [-1]])
    return rng.choice(BEFORE) + text.getvalue()


OF_BOARDS = [spreadsheet, ruled, spaced, diagram, array]
OF_MOVES = [joined, listed, numbered, link]
OF_GOMOKU = [sgf, psq]


def wrapped(text, rng):
    """As chat, or a program on Windows, hands it on."""
    windows = "\ufeff" + text.replace("\n", "\r\n") + "\r\n"
    return rng.choice([text, text, windows, f"```\n{text}\n```", f"\n{text}\n\n"])
