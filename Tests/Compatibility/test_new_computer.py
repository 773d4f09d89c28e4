"""The old computer loses nothing to a new one, whichever of them still runs the release."""

import pytest
from new_computer import ORDERS, WAYS, assert_the_old_diary_prevails
from releases import install, running

# Once the released program has merged the other's copy, its undo is a deletion like any other.
UNDONE_AFTER_MERGING = ["onun", "nonun"]


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("way", WAYS)
def test_the_old_computer_runs_the_release(tmp_path, way, order):
    old, new = running("released", tmp_path / "old"), running("today", tmp_path / "new")
    assert_the_old_diary_prevails(old, new, tmp_path / "shared", way, order)


@pytest.mark.parametrize("order", [x for x in ORDERS if x not in UNDONE_AFTER_MERGING])
@pytest.mark.parametrize("way", WAYS)
def test_the_new_computer_runs_the_release(tmp_path, way, order):
    """The release cannot open today's backups, so it gets one from before an upgrade."""
    first_version = "released" if way.startswith("restore") else "today"
    old, new = running(first_version, tmp_path / "old"), running("released", tmp_path / "new")
    assert_the_old_diary_prevails(
        old, new, tmp_path / "shared", way, order, after_backup=lambda: install("today", old)
    )
