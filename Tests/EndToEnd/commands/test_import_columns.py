"""Choosing a table's columns, and the measurements that come with an import."""

import pytest


def save(computer, content):
    (computer.home / "file").write_text(content)
    return "file"


def measurements(computer):
    rows = computer.json("measure", "list")
    return sorted((row["date"], row["kind"], row["value"], row["unit"]) for row in rows)


def test_a_table_with_no_known_weight_is_shown_and_can_be_rescued(computer):
    file = save(computer, "Taken,Score,Height,Mood\n2025-03-02,81400,90,fine\n")
    refusal = computer.run("import", file, status=2).stderr
    assert "2  Score  “81400”" in refusal and "--column" in refusal

    columns = ["--column", "weight=score", "--column", "waist=3", "--column=note=Mood"]
    assert "likeliest is g" in computer.run("import", file, *columns, status=2).stderr
    computer.run("import", file, *columns, "--unit", "g")
    assert [(entry["kg"], entry["note"]) for entry in computer.entries()] == [(81.4, "fine")]
    assert measurements(computer) == [("2025-03-02", "waist", 90, "cm")]


@pytest.mark.parametrize(
    "option, cause",
    [("waist=Tape", "Date, kg"), ("girth=2", "waist, hips"), ("weight", "weight=2")],
)
def test_a_bad_choice_says_what_can_be_chosen(computer, option, cause):
    file = save(computer, "Date,kg\n2025-03-02,81.4\n")
    assert cause in computer.run("import", file, "--column", option, status=2).stderr
    assert not computer.diary.exists()


def test_an_own_kind_is_a_role(computer):
    computer.run("measure", "define", "Blood sugar", "--unit", "mmol/L")
    file = save(computer, "Date,kg,Glucose\n2025-03-02,81.4,5.4\n")
    computer.run("import", file, "--column", "blood sugar=Glucose")
    assert measurements(computer) == [("2025-03-02", "Blood sugar", 5.4, "mmol/L")]


def test_the_table_export_comes_back_with_its_measurements(computer):
    computer.run("set", "height", "180 cm")
    computer.run("add", "81.4 kg", "--at", "2025-03-02T07:05", "--body-fat", "21.5", "--note", "=1")
    computer.run("measure", "define", "=Sleep (deep)", "--unit", "h")
    computer.run("measure", "define", "Mood", "--unit", "")
    values = {
        "waist": "36 in",
        "upper-arm": "33 cm",
        "muscle-mass": "60.5 kg",
        "water": "55",
        "visceral-fat": "9",
        "pulse": "58",
        "=Sleep (deep)": "1.5",
        "Mood": "0",
    }
    for kind, value in values.items():
        computer.run("measure", "add", kind, value, "--at", "2025-03-03")
    entries, before = computer.entries(), measurements(computer)
    computer.run("export", "table.csv", "--format", "table")

    computer.run("person", "add", "Copy")
    report = computer.json("--person", "Copy", "import", "table.csv")
    assert report["skipped"] == [] and report["measurements"] == len(values)
    assert computer.json("--person", "Copy", "list") == computer.json("list") != []
    copied = computer.json("--person", "Copy", "measure", "list")
    assert sorted((r["date"], r["kind"], r["value"], r["unit"]) for r in copied) == before

    computer.run("import", "table.csv")
    assert (computer.entries(), measurements(computer)) == (entries, before)
