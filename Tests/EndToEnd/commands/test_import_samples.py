"""Every app's sample gives the entries that expected.json lists."""

import json

import pytest
from product import ROOT

SAMPLES = ROOT / "Tests/import-samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
MORE_SAMPLES = ROOT / "Tests/import-samples-2"
MORE_EXPECTED = json.loads((MORE_SAMPLES / "expected.json").read_text())


def test_every_sample_has_an_expected_result():
    assert {file.name for file in SAMPLES.iterdir()} == {*EXPECTED, "expected.json"}
    second_files = {expected["then"] for expected in MORE_EXPECTED.values() if "then" in expected}
    names = {file.name for file in MORE_SAMPLES.iterdir()}
    assert names == {*MORE_EXPECTED, *second_files, "expected.json"}


@pytest.mark.parametrize("name", EXPECTED)
def test_sample(computer, name):
    expected = EXPECTED[name]
    if "withoutOptions" in expected:
        refusal = computer.run("import", SAMPLES / name, status=2)
        assert expected["withoutOptions"] in refusal.stderr
        assert not computer.diary.exists()

    report = computer.json("import", SAMPLES / name, *expected["options"])
    entries = computer.entries()
    assert [[e["date"], e["time"], round(e["kg"], 3)] for e in entries] == expected["entries"]
    assert [row["line"] for row in report["skipped"]] == expected.get("skippedLines", [])
    assert report["added"] == len(entries)
    # An entry has no body fat and no note, unless expected.json gives it one.
    *earlier, last = entries
    blanks = [None] * len(earlier)
    assert [entry["bodyFat"] for entry in earlier] == expected.get("earlierBodyFats", blanks)
    assert [entry["note"] for entry in earlier] == expected.get("earlierNotes", blanks)
    assert last["bodyFat"] == expected.get("lastBodyFat")
    assert last["note"] == expected.get("lastNote")

    assert computer.json("import", SAMPLES / name, *expected["options"])["added"] == 0
    computer.run("undo")
    assert computer.entries() == []


@pytest.mark.parametrize("name", MORE_EXPECTED)
def test_further_sample(computer, name):
    """These are checked only for what expected.json lists."""
    expected = MORE_EXPECTED[name]
    if "withoutOptions" in expected:
        refusal = computer.run("import", MORE_SAMPLES / name, status=2)
        assert expected["withoutOptions"] in refusal.stderr

    report = computer.json("import", MORE_SAMPLES / name, *expected["options"])
    entries = computer.entries()
    assert [[e["date"], e["time"], round(e["kg"], 3)] for e in entries] == expected["entries"]
    measurements = computer.json("measure", "list")
    newest = {row["kind"]: round(row["metricValue"], 3) for row in measurements}
    found = {
        "skippedLines": [row["line"] for row in report["skipped"]],
        "lastBodyFat": entries[-1]["bodyFat"],
        "lastNote": entries[-1]["note"],
        "lastMeasurements": {
            kind: newest.get(kind) for kind in expected.get("lastMeasurements", {})
        },
    }
    listed = found.keys() & expected.keys()
    assert {key: found[key] for key in listed} == {key: expected[key] for key in listed}

    for again in {name, expected.get("then", name)}:
        assert computer.json("import", MORE_SAMPLES / again, *expected["options"])["added"] == 0
    assert computer.json("measure", "list") == measurements
