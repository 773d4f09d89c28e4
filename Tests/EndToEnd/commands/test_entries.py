import re

import pytest
from product import days_ago

COMMANDS = "add list edit delete undo redo stats trend set get import export graph report"
COMMANDS += " backup restore sync"


def test_add_edit_delete_undo_redo(computer):
    assert "81.4 kg" in computer.run("add", "81,4", "--at", "2026-03-01T07:30").stdout
    computer.run("add", "12st", "11lb", "--at", "2026-03-02", "--body-fat", "21.5", "--note", "ü")
    first, second = computer.entries()
    assert first == {
        "id": first["id"],
        "date": "2026-03-01",
        "time": "07:30:00",
        "utcOffset": "+01:00",
        "kg": 81.4,
        "weight": 81.4,
        "unit": "kg",
        "bodyFat": None,
        "note": None,
    }
    assert [second[key] for key in ("time", "kg", "weight", "unit", "bodyFat", "note")] == [
        None,
        81.19303423,
        179,
        "lb",
        21.5,
        "ü",
    ]
    computer.run("edit", second["id"], "--weight", "80.95", "--note", "", "--body-fat", "none")
    assert computer.entries()[1] == second | {
        "kg": 80.95,
        "weight": 80.95,
        "unit": "kg",
        "bodyFat": None,
        "note": None,
    }
    computer.run("delete", first["id"])
    computer.run("undo")
    computer.run("undo")
    assert computer.entries() == [first, second]
    computer.run("redo")
    assert computer.weights() == [81.4, 80.95]
    assert len(computer.json("list", "--from", "2026-03-02", "--to", "2026-03-02")) == 1


@pytest.mark.parametrize(
    ("when", "stored"),
    [
        ("2026-07-01 23:30:15", ["2026-07-01", "23:30:15", "+02:00"]),
        ("2026-07-01T23:30:00.250Z", ["2026-07-02", "01:30:00", "+02:00"]),
        ("2026-07-01T23:30-0500", ["2026-07-01", "23:30:00", "-05:00"]),
    ],
)
def test_an_entry_stays_on_its_day_when_the_zone_changes(computer, when, stored):
    computer.run("add", 80, "--at", when)
    for zone in "Pacific/Kiritimati", "America/Los_Angeles":
        (entry,) = computer.json("list", env={"TZ": zone})
        assert [entry["date"], entry["time"], entry["utcOffset"]] == stored


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["add", "935"], "Did you mean 93.5 kg"),
        (["add", "-5"], "from 0.5 to 700 kg"),
        (["add", "8e1"], "exponent"),
        (["add"], "needs WEIGHT"),
        (["add", "80", "--at", days_ago(-3)], "to tomorrow"),
        (["add", "80", "--at", "2026-02-30"], "not a date"),
        (["add", "80", "--at"], "--at"),
        (["add", "80", "--note", "x" * 10_001], "at most 10000"),
        (["add", "80", "--colour"], "no option --colour"),
        (["edit", "7", "--weight", "80"], "not an entry’s id"),
        (["list", "--from", "2026-02-02", "--to", "2026-02-01"], "later than"),
        (["set", "unit", "oz"], "kg, lb, st"),
        (["set", "colour", "red"], "no setting"),
        (["set", "goal", "76..74"], "lower weight to the higher"),
        (["trend", "--horizon", "0"], "from 1 to 3650"),
        (["graph", "a.gif"], ".png, .svg or .pdf"),
        (["graph", "a.png", "--size", "9x9"], "from 200"),
        (["report", "a.pdf"], "no weigh-in"),
        (["weigh"], "no command"),
    ],
)
def test_wrong_input_names_its_cause_and_changes_nothing(computer, words, cause):
    result = computer.run(*words, status=2)
    assert cause in result.stderr and not result.stdout
    assert not list(computer.home.iterdir())


def test_settings_read_back(computer):
    values = {"unit": "st", "height": "5 ft 11 in", "goal": "74.0 kg..76.0 kg", "trend": "classic"}
    for key, value in values.items():
        computer.run("set", key, value)
        assert computer.run("get", key).stdout == value + "\n"
    computer.run("set", "goal", "none")
    assert re.search(r"^goal +none$", computer.run("get").stdout, re.M)


def test_stats_of_nothing_are_null(computer):
    stats = computer.json("stats")
    assert stats.pop("count") == 0 and set(stats.values()) == {None}


def test_stats_and_trend_of_a_steady_loss(computer):
    computer.load(round(90 - day * 0.5 / 7, 3) for day in range(71))
    computer.run("set", "goal", "80")
    stats, last = computer.json("stats"), computer.json("trend")[-1]
    assert [stats[key] for key in ("count", "minKg", "maxKg", "changeKg")] == [71, 85, 90, -5]
    assert stats["weeklyRateKg"] == last["weeklyRateKg"] == pytest.approx(-0.5, abs=0.001)
    assert stats["goal"]["startKg"] == pytest.approx(last["trendKg"], abs=0.001)
    assert stats["goal"]["earliestArrival"] < days_ago(-70) < stats["goal"]["latestArrival"]
    assert last["forecastLowKg"] < last["forecastKg"] < last["trendKg"]
    assert computer.json("trend", "--method", "classic")[-1]["forecastKg"] is None
    earlier = computer.json("stats", "--to", days_ago(14))
    assert earlier["trendKg"] == computer.json("trend")[-15]["trendKg"]


def test_a_note_cannot_steer_the_terminal(computer):
    computer.run("add", 80, "--note", "a\x1b[2J\nb")
    assert computer.run("list").stdout.endswith("a [2J b\n")


@pytest.mark.parametrize("command", COMMANDS.split())
def test_every_command_has_help_with_an_example(computer, command):
    assert f"\n  {command} " in computer.run("--help").stdout
    assert f"Example:\n  health-beat {command}" in computer.run(command, "--help").stdout
