from random import Random

from playwright.sync_api import expect

from support import writers
from support.hosting import dripping
from support.visit import PHONE
from ttt import Position

PSQ = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,0\r\n-1\r\n"


def choose_file(game, data, name="game.psq"):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    game.page.get_by_label("choose a file").set_input_files(file)


def test_text_and_files_open_offline_and_back_returns(visit):
    game = visit(**PHONE)
    game.play("1")
    game.page.context.set_offline(True)
    game.unfold("More")
    box, error = game.page.get_by_label("Paste moves"), game.page.locator("#open-error")
    box.fill("<b>1</b>")
    game.press("Open for review")
    expect(error).to_contain_text("'<b>1</b>' is not a form")
    expect(error).to_be_in_viewport()
    choose_file(game, bytes(2_000_000))
    expect(error).to_contain_text("too large")
    choose_file(game, b"\x89PNG\0", "board.png")
    expect(error).to_have_text("“board.png” is not a text file.")
    expect(box).to_have_value("<b>1</b>")
    assert (game.violations(), game.overflows_sideways()) == ([], False)

    choose_file(game, PSQ.encode("utf-16"))
    game.press("Open and play on")
    expect(game.squares).to_have_count(225)
    expect(game.grid).to_be_in_viewport(ratio=1)
    assert (game.marks()[112], game.marks()[98]) == ("X", "O")
    game.go(-1)
    assert game.marks() == "X...O...."

    box.fill("1. 1 2 2. 5 3 3. 9")
    game.press("Open for review")
    expect(game.page.locator("#review-summary")).to_contain_text("Move 2")


def test_each_form_opens_from_a_file_as_windows_saves_it(visit):
    game, position = visit("#game=7x7k5"), Position.parse("d4 e5 a1", "7x7k5")
    game.unfold("More")
    box, notice = game.page.get_by_label("Paste moves"), game.page.locator("#open-error")
    every = writers.OF_BOARDS + writers.OF_MOVES + writers.OF_GOMOKU
    files = {
        writer.__name__: writer(position, Random(3)).replace("\n", "\r\n").encode(encoding)
        for writer, encoding in zip(every, ["utf-8-sig", "utf-16"] * len(every), strict=False)
    }
    record = "(;GM[4]CA[{}]PW[成功]SZ[7];B[dd]C[可能];W[ec];B[ag])"
    files |= {name: record.format(name).encode(name) for name in ("Shift_JIS", "Big5")}
    for name, data in files.items():
        choose_file(game, data, name)
        expect(notice).to_contain_text(f"“{name}” is in the box")
        game.page.locator("[data-value=play][data-action=open-game]").dispatch_event("click")
        game.settle()
        expect(game.status).to_contain_text("7×7, five in a row, 3 m")
        assert game.marks() == "".join(position.rows), name
    choose_file(game, b"", "nothing.txt")
    expect(notice).to_have_text("“nothing.txt” is empty.")
    expect(box).to_have_value("")


def test_a_file_that_is_chosen_during_the_wait_opens_after_it(visit, site):
    with dripping(site) as (server, tap):
        game = visit(url=server.url, wait=False)
        game.unfold("More")
        choose_file(game, PSQ.encode())
        game.press("Open and play on")
        tap.release(30)
        expect(game.squares).to_have_count(225)
