"""A goal's start and target date, beside a released program that knows of neither setting."""

import pytest
from product import days_ago
from releases import running


@pytest.fixture
def pair(tmp_path):
    """Today's program has a goal with a start and a target date, and the release has synced."""
    (tmp_path / "shared").mkdir()
    new, old = (running(version, tmp_path / version) for version in ("today", "released"))
    new.load(90 - day / 10 for day in range(60))
    new.run("set", "goal", "78 kg")
    new.run("set", "goal-start", days_ago(59))
    new.run("set", "goal-date", days_ago(-200))
    for computer in new, old:
        computer.run("set", "sync-folder", tmp_path / "shared")
        assert computer.json("sync")["warnings"] == []
    return new, old


def target_date_after(pair, *words):
    new, old = pair
    old.run(*words)
    old.run("sync")
    new.run("sync")
    return new.run("get", "goal-date").stdout.strip()


def test_the_released_program_counts_from_the_chosen_start(pair):
    goal = pair[1].json("stats")["goal"]
    assert (goal["startDate"], goal["startKg"]) == (days_ago(59), pytest.approx(90, abs=0.1))
    assert target_date_after(pair, "add", "84 kg") == days_ago(-200)


@pytest.mark.parametrize("goal", ["75 kg", "none"])
def test_the_target_date_goes_with_its_goal_and_comes_back_with_it(pair, goal):
    assert target_date_after(pair, "set", "goal", goal) == "none"
    assert target_date_after(pair, "undo") == days_ago(-200)


def test_grams_and_ounces_are_read_by_the_released_program(pair):
    new, old = pair
    new.run("add", "7 lb 5 oz", "--at", "2020-01-01")
    new.run("set", "goal", "4500 g")
    new.run("sync")
    old.run("sync")
    assert old.weights()[0] == 7.313
    assert old.run("get", "goal").stdout == "4.5 kg\n"
