import re

from hardship import history_file
from product import ROOT


def test_the_welcome_page_offers_unit_height_and_goal(computer, launch):
    window = launch()
    window.focus_is("Add First Weigh-In")
    window.click("Unit", "combo box")
    window.settle()
    window.press("Down", "Return")
    window.wait(lambda: window.find("Unit", "combo box").description == "Pounds")
    window.tab_to("Height, for Your BMI")
    window.type("tall\n")
    window.find(role="alert")
    window.press("ctrl+a")
    window.type("180")
    window.click("Goal", "list item")
    window.find("Goal", "dialog")
    window.type("165\n")
    window.find("165.0 lb", "label")
    window.click("Add First Weigh-In")
    window.type("170\n")
    window.row("170.0 pounds")
    assert computer.run("get", "height").stdout.strip() == "180 cm"


def test_import_names_every_app_of_the_manual_before_it_asks_for_files(computer, launch):
    manual = (ROOT / "docs/reference/importing.md").read_text().replace("'", "’")
    table = manual.split("| App |")[1].split("\n\n")[0]
    apps = {
        re.sub(r"( account| 2, 3)?\*?$", "", app) for app in re.findall(r"\n\| (.+?) \|", table)
    }
    window = launch()
    window.press("ctrl+o")
    window.focus_is("Choose Files…")
    rows = {node.name for node in window.nodes(role="list item")}
    assert rows == apps | {"Your Own Spreadsheet"}
    window.says("Export All Health Data")
    window.press("Return")
    window.choose_file("Import", history_file(computer.home / "old.csv", 2020, 3))
    window.find("3 new weigh-ins", "label")
    window.press("Escape")
    window.gone(role="dialog")


def test_help_opens_the_guide(computer, launch):
    viewed = computer.home / "viewed.html"
    computer.install_viewer("text/html", viewed)
    window = launch()
    window.press("F1")
    window.click("Open the Guide", "label")
    window.wait(lambda: viewed.exists() and viewed.read_text().endswith("</section>\n"))
    assert "Set up sync" in viewed.read_text() and "data:image/png" in viewed.read_text()


def test_only_the_demo_says_that_it_is_one(computer, launch):
    window = launch()
    window.find("Add First Weigh-In")
    assert not window.has(re.compile("demo"))
    window.quit()
    launch("--demo", env={"TMPDIR": str(computer.home)}).says("This is a demo")
