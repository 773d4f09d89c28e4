"""The flags that open the window, and the exit statuses of a launch."""

import subprocess

from product import BINARY


def test_add_opens_the_entry_dialog_and_ignores_what_follows(launch):
    window = launch("--add", "--nonsense", "file.csv")
    window.find("New Weigh-In", "dialog")
    assert not window.has("Import", "dialog")


def test_open_without_a_file_just_opens_the_window(launch):
    window = launch("--open")  # The desktop file does this for a plain launch.
    window.find("Welcome to Health Beat")
    window.quit()


def test_a_second_launch_opens_files_from_its_own_folder(launch, tmp_path):
    window = launch()
    (tmp_path / "scale.csv").write_text("Date,Weight (kg)\n2020-01-01,80\n")
    command = [BINARY, "--open", "scale.csv"]
    subprocess.run(command, env=window.env, cwd=tmp_path, check=True, timeout=30)
    window.says("1 new weigh-in")


def test_the_demo_runs_beside_the_real_window(launch, screen):
    window = launch()
    with subprocess.Popen(
        [BINARY, "--demo"], env=window.env | {"TMPDIR": window.env["HOME"]}
    ) as demo:
        try:
            window.wait(lambda: len(screen.windows("^Health Beat$")) == 2, "a second window")
        finally:
            demo.kill()


def test_a_demo_that_cannot_be_made_fails_with_the_reason(computer, tmp_path):
    result = computer.run("--demo", status=1, env={"TMPDIR": str(tmp_path / "missing")})
    assert "missing" in result.stderr
