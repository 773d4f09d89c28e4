from concurrent.futures import ThreadPoolExecutor

from hardship import history_file, syncing


def test_commands_that_write_at_once_to_a_new_diary_lose_nothing(tmp_path):
    computer = syncing(tmp_path / "home", tmp_path / "shared")
    commands = []
    for turn in range(8):
        commands += [("add", 100 + 3 * turn + offset) for offset in range(3)]
        commands += [("sync",), ("import", history_file(tmp_path / f"{turn}.csv", 2000 + turn, 5))]
    with ThreadPoolExecutor(8) as pool:
        assert [done.stderr for done in pool.map(lambda words: computer.run(*words), commands)] == [
            ""
        ] * len(commands)
    weights = sorted(computer.weights())
    assert (len(weights), weights[40:]) == (64, list(range(100, 124)))
    assert [each["reason"] for each in computer.json("snapshots")].count("daily") == 1
    computer.run("sync")
    assert len(list((tmp_path / "shared").iterdir())) == 1
    other = syncing(tmp_path / "other", tmp_path / "shared")
    other.run("sync")
    assert other.entries() == computer.entries()
