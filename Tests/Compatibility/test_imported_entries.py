"""What the released program imported is known again, and gains what that program dropped."""

import json

import pytest
from releases import RELEASED_SOURCE, running

SAMPLES = RELEASED_SOURCE / "Tests/import-samples"
SAMPLE_RESULTS = json.loads((SAMPLES / "expected.json").read_text())


def apple_export(offset, hour):
    records = "".join(
        f'<Record type="HKQuantityTypeIdentifierBodyMass" unit="kg" value="81.{day}"'
        f' startDate="2025-01-0{day + hour // 24} {hour % 24:02}:35:00 {offset}"/>'
        for day in (1, 2, 3)
    )
    return f"<HealthData>{records}</HealthData>"


@pytest.mark.parametrize("name", SAMPLE_RESULTS)
def test_a_sample_adds_no_weigh_in_again(tmp_path, name):
    released, today = (running(version, tmp_path) for version in ["released", "today"])
    words = ["import", SAMPLES / name, *SAMPLE_RESULTS[name]["options"]]
    released.run(*words)
    ids = [entry["id"] for entry in released.entries()]
    assert today.json(*words)["added"] == 0
    assert [entry["id"] for entry in today.entries()] == ids
    assert today.json(*words)["measurements"] == 0


def test_measurements_join_the_weigh_ins_that_are_there(tmp_path):
    released, today = (running(version, tmp_path) for version in ["released", "today"])
    (tmp_path / "file").write_text("Date,Weight (kg),Waist (cm)\n2025-03-02 07:05,81.4,90\n")
    released.run("import", "file")
    (entry,) = released.entries()
    released.run("edit", entry["id"], "--at", "2025-03-04T08:00")
    report = today.json("import", "file")
    assert (report["added"], report["measurements"]) == (0, 1)
    assert [(m["date"], m["value"]) for m in today.json("measure", "list")] == [("2025-03-04", 90)]


@pytest.mark.parametrize(
    "first, second, zone",
    [
        (apple_export("+0100", 23), apple_export("+0200", 24), "Europe/Berlin"),
        ("Date,Weight (kg)\n1740873600,81.4\n1741910400,80.9\n", None, "America/Chicago"),
    ],
    ids=["Apple's export in another season", "midnight stamps west of Greenwich"],
)
def test_what_is_now_read_differently_is_still_a_duplicate(tmp_path, first, second, zone):
    released, today = (running(version, tmp_path) for version in ["released", "today"])
    (tmp_path / "first").write_text(first)
    (tmp_path / "second").write_text(second or first)
    added = released.json("import", "first", env={"TZ": zone})["added"]
    report = today.json("import", "second", env={"TZ": zone})
    assert (report["added"], report["duplicates"]) == (0, added) and added > 0
