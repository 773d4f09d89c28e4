import gettext
import re
import subprocess

import pytest
from product import ROOT, made_up_weights

LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()


@pytest.mark.parametrize("language", LANGUAGES)
def test_translations_keep_their_placeholders(language, tmp_path):
    subprocess.run(["msgfmt", "-c", "-o", tmp_path / "mo", ROOT / f"po/{language}.po"], check=True)
    with (tmp_path / "mo").open("rb") as file:
        catalogue = gettext.GNUTranslations(file)._catalog
    assert len(catalogue) > 400 and "model-translated" in catalogue.pop("")
    for key, text in catalogue.items():
        english = key[0] if isinstance(key, tuple) else key
        assert set(re.findall(r"{.*?}", text)) == set(re.findall(r"{.*?}", english)), text


@pytest.mark.parametrize(
    ("locale", "one", "many", "title", "paper"),
    [
        ("de_DE", "1 Messung hinzugefügt", "3 Messungen hinzugefügt", "Gewichtsbericht", "A4"),
        ("fr_FR", "1 pesée ajoutée", "3 pesées ajoutées", "Rapport de poids", "A4"),
        ("es_ES", "Se añadió 1 pesaje", "Se añadieron 3 pesajes", "Informe de peso", "A4"),
        ("en_US", "Added 1 weigh-in.", "Added 3 weigh-ins.", "Weight Report", "letter"),
    ],
)
def test_commands_and_the_report_follow_the_locale(
    computer, locales, locale, one, many, title, paper
):
    env = locales(locale)
    for year, count, words in (2020, 1, one), (2021, 3, many):
        rows = "".join(f"{year}-01-0{day + 1},80.5\n" for day in range(count))
        (computer.home / "rows.csv").write_text("Date,Weight (kg)\n" + rows)
        assert words in computer.run("import", "rows.csv", env=env).stdout
    assert ("177.5 lb" if locale == "en_US" else "80,5 kg") in computer.run("list", env=env).stdout
    computer.run("report", "report.pdf", env=env)
    for command, wanted in (
        (["pdftotext", "report.pdf", "-"], title),
        (["pdfinfo", "report.pdf"], f"({paper})"),
    ):
        assert wanted in subprocess.check_output(command, cwd=computer.home, text=True)


def test_json_does_not_depend_on_the_locale_or_the_unit(computer, locales):
    computer.load(made_up_weights(40))
    plain = [computer.run(name, "--json").stdout for name in ("list", "stats", "trend")]
    computer.run("set", "unit", "st")
    env = locales("de_DE")
    assert [
        computer.run(name, "--json", env=env).stdout for name in ("list", "stats", "trend")
    ] == plain
