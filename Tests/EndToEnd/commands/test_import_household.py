"""A household's export is never merged unasked."""

import pytest

ADA = [62.1, 62.3, 61.9, 62.0, 62.4, 62.2]
BEN = [81.4, 81.2, 81.5, 81.0, 81.1, 80.9]
DAYS = [f"2025-03-{day:02}" for day in range(1, 7)]
ROWS = list(zip(DAYS, ADA, BEN, strict=True))


def sheets(**tables):
    def row(cells):
        return "".join(f"<table-cell><p>{cell}</p></table-cell>" for cell in cells)

    def sheet(name, rows):
        body = "".join(f"<table-row>{row(r)}</table-row>" for r in [("Date", "Weight (kg)"), *rows])
        return f'<table name="{name}">{body}</table>'

    return f"<document>{''.join(sheet(*table) for table in tables.items())}</document>"


# Each layout, and what `--only` calls Ada and Ben in it.
HOUSEHOLDS = {
    "a name column": (
        "Date,Family Members,Weight (kg)\n"
        + "".join(f"{day},Ada,{ada}\n{day},Ben,{ben}\n" for day, ada, ben in ROWS),
        "Ada",
        "Ben",
    ),
    "a column each": (
        "Date,Ada (kg),Ben (kg)\n" + "".join(f"{day},{ada},{ben}\n" for day, ada, ben in ROWS),
        "Ada",
        "Ben",
    ),
    "a weight column each": (
        "Date,Weight Ada (kg),Weight Ben (kg)\n"
        + "".join(f"{day},{ada},{ben}\n" for day, ada, ben in ROWS),
        "Ada",
        "Ben",
    ),
    "a sheet each": (
        sheets(Ada=zip(DAYS, ADA, strict=True), Ben=zip(DAYS, BEN, strict=True)),
        "Ada",
        "Ben",
    ),
    "two ranges": (
        "Date,Weight (kg)\n"
        + "".join(f"{day} 07:00,{ada}\n{day} 07:10,{ben}\n" for day, ada, ben in ROWS),
        "62kg",
        "81kg",
    ),
}


@pytest.mark.parametrize("layout", HOUSEHOLDS)
def test_each_person_is_picked_with_only(computer, layout):
    text, ada, ben = HOUSEHOLDS[layout]
    (computer.home / "file").write_text(text)
    refusal = computer.run("import", "file", status=2).stderr
    assert all(word in refusal for word in ["--only", ada, ben])
    assert ada in computer.run("import", "file", "--only", "Cleo", status=2).stderr
    assert not computer.diary.exists()

    computer.run("person", "add", "Ben")
    computer.run("import", "file", "--only", ada.lower())
    computer.run("import", "file", "--only", ben, "--person", "Ben")
    assert computer.weights() == ADA
    assert [entry["weight"] for entry in computer.json("list", "--person", "Ben")] == BEN
    assert computer.json("import", "file", "--only", ada)["added"] == 0


def test_groups_that_are_one_person_can_be_taken_together(computer):
    (computer.home / "file").write_text(HOUSEHOLDS["a name column"][0])
    assert computer.json("import", "file", "--only", "Ada", "--only", "Ben")["added"] == 12


def test_skip_unusual_still_keeps_whoever_has_more_readings(computer):
    (computer.home / "file").write_text(HOUSEHOLDS["two ranges"][0] + "2025-03-07 07:10,81\n")
    computer.run("import", "file", "--skip-unusual")
    assert computer.weights() == [*BEN, 81]


@pytest.mark.parametrize(
    "text",
    [
        "Date,Name,Weight (kg)\n" + "".join(f"{day},Ben,{ben}\n" for day, _, ben in ROWS),
        sheets(Early=zip(DAYS[:3], BEN, strict=False), Late=zip(DAYS[3:], BEN[3:], strict=True)),
        sheets(Log=zip(DAYS, BEN, strict=True), Copy=zip(DAYS, BEN, strict=True)),
    ],
    ids=["one name", "a sheet for each period", "a copy of a sheet"],
)
def test_one_person_is_not_asked_about(computer, text):
    (computer.home / "file").write_text(text)
    computer.run("import", "file")
    assert computer.weights() == BEN
