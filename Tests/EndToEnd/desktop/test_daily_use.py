import re
import subprocess

from product import BINARY, ROOT, days_ago, made_up_weights


def test_a_morning_with_ten_years_of_data(computer, launch):
    computer.load(made_up_weights(3650), until=1)
    window = launch()

    window.press("ctrl+n")
    window.type("77.7\n")
    window.row("77.7 kilograms")

    window.click("Add Weigh-In")
    for _ in range(2):
        window.click("One Step Lighter")
    window.click("Save")
    window.row("77.5 kilograms")
    assert "change −0.2 kg" in window.rows()[0]

    window.click("Graph", "page tab")
    window.find(re.compile(r"^Weight, .* to 77\.5 kilograms$"), "image")
    window.click("History", "page tab")
    window.settle()

    window.click(window.row("77.7 kilograms"))
    window.click("Edit")
    window.focus_is("Weight")
    window.type("77.65\n")
    window.find("77.65 kg", "label")
    window.settle(0.6)  # A click that comes sooner could be half of a double click.
    window.click("Delete")
    window.wait(lambda: computer.weights()[-1:] == [77.5] and len(computer.weights()) == 3651)
    window.click("Undo")
    window.row("77.65 kilograms")

    window.click(window.row("77.5 kilograms"), number=3)
    window.find("Delete", "menu item")
    window.press("l")
    window.gone(re.compile("^77.5 kilograms"))
    window.quit()

    window = launch()
    assert window.row("77.65 kilograms").name == window.rows()[0]
    window.press("ctrl+z")
    window.row("77.5 kilograms")
    assert computer.weights() == [*made_up_weights(3650), 77.65, 77.5]


def test_the_first_entry_by_mouse_alone(computer, launch):
    window = launch()
    window.click("Add First Weigh-In")
    window.click("Unit: Kilograms")
    for _ in range(2):
        window.click("One Step Heavier")
    window.click("Save")
    window.row("154.2 pounds")
    assert computer.run("get", "unit").stdout == "lb\n"


def test_the_delete_key_moves_on_to_the_next_row(computer, launch):
    computer.load([80, 80.5, 81])
    window = launch()
    window.focus_is(re.compile("^Trend, "))
    window.press("Down", "Down")
    window.focus_is(re.compile("^81.0 kilograms"))
    window.press("Delete")
    window.says("Deleted 81.0 kg")
    window.focus_is(re.compile(r"^80.5 kilograms|Average"))
    window.press("ctrl+z")
    window.row("81.0 kilograms")
    window.press("ctrl+shift+z")
    window.gone(re.compile("^81.0 kilograms"))
    assert computer.weights() == [80, 80.5]


def test_details_show_the_month_and_a_note_as_text(computer, launch):
    for when, weight in ("2025-02-28", 90), ("2025-03-01", 82), ("2025-03-15", 80):
        computer.run("add", weight, "--at", when)
    computer.run("add", 81.5, "--at", "2025-03-31", "--note", "<b>R&D</b>")
    window = launch()
    window.click(window.row("81.5 kilograms"))
    labels = [
        node.name for node in window.find("Weigh-In", "dialog").walk() if node.role == "label"
    ]
    assert "<b>R&D</b>" in labels
    trend, change, *figures = labels[labels.index("Average") - 2 :][:8]
    assert trend == "Trend" and re.fullmatch(r"−\d\.\d kg", change)
    assert figures == ["Average", "81.2 kg", "Lowest", "80.0 kg", "Highest", "82.0 kg"]


def test_the_summary_gives_the_commands_figures(computer, launch):
    computer.load(made_up_weights(400))
    computer.run("set", "height", "180 cm")
    computer.run("set", "goal", "75")
    stats = computer.json("stats")
    summary = launch().find(re.compile("^Trend, "), "list item").name.replace("−", "-")
    assert (
        f"Trend, {stats['trendKg']:.1f} kg, {round(stats['weeklyRateKg'], 2):+} kg a week"
        in summary
    )
    assert f"30 days, {stats['change30DaysKg']:+.1f} kg" in summary
    assert f"BMI, {stats['bmi']:.1f}" in summary
    assert stats["trendKg"] == computer.json("trend")[-1]["trendKg"]


def test_preferences_change_the_unit_height_and_method(computer, launch):
    computer.run("add", "180 lb")
    window = launch()
    window.press("ctrl+comma")
    window.click("Stones", None)
    window.click("Classic", None)
    window.click("Height", "text")
    window.type("tall")
    window.press("Escape")
    window.says("not a number")
    window.press("ctrl+a")
    window.type("1,80")
    window.press("Escape")
    window.row("12 stone 12.0 pounds")
    window.says("BMI, 25.2")
    assert computer.run("get", "trend").stdout == "classic\n"


def test_size_page_and_range_are_remembered(computer, launch, screen):
    computer.load(made_up_weights(500))
    window = launch()
    window.press("alt+2")
    window.settle()
    window.click("One Year", None)
    screen.resize(700, 520)
    window.wait(lambda: window.size[0] == 690)
    window.settle()
    before = window.last("chart")
    assert before[1] - before[0] > 365
    window.quit()
    window = launch()
    assert window.screenshot().size == (700, 520)
    assert window.last("chart") == before


def test_a_second_launch_goes_to_the_first_window(launch, screen):
    window = launch()
    subprocess.run([BINARY], env=window.env, check=True, timeout=30)
    subprocess.run([BINARY, "--add"], env=window.env, check=True, timeout=30)
    window.find("New Weigh-In", "dialog")
    assert len(screen.windows("^Health Beat$")) == 1


def test_the_window_and_several_commands_write_at_once(computer, launch):
    window = launch()
    commands = [
        subprocess.Popen([BINARY, "add", f"80.{n:02}", "--at", days_ago(n)], env=computer.env)
        for n in range(1, 13)
    ]
    for count, weight in enumerate(["81.1", "81.2", "81.3"], 1):
        window.press("ctrl+n")
        window.type(weight + "\n")
        window.wait(lambda count=count: len(window.events("saved")) == count)
    assert [command.wait(60) for command in commands] == [0] * 12
    assert len(set(computer.weights())) == 15
    computer.run("add", 79.9)
    window.row("79.9 kilograms")


def test_scrolling_brings_the_rows_beyond_the_first_screenful(computer, launch, screen):
    computer.load([79] * 300 + [80] * 60)
    window = launch()
    history = window.find("History", "list")
    screen.move(*window.centre(window.find(re.compile("^Trend, "), "list item")))
    window.wait(lambda: screen.wheel(10) or history.children[-1].name.startswith("79.0"))


def test_a_long_history_has_few_row_widgets(computer, launch):
    computer.load(made_up_weights(20_000))
    window = launch()
    window.focus_is(re.compile("^Trend, "))
    window.settle()
    history = window.find("History", "list")
    assert len(history.children) < 30
    window.press("End")
    oldest = f"{next(made_up_weights(20_000))} kilograms"
    window.wait(lambda: history.children[-1].name.startswith(oldest))
    assert len(history.children) < 450


def test_the_demo_leaves_no_trace(computer, launch, tmp_path):
    (tmp_path / "tmp").mkdir()
    window = launch("--demo", env={"TMPDIR": str(tmp_path / "tmp")})
    window.says("Goal 78.0 kg")
    window.quit()
    assert not computer.folder.exists() and not list((tmp_path / "tmp").iterdir())


def test_about_and_the_list_of_shortcuts(launch):
    window = launch()
    window.press("ctrl+question")
    window.find("Keyboard Shortcuts", "dialog")
    window.find("Ctrl+N", "label")
    window.press("Escape")
    window.gone("Keyboard Shortcuts", "dialog")
    window.act("about")
    window.find((ROOT / "VERSION").read_text().strip())
