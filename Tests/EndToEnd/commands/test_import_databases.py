"""openScale's backups and Health Connect's export, which are SQLite files."""

import contextlib
import sqlite3

import pytest
from app_databases import (
    HEALTH_CONNECT,
    OPENSCALE_2,
    connect,
    insert,
    milliseconds,
    openscale_3,
    pack,
)

MARCH_2 = milliseconds("2025-03-02T07:05:00+01:00")
JULY_1 = milliseconds("2025-07-01T23:40:10+02:00")


@pytest.fixture
def folder(computer, tmp_path):
    """Holds the app's files. No copy of them may stay in the temporary folder."""
    temporary, files = tmp_path / "temporary", tmp_path / "app"
    temporary.mkdir()
    files.mkdir()
    computer.env["TMPDIR"] = str(temporary)
    yield files
    assert not list(temporary.iterdir())


def weigh_ins(computer):
    fields = "date", "time", "weight", "unit", "bodyFat", "note"
    return [tuple(entry[field] for field in fields) for entry in computer.entries()]


def measurements(computer):
    return {(m["kind"], m["value"], m["unit"]) for m in computer.json("measure", "list")}


@pytest.mark.parametrize("is_zipped", [True, False])
def test_openscale_2_with_two_users_and_a_log(computer, folder, is_zipped):
    database = connect(folder / "openScale.db", OPENSCALE_2)
    ada = insert(database, "scaleUsers", username="Ada", scaleUnit=1)
    ben = insert(database, "scaleUsers", username="Ben", scaleUnit=0)
    table = "scaleMeasurements"
    details = {"fat": 21.5, "water": 55, "waist": 90.5, "caliper1": 1.2, "comment": "a, b"}
    insert(database, table, userId=ada, datetime=MARCH_2, weight=81.4000015258789, **details)
    insert(database, table, userId=ada, datetime=JULY_1, weight=80.9)
    insert(database, table, userId=ada, datetime=JULY_1 + 60_000, weight=70, enabled=0)
    insert(database, table, userId=ben, datetime=JULY_1, weight=81)
    file = folder / "openScale.db"
    if is_zipped:
        file = pack(computer.home / "backup.zip", sorted(folder.iterdir(), reverse=True))
    before = {path: path.read_bytes() for path in folder.iterdir()}

    refusal = computer.run("import", file, status=2).stderr
    assert all(word in refusal for word in ["--only", "Ada", "Ben"])
    report = computer.json("import", file, "--only", "ada")
    assert (report["format"], report["added"], report["measurements"]) == ("openScale", 2, 2)
    assert (report["skipped"], report["ignoredColumns"]) == ([], ["Caliper 1 (cm)"])
    assert weigh_ins(computer) == [
        ("2025-03-02", "07:05:00", 81.4, "kg", 21.5, "a, b"),
        ("2025-07-01", "23:40:10", 80.9, "kg", None, None),
    ]
    assert measurements(computer) == {("water", 55, "%"), ("waist", 90.5, "cm")}
    again = computer.json("import", file, "--only", "Ada")
    assert (again["added"], again["measurements"]) == (0, 0)
    assert before == {path: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("type_column", ["key", "identity"])
def test_openscale_3_keeps_each_value_in_its_unit(computer, folder, type_column):
    database = connect(folder / "openScale.db", openscale_3(type_column))
    user = insert(database, "User", name="Ada")
    first = insert(database, "Measurement", userId=user, timestamp=MARCH_2)
    tape_only = insert(database, "Measurement", userId=user, timestamp=JULY_1)

    def add(measurement, key, unit, value, **more):
        later_name = f"user.{more['name']}" if key == "CUSTOM" else f"builtin.{key.lower()}"
        name = {type_column: key if type_column == "key" else later_name}
        kind = insert(database, "MeasurementType", unit=unit, **name, **more)
        column = {float: "floatValue", int: "intValue", str: "textValue"}[type(value)]
        insert(
            database, "MeasurementValue", measurementId=measurement, typeId=kind, **{column: value}
        )

    add(first, "WEIGHT", "ST", 12.5)
    add(first, "BODY_FAT", "LB", 35.0)
    add(first, "BMI", "NONE", 24.5, isDerived=1)
    add(first, "HEART_RATE", "BPM", 61, inputType="INT")
    add(first, "COMMENT", "NONE", "après", inputType="TEXT")
    add(first, "CUSTOM", "CM", 17.5, name="Weight")
    add(tape_only, "WAIST", "INCH", 36.0)

    report = computer.json("import", pack(computer.home / "backup.zip", folder.iterdir()))
    assert (report["skipped"], report["ignoredColumns"]) == ([], [])
    assert weigh_ins(computer) == [("2025-03-02", "07:05:00", 175, "lb", 20, "après")]
    assert measurements(computer) == {
        ("pulse", 61, "bpm"),
        ("Weight", 17.5, "cm"),
        ("waist", 36, "in"),
    }


def test_health_connect(computer, folder):
    with contextlib.closing(
        connect(folder / "health_connect_export.db", HEALTH_CONNECT)
    ) as database:

        def add(table, time, offset, **value):
            insert(database, f"{table}_record_table", time=time, zone_offset=offset, **value)

        add("weight", MARCH_2, 3600, weight=80000.0)
        add("weight", MARCH_2, 3600, weight=80000.0015)  # A second app passed it on.
        add("body_fat", MARCH_2, 3600, percentage=21.5)
        add("bone_mass", MARCH_2, 3600, mass=3200.0)
        add("body_water_mass", MARCH_2, 3600, body_water_mass=44000.0)
        add("resting_heart_rate", MARCH_2, 3600, beats_per_minute=58)
        add("weight", JULY_1, 9 * 3600, weight=80900.0)
        add("weight", "soon", None, weight=80900.0)
        add("weight", 2**62, 2**62, weight=1e300)
    report = computer.json("import", pack(computer.home / "export.zip", folder.iterdir()))
    assert (report["format"], report["duplicates"]) == ("Health Connect", 1)
    assert len(report["skipped"]) == 2
    assert weigh_ins(computer) == [
        ("2025-03-02", "07:05:00", 80, "kg", 21.5, None),
        ("2025-07-02", "06:40:10", 80.9, "kg", None, None),
    ]
    assert measurements(computer) == {("bone-mass", 3.2, "kg"), ("water", 55, "%")}


@pytest.mark.parametrize(
    "schema",
    [
        "CREATE TABLE workouts (day, kg)",
        """CREATE VIEW weight_record_table AS WITH RECURSIVE endless(time) AS
             (SELECT 1 UNION ALL SELECT time + 1 FROM endless)
           SELECT time, 1 AS weight FROM endless""",
        "CREATE TABLE weight_record_table (time, weight AS (zeroblob(time)))",
    ],
    ids=["another app's", "a view", "a computed column"],
)
def test_only_the_stored_columns_of_known_tables_are_read(computer, folder, schema):
    with contextlib.closing(sqlite3.connect(folder / "other.db")) as database:
        database.execute(schema)
    assert "another app’s database" in computer.run("import", folder / "other.db", status=2).stderr


def test_a_damaged_database_is_refused(computer, folder):
    file = folder / "export.db"
    with contextlib.closing(connect(file, HEALTH_CONNECT)) as database:
        insert(database, "weight_record_table", time=MARCH_2, weight=80000)
    file.write_bytes(file.read_bytes()[:4096].ljust(file.stat().st_size, b"\xff"))
    assert "damaged" in computer.run("import", file, status=2).stderr
