"""Made-up databases in the layouts of openScale and Health Connect."""

import datetime
import sqlite3
import zipfile
from collections.abc import Iterable
from pathlib import Path


def milliseconds(instant: str) -> int:
    return int(datetime.datetime.fromisoformat(instant).timestamp() * 1000)


def connect(path: Path, schema: str) -> sqlite3.Connection:
    """Until the connection is closed, whatever follows the schema is only in the log."""
    database = sqlite3.connect(path, isolation_level=None)
    database.executescript(f"PRAGMA journal_mode = WAL; {schema}; PRAGMA wal_checkpoint(TRUNCATE)")
    return database


def insert(database: sqlite3.Connection, table: str, **values: object) -> int | None:
    names, marks = ", ".join(f"`{name}`" for name in values), ", ".join("?" * len(values))
    statement = f"INSERT INTO {table} ({names}) VALUES ({marks})"
    return database.execute(statement, list(values.values())).lastrowid


def pack(archive: Path, files: Iterable[Path]) -> Path:
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for file in files:
            zipped.write(file, file.name)
    return archive


OPENSCALE_2 = """
    CREATE TABLE scaleUsers (id INTEGER PRIMARY KEY, username TEXT, scaleUnit INTEGER);
    CREATE TABLE scaleMeasurements (id INTEGER PRIMARY KEY, userId INTEGER,
      enabled INTEGER DEFAULT 1, datetime INTEGER, weight REAL, fat REAL DEFAULT 0,
      water REAL DEFAULT 0, waist REAL DEFAULT 0, hip REAL DEFAULT 0, bone REAL DEFAULT 0,
      caliper1 REAL DEFAULT 0, comment TEXT)"""


def openscale_3(type_column: str) -> str:
    """The column that names a type is `key` in early releases, and `identity` in later ones."""
    return f"""
    CREATE TABLE User (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE Measurement (id INTEGER PRIMARY KEY, userId INTEGER, timestamp INTEGER);
    CREATE TABLE MeasurementType (id INTEGER PRIMARY KEY, `{type_column}` TEXT, name TEXT,
      unit TEXT, inputType TEXT DEFAULT 'FLOAT', isDerived INTEGER DEFAULT 0);
    CREATE TABLE MeasurementValue (id INTEGER PRIMARY KEY, measurementId INTEGER, typeId INTEGER,
      floatValue REAL, intValue INTEGER, textValue TEXT)"""


HEALTH_CONNECT = ";".join(
    f"CREATE TABLE {table}_record_table (row_id INTEGER PRIMARY KEY, time INTEGER,"
    f" zone_offset INTEGER, {column} REAL)"
    for table, column in [
        ("weight", "weight"),
        ("body_fat", "percentage"),
        ("bone_mass", "mass"),
        ("body_water_mass", "body_water_mass"),
        ("resting_heart_rate", "beats_per_minute"),
    ]
)
