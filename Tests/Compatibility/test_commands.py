"""Each command line is run by both programs, on copies of a diary that the released one wrote."""

import json
import re
import shlex
import shutil

import pytest
from comparing import ESTIMATES, differences
from diaries import fill, settings_of
from product import days_ago
from releases import BINARIES, RELEASED_SOURCE, running

SAMPLES = RELEASED_SOURCE / "Tests/import-samples"
SAMPLE_RESULTS = json.loads((SAMPLES / "expected.json").read_text())
FILES = {
    "plain.csv": "Date,Weight (kg),Mood\n2020-03-02,81.4,ok\nsoon,80,\n2020-03-04,81.2,\n",
    "open.csv": "date,goal,actual\n03/02/2020,175,179.4\n",
    "dog.csv": "Date,Weight (kg)\n"
    + "".join(f"2020-04-0{day},{14.3 if day == 4 else 81 + day / 10}\n" for day in range(1, 9)),
    "letter.txt": "Dear diary",
}

# Command lines by their exit status. ID stands for an entry's id, and && joins steps.
WITH_A_DIARY = {
    0: [
        "add 81,4kg --at 2025-03-01T07:30 --json",
        "add 12.5 --at 2025-03-01 --json",
        "add 12st 11lb --at 2025-07-01T23:30:00Z --note ü --body-fat 21.5 --json",
        "list --json",
        "list --from 2024-02-29 --to 2024-06-01 --json",
        "edit ID --weight '180 lb' --at 2024-01-01T06:00-05:00 --note n --body-fat 20 --json",
        "edit ID --note '' --body-fat '' --json",
        "delete ID",
        "undo",
        "redo",
        "undo && undo && redo",
        "stats --json",
        f"stats --from {days_ago(60)} --to {days_ago(10)} --json",
        "stats --from 2010-01-01 --to 2010-12-31 --json",
        "trend --json",
        "trend --method classic --horizon 3650 --json",
        "set unit lb && set height '180 cm' && set trend classic && set goal '75 kg'",
        "set goal none && set height none && get && get goal",
        "graph a.png --size 640x400 --scale 2 && graph a.svg --from 2024-01-01 --to 2024-12-31",
        "graph a.pdf && report b.pdf && report c.pdf --from 2024-01-01 --to 2024-12-31",
        "import plain.csv --json",
        "import plain.csv --dry-run --json",
        "import plain.csv && import plain.csv dog.csv --json",
        "import dog.csv --skip-unusual --json",
        "import open.csv --unit lb --date-order mdy --weight-column actual --json",
        "import open.csv --unit lb --date-order dmy --weight-column 3 && undo",
        "export --format json",
        "export a.csv && export a.json && import a.csv --json",
        "backup a.sqlite && delete ID && restore a.sqlite --dry-run",
        "backup a.sqlite && delete ID && set unit kg && restore a.sqlite --yes",
        "backup a.sqlite && delete ID && restore a.sqlite && undo",
        "set sync-folder shared && sync --json",
        "set sync-folder shared && sync && sync --json",
        "list && stats && trend && snapshots && export && --help && --version",
    ],
    1: [
        "redo && redo",
        "graph missing/a.png",
        "report missing/a.pdf",
        "import missing.csv",
        "export missing/a.csv",
        "backup missing/a.sqlite",
        "restore missing.sqlite",
        "recover",
        "sync",
    ],
    2: [
        "add",
        "add 935kg",
        "add 80kg --at 2026-02-30",
        "add 80kg --at 2999-01-01",
        "add 80kg --body-fat 100",
        "add 80kg --no-such-option",
        "list --from 2026-02-02 --to 2026-02-01",
        "edit 7 --weight 80kg",
        "edit ID",
        "delete ID && delete ID",
        "stats --from soon",
        "trend --horizon 0",
        "trend --method best",
        "set unit oz",
        "set goal 76kg..74kg",
        "set sync-folder missing",
        "get no-such-key",
        "graph a.gif",
        "graph a.png --size 9x9",
        "report a.pdf --from 2010-01-01 --to 2010-12-31",
        "import open.csv",
        "import letter.txt",
        "export --format no-such-format",
        "export .local/share/health-beat/diary.sqlite",
        "backup a.hbsync",
        "no-such-command",
    ],
}
WITH_NO_DIARY = {
    0: ["list --json", "stats --json", "trend --json", "snapshots --json", "export --format json"],
    1: ["undo", "redo", "backup a.sqlite", "recover"],
    2: ["report a.pdf"],
}
WITH_A_DAMAGED_DIARY = {1: ["list", "stats", "trend", "get", "export", "add 80kg", "undo"]}
CASES = [
    (diary, status, line)
    for diary, table in [
        ("sound", WITH_A_DIARY),
        ("none", WITH_NO_DIARY),
        ("damaged", WITH_A_DAMAGED_DIARY),
    ]
    for status, lines in table.items()
    for line in lines
]


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    computer = running("released", tmp_path_factory.mktemp("original"))
    fill(computer)
    return computer


def outcome(computer, line, status, old_ids):
    """Runs the steps. Returns the last one's JSON, and the diary afterwards if it can be read."""
    *steps, last = (shlex.split(step) for step in line.replace("ID", old_ids[1]).split("&&"))
    for words in steps:
        computer.run(*words)
    result = computer.run(*last, status=status)
    assert status == 0 or (result.stderr and not result.stdout)

    def without_new_ids(members):
        """A typed entry's id is random."""
        is_new = "id" in members and members["id"] not in old_ids
        return members | {"id": re.sub("[0-9a-f]", "x", members["id"])} if is_new else members

    found = {}
    if status == 0 and last[-1] in ("--json", "json"):
        found["printed"] = json.loads(result.stdout, object_hook=without_new_ids)
    if (listed := computer.run("list", "--json", status=None)).returncode == 0:
        found["entries"] = json.loads(listed.stdout, object_hook=without_new_ids)
        found["settings"] = settings_of(computer)
    return found


@pytest.mark.parametrize("diary, status, line", CASES)
def test_a_command_keeps_its_status_its_json_and_its_effect(
    original, tmp_path, diary, status, line
):
    old_ids = [entry["id"] for entry in original.entries()]
    outcomes = []
    for version in BINARIES:
        computer = running(version, tmp_path / version)
        (computer.home / "shared").mkdir()
        for name, text in FILES.items():
            (computer.home / name).write_text(text)
        if diary != "none":
            shutil.copytree(original.folder, computer.folder)
        if diary == "damaged":
            computer.diary.write_bytes(b"ruined")
        outcomes.append(outcome(computer, line, status, old_ids))
    # Why a row was skipped is told in words, which may improve.
    assert differences(*outcomes, loose=ESTIMATES | {"reason"}) == []


def options_by_command(computer):
    overview = computer.run("--help").stdout
    names = re.findall(r"^  ([a-z-]+)  ", overview.partition("Commands:")[2], re.MULTILINE)
    helps = {name: computer.run(name, "--help").stdout for name in names} | {"": overview}
    return {name: set(re.findall(r"--[a-z][a-z-]*", text)) for name, text in helps.items()}


def test_every_released_command_and_option_is_still_offered(tmp_path):
    released, today = (options_by_command(running(version, tmp_path)) for version in BINARIES)
    assert "--note" in released["add"]
    for name, options in released.items():
        assert options <= today[name], name


def test_every_released_command_is_among_the_cases(tmp_path):
    tried = {step.split()[0] for _, _, line in CASES for step in line.split("&&")}
    assert set(options_by_command(running("released", tmp_path))) - tried == {""}


def test_the_estimates_of_a_full_diary_are_still_given(original, tmp_path):
    def given(computer):
        figures = computer.json("stats") | computer.json("trend")[-1]
        return {name for name, value in figures.items() if value is not None}

    today = running("today", tmp_path)
    shutil.copytree(original.folder, today.folder)
    assert {"trendKg", "weeklyRateKg", "forecastKg", "bmi"} <= given(original) <= given(today)


def test_snapshots_are_listed_alike(tmp_path):
    released, today = (running(version, tmp_path) for version in BINARIES)
    fill(released)
    released.load([80])
    listed = released.json("snapshots")
    assert {snapshot["reason"] for snapshot in listed} == {"daily", "import"}
    # An upgrade may put a snapshot of its own in front.
    assert differences(listed, today.json("snapshots")[-len(listed) :]) == []


@pytest.mark.parametrize("name", SAMPLE_RESULTS)
def test_an_imported_row_gets_the_same_id(tmp_path, name):
    """Otherwise it would double where two versions import one file and then sync."""
    ids = []
    for version in BINARIES:
        computer = running(version, tmp_path / version)
        computer.run("import", SAMPLES / name, *SAMPLE_RESULTS[name]["options"])
        ids.append([entry["id"] for entry in computer.entries()])
    assert ids[0] and ids[1] == ids[0]


@pytest.mark.parametrize(
    "today, count",
    [
        ({"kg": 80.0, "note": None, "trendKg": 79, "rows": [{"sent": True, "new": 1}]}, 0),
        ({"kg": 80.1, "note": "", "trendKg": "79", "rows": [{"sent": 1}]}, 4),
        ({"kg": "80", "rows": []}, 4),
    ],
)
def test_the_comparison_finds_each_kind_of_change(today, count):
    released = {"kg": 80, "note": None, "trendKg": 80.5, "rows": [{"sent": True}]}
    assert len(differences(released, today)) == count
