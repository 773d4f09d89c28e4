"""What it means for today's JSON to keep the promise of the released program's."""

# The trend and what follows from it may be corrected, so only their types are promised.
ESTIMATES = {"trendKg", "smoothedKg", "weeklyRateKg", "weeklyRateErrorKg", "bmi"}
ESTIMATES |= {"forecastKg", "forecastLowKg", "forecastHighKg"}
ESTIMATES |= {"change7DaysKg", "change30DaysKg", "change365DaysKg"}
ESTIMATES |= {"startKg", "progress", "earliestArrival", "latestArrival"}


def kind(value):
    return float if type(value) is int else type(value)


def differences(released, today, loose=ESTIMATES, path="$"):
    """Lists what today's value lacks or has changed. It may have more members.

    A member named in `loose` must only be there, and be null or of the same type.
    """
    if kind(released) != kind(today):
        return [f"{path} was {released!r} and is {today!r}"]
    if isinstance(released, list):
        if len(released) != len(today):
            return [f"{path} had {len(released)} items and has {len(today)}"]
        return [
            difference
            for index, pair in enumerate(zip(released, today, strict=True))
            for difference in differences(*pair, loose, f"{path}[{index}]")
        ]
    if not isinstance(released, dict):
        return [] if released == today else [f"{path} was {released!r} and is {today!r}"]
    found = []
    for name, old in released.items():
        if name not in today:
            found.append(f"{path}.{name} is gone")
        elif name not in loose:
            found += differences(old, today[name], loose, f"{path}.{name}")
        elif None not in (old, today[name]) and kind(old) != kind(today[name]):
            found.append(f"{path}.{name} was {old!r} and is {today[name]!r}")
    return found
