"""A family of three, for the tests of a household."""

from product import days_ago

# Each person's weights stay within a kilogram of theirs, so a stray weigh-in shows at once.
KILOGRAMS = {"Sam": 85, "Alex": 62, "Kim": 21}


def history_of(computer, name, days=6):
    """Writes a file with one weigh-in a day, up to yesterday."""
    rows = [f"{days_ago(days - day)} 07:00,{KILOGRAMS[name]}" for day in range(days)]
    file = computer.home / f"{name}.csv"
    file.write_text("\n".join(["Date,Weight (kg)", *rows, ""]))
    return file


def start_family(computer):
    computer.run("person", "rename", "Me", "Sam")
    computer.run("person", "add", "Alex")
    computer.run("person", "add", "Kim", "--kind", "child")
    for name in KILOGRAMS:
        computer.run("import", history_of(computer, name), "--person", name)


def weights_of(computer, name):
    return [entry["weight"] for entry in computer.json("list", "--person", name)]


def counts(computer):
    return {person["label"]: person["weighIns"] for person in computer.json("person", "list")}


def assert_nobody_is_mixed_up(computer):
    for name in counts(computer):
        assert all(abs(weight - KILOGRAMS[name]) < 1 for weight in weights_of(computer, name)), name
