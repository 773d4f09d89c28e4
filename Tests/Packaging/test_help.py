"""The manual and the completion keep up with `--help`."""

import re
import subprocess

import pytest
from installed import MESON

COMPLETE = """
. /usr/share/bash-completion/bash_completion
. "$1"
shift
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"
COMP_POINT=${#COMP_LINE}
_health_beat
printf '%s\\n' "${COMPREPLY[@]}"
"""


def options_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def listed_options(help_text):
    return set(re.findall(r"^  (--[a-z-]+)", help_text, re.MULTILINE))


@pytest.fixture
def overview(meson_user):
    return meson_user.run("--help").stdout


def listed_commands(help_text):
    listing = help_text.partition("Commands:")[2].partition("Example:")[0]
    return re.findall(r"^  ([a-z-]+(?: [a-z-]+)?)  ", listing, re.MULTILINE)


@pytest.fixture
def commands(meson_user, overview):
    """Each command's own help. A command that has subcommands is there as those: `measure add`."""
    helps = {}
    for name in listed_commands(overview):
        text = meson_user.run(name, "--help").stdout
        subcommands = listed_commands(text)
        helps |= {sub: meson_user.run(*sub.split(), "--help").stdout for sub in subcommands}
        if not subcommands:
            helps[name] = text
    assert "--note" in listed_options(helps["add"])
    assert "--until" in listed_options(helps["event add"])
    return helps


@pytest.fixture
def manual():
    return (MESON.prefix / "share/man/man1/health-beat.1").read_text().replace("\\-", "-")


@pytest.fixture
def complete(meson_user):
    def complete(*words):
        script = MESON.prefix / "share/bash-completion/completions/health-beat"
        split = [part for word in words for part in word.split(" ")]
        command = ["bash", "-c", COMPLETE, "bash", script, "health-beat", *split]
        output = subprocess.check_output(command, cwd=meson_user.home, text=True, timeout=60)
        return set(output.split())

    return complete


def test_the_manual_has_every_command_with_its_options(manual, overview, commands):
    section = r"^\.SS ([a-z-]+(?: [a-z]+)?)(.*?)(?=^\.S[SH] )"
    sections = dict(re.findall(section, manual, re.MULTILINE | re.DOTALL))
    assert set(sections) == set(commands)
    for name, text in commands.items():
        assert options_in(sections[name]) >= listed_options(text) - {"--person"}, name
    assert options_in(manual.partition(".SH COMMANDS")[0]) >= options_in(overview)


def test_the_completion_has_every_command_with_its_options(complete, overview, commands):
    assert complete("") == set(listed_commands(overview))
    for group in {name.split()[0] for name in commands if " " in name}:
        offered = {f"{group} {word}" for word in complete(group, "")}
        assert offered == {name for name in commands if name.startswith(f"{group} ")}
    assert complete("--") >= options_in(overview)
    for name, text in commands.items():
        assert complete(name, "--") >= listed_options(text) | {"--help"}, name


def test_the_completion_offers_each_options_choices(complete, commands, meson_user):
    (meson_user.home / "not-a-value").touch()
    with_value = re.compile(r"^  (--[a-z-]+)=(\S+)", re.MULTILINE)
    assert "--format" in dict(with_value.findall(commands["export"]))
    for name, text in commands.items():
        for option, value in with_value.findall(text):
            offered = complete(name, option, "")
            if option in ("--series", "--compare"):
                assert offered > {"weight", "fat-mass", "waist"}
            else:
                choices = set(value.split("|")) if value.islower() else set()
                assert offered == choices, (name, option)


def test_both_know_every_setting(complete, manual, meson_user):
    settings = {line.split()[0] for line in meson_user.run("get").stdout.splitlines()}
    assert complete("set", "") == complete("get", "") == settings
    assert set(re.findall(r"^\.B (\S+)$", manual, re.MULTILINE)) >= settings


def test_the_completion_offers_files_where_a_command_takes_one(complete, commands, meson_user):
    (meson_user.home / "weights.csv").touch()
    for name, text in commands.items():
        takes_files = "FILE" in text.splitlines()[1]
        assert (complete(name, "wei") == {"weights.csv"}) == takes_files, name


def test_both_know_every_built_in_kind(complete, manual, meson_user):
    kinds = {line.split()[0] for line in meson_user.run("measure", "kinds").stdout.splitlines()}
    assert complete("measure add", "") == complete("measure list", "") == kinds
    assert set(re.findall(r"[a-z-]+", manual)) >= kinds
