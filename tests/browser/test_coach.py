from playwright.sync_api import expect


def test_hint_values_review_and_trying_again(visit):
    game = visit("#moves=1593")
    game.unfold("Coach")
    game.press("Hint")
    expect(game.status).to_contain_text("Try bottom left. It blocks, and makes a fork")
    expect(game.page.locator("#board .shown")).to_have_count(2)
    game.page.get_by_label("Move values").check()
    expect(game.squares.nth(6)).to_have_accessible_name(
        "bottom left, empty, suggested, win in 3 moves"
    )
    expect(game.page.locator("#split")).to_contain_text("88")

    game.press("Review")
    expect(game.page.locator(".mistake")).to_contain_text("Move 4: O played top right")
    game.press("Show me")
    expect(game.page.locator("[data-notes~=suggested]")).to_have_count(4)
    game.press("Try again from here")
    game.await_reply()
    assert game.focused_square() >= 0
    game.press("Why did it play there?")
    expect(game.status).to_contain_text("Rule 4")
    game.press("Undo")
    assert game.marks() == "X...O...."
    game.press("Undo")
    assert game.marks() == "." * 9
    expect(game.button("Undo")).to_be_focused()
    game.press("Redo")
    assert game.marks() == "X...O...."


def test_links_are_copied_opened_and_outgrown(visit):
    game = visit(permissions=["clipboard-read", "clipboard-write"])
    game.play("1")
    game.unfold("Coach")
    game.press("Copy link")
    expect(game.status).to_contain_text("Link copied")
    link = game.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{game.url}#game=classic&moves=15&opponent=medium&side=X"

    game.paste_link("moves=14253&opponent=human&side=O")
    assert (game.marks(), game.score()) == ("XXXOO....", (0, 0, 0))
    expect(game.page.get_by_label("Opponent", exact=True)).to_have_value("human")
    game.press("New game")
    assert game.page.url == game.url

    game.paste_link("game=<img src=x>")
    expect(game.page.get_by_role("alert")).to_contain_text("unknown game '<img src=x>'")
    game.press("OK")
    expect(game.alert).to_be_empty()


def test_a_refused_clipboard_shows_the_link(visit):
    refuse = "navigator.clipboard.writeText = () => Promise.reject(new DOMException('no'))"
    game = visit("#moves=15", script=refuse)
    game.unfold("Coach")
    game.press("Copy link")
    field = game.page.get_by_label("Link to copy")
    expect(field).to_be_focused()
    assert "#game=classic&moves=15&" in field.input_value()
