"""The goal, the remarks and small weights, through the commands."""

import csv

import pytest
from product import ROOT, days_ago, today


@pytest.fixture
def dieter(computer):
    """Has lost 24 kg in 48 weeks, down to 80 kg."""
    computer.load(round(104 - day / 14, 2) for day in range(337))
    return computer


def goal(computer):
    return computer.json("stats")["goal"]


def test_trend_gives_the_vectors(computer):
    file = ROOT / "Tests/TrendVectors/adaptive.csv"
    vectors = list(csv.DictReader(file.read_text().splitlines()))
    rows = [f"{row['date']},{row['kg']}" for row in vectors]
    (computer.home / "weights.csv").write_text("\n".join(["Date,Weight (kg)", *rows]))
    computer.run("import", "weights.csv")
    for vector, day in zip(vectors, computer.json("trend"), strict=True):
        assert day["date"] == vector.pop("date")
        expected = {name: float(text) if text else None for name, text in vector.items()}
        assert {name: day[name] for name in expected} == pytest.approx(expected, abs=0.002)


def test_an_imported_loss_counts_from_the_suggested_start(dieter):
    assert f"set goal-start {days_ago(336)}" in dieter.run("set", "goal", "74").stderr
    assert goal(dieter)["progress"] == pytest.approx(0, abs=0.001)
    dieter.run("set", "goal-start", "suggested")
    assert dieter.run("get", "goal-start").stdout == days_ago(336) + "\n"
    assert goal(dieter)["progress"] == pytest.approx(0.8, abs=0.005)
    assert "−24.1 kg (−23.2%) since" in dieter.run("stats").stdout
    assert goal(dieter)["nextMilestoneKg"] == 74  # 75 is too near the goal to count.
    passed = {each["kg"]: each["date"] for each in goal(dieter)["milestones"]}
    assert days_ago(142) <= passed[90] <= days_ago(139)


def test_a_new_target_keeps_the_start(dieter):
    dieter.run("set", "goal", "78")
    dieter.run("set", "goal-start", days_ago(140))
    dieter.run("set", "goal", "77.5")
    assert goal(dieter)["startDate"] == days_ago(140)
    assert goal(dieter)["progress"] == pytest.approx(0.8, abs=0.01)
    assert days_ago(-34) <= goal(dieter)["arrival"] <= days_ago(-36)
    assert "If you keep this pace" in dieter.run("stats").stdout


def test_a_bold_goal_is_questioned_and_set(dieter):
    dieter.run("set", "height", "180 cm")
    assert "BMI of 17.9" in dieter.run("set", "goal", "58").stderr
    dieter.run("set", "goal", "70")
    assert dieter.run("set", "goal-date", days_ago(-140)).stderr == ""
    assert goal(dieter)["neededWeeklyRateKg"] == pytest.approx(-0.5, abs=0.01)
    assert "later date" in dieter.run("set", "goal-date", days_ago(-70)).stderr
    assert goal(dieter)["targetDate"] == days_ago(-70)
    dieter.run("set", "goal-date", "none")
    assert dieter.run("get", "goal-date").stdout == "none\n"


@pytest.mark.parametrize(
    "key, days, cause", [("goal-start", -1, "1900 to today"), ("goal-date", 0, "after today")]
)
def test_a_wrong_date_is_refused(computer, key, days, cause):
    assert "no goal yet" in computer.run("set", key, days_ago(days), status=2).stderr
    computer.run("set", "goal", "70 kg")
    assert cause in computer.run("set", key, days_ago(days), status=2).stderr
    assert "not a date" in computer.run("set", key, "soon", status=2).stderr


def test_stats_gives_the_remarks(computer):
    def weight(ago):
        is_monday = (today().weekday() - ago) % 7 == 0
        return round(80 + max(0, ago - 45) / 14 + 0.35 * is_monday, 2)

    computer.load(weight(ago) for ago in range(150, -1, -1))
    now, earlier = computer.json("stats"), computer.json("stats", "--to", days_ago(50))
    assert now["weekday"] == {"day": 1, "kg": pytest.approx(0.3, abs=0.02)}
    assert (now["isPlateau"], now["kcalPerDay"]) == (True, None)
    assert (earlier["isPlateau"], earlier["kcalPerDay"]) == (False, pytest.approx(-550, abs=50))
    text = computer.run("stats").stdout
    assert "Your trend has levelled off" in text and "Mondays read 0.3 kg high" in text


def test_grams_and_ounces_are_weights(computer):
    computer.run("set", "unit", "kg")
    assert "3.290 kg" in computer.run("add", "3290 g").stdout
    computer.run("set", "unit", "lb")
    assert "7 lb 5 oz" in computer.run("add", "7", "lb", "5", "oz").stdout
    assert [(entry["weight"], entry["unit"]) for entry in computer.entries()] == [
        (3.29, "kg"),
        (7.313, "lb"),
    ]
