"""A diary with one of everything that the released program can store."""

from product import made_up_weights

SETTINGS = {"unit": "st", "height": "5 ft 11 in", "goal": "74.0 kg..76.0 kg", "trend": "adaptive"}
NOTE = 'Tab\t, "quote" \\N\nCafé 体重 =1+1'


def fill(computer):
    """Its last change is a deletion, and one more has been undone."""
    computer.load(made_up_weights(90), until=1)
    computer.run("add", "80.95 kg", "--at", "1999-12-31", "--note", "=1+1")
    computer.run("add", "180 lb", "--at", "2024-02-29T07:30:15+05:45", "--body-fat", "21.5")
    edited = computer.json("add", "12st 11lb", "--at", "2024-06-01T23:59-08:00")
    deleted = computer.json("add", "83 kg", "--at", "2024-06-02")
    computer.run("edit", edited["id"], "--note", NOTE)
    computer.run("set", "goal", "70 kg")
    for key, value in SETTINGS.items():
        computer.run("set", key, value)
    computer.run("delete", deleted["id"])
    computer.run("add", "84 kg", "--at", "2024-06-03")
    computer.run("undo")


def settings_of(computer):
    return {key: computer.run("get", key).stdout.strip() for key in SETTINGS}
