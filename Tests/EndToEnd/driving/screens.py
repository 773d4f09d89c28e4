"""A walk through every screen, for the tests that must see them all."""

import subprocess

from product import BINARY, made_up_weights

MESSY = "Date,Low,Actual,Mood\n" + "".join(
    f"0{day}/02/2025,170,{31 if day == 4 else 178 + day / 10},ok\n" for day in range(1, 9)
)


def prepare(computer):
    computer.load(made_up_weights(400))
    computer.run("set", "height", "180")
    computer.run("set", "goal", "74..76")
    computer.run("add", 80.15, "--body-fat", 21.5, "--note", "After a long walk in the hills")
    (computer.home / "shared").mkdir()
    computer.run("set", "sync-folder", computer.home / "shared")
    (computer.home / "messy.csv").write_text(MESSY + "soon,170,170,\n")


def tour(window):
    """Yields each screen's name while it is open. It works in any language."""

    def dialog(name, opening):
        opening()
        window.find(role="dialog")
        window.settle(0.3)
        yield name
        window.press("Escape")
        window.gone(role="dialog")

    def menu(name, *keys):
        window.press(*keys)
        window.find(role="menu item")
        yield name
        window.press("Escape")
        window.gone(role="menu item")

    def open_file():
        command = [BINARY, "--open", window.computer.home / "messy.csv"]
        subprocess.run(command, env=window.env, check=True)
        window.find(role="combo box")

    def refuse():
        window.press("ctrl+n")
        window.type("935\n")

    window.settle()
    yield "history"
    window.press("Down", "Down")
    yield from menu("entry-menu", "Menu")
    yield from dialog("details", lambda: window.press("Return"))
    yield from dialog("entry", refuse)
    yield from dialog("event", lambda: window.press("ctrl+e"))
    yield from menu("main-menu", "F10")
    for action in "goal", "preferences", "backups", "report", "import", "shortcuts", "help":
        yield from dialog(action, lambda action=action: window.act(action))
    yield from dialog("import-preview", open_file)
    window.act("backups")
    window.find(role="dialog")
    row = window.wait(lambda: [*window.nodes(role="list item")])[-1]
    window.tab_to(next(node.name for node in row.walk() if node.role == "button"))
    backups = window.find(role="dialog").name
    window.press("space")
    window.gone(backups, "dialog")
    window.settle(0.3)
    yield "restore"
    window.press("Escape", "Escape")
    window.gone(role="dialog")
    window.press("alt+1", "Home", "Down", "Down", "Delete")
    window.settle()
    yield "toast"
    window.press("alt+2", "Left")
    window.settle()
    yield "graph"
    yield from menu("graph-menu", "shift+Tab", "space")
