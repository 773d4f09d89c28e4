import gettext
import re
import subprocess
from unicodedata import east_asian_width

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
        ("it_IT", "Aggiunta 1 pesata", "Aggiunte 3 pesate", "Resoconto del peso", "A4"),
        ("pt_BR", "1 pesagem adicionada", "3 pesagens adicionadas", "Relatório de peso", "A4"),
        ("nl_NL", "1 weging toegevoegd", "3 wegingen toegevoegd", "Gewichtsrapport", "A4"),
        ("pl_PL", "Dodano 1 ważenie", "Dodano 3 ważenia", "Raport masy ciała", "A4"),
        ("ja_JP", "1 件追加しました", "3 件追加しました", "2021年1月", "A4"),
        ("zh_CN", "已添加 1 条称重记录", "已添加 3 条称重记录", "2021年1月", "A4"),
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
    weight = {"en_US": "177.5 lb", "ja_JP": "80.5 kg", "zh_CN": "80.5 kg"}.get(locale, "80,5 kg")
    assert weight in computer.run("list", env=env).stdout
    computer.run("report", "report.pdf", env=env)
    for command, wanted in (
        (["pdftotext", "report.pdf", "-"], title),
        (["pdfinfo", "report.pdf"], f"({paper})"),
    ):
        assert wanted in subprocess.check_output(command, cwd=computer.home, text=True)


def test_columns_line_up_beside_wide_characters(computer, locales):
    computer.run("add", "80 kg")
    lines = computer.run("stats", env=locales("ja_JP")).stdout.splitlines()
    labels = [re.match(r".*?  +", line)[0] for line in lines if "  " in line]
    widths = {sum(1 + (east_asian_width(letter) in "WF") for letter in label) for label in labels}
    assert len(labels) > 3 and len(widths) == 1


def test_json_does_not_depend_on_the_locale_or_the_unit(computer, locales):
    computer.load(made_up_weights(40))
    plain = [computer.run(name, "--json").stdout for name in ("list", "stats", "trend")]
    computer.run("set", "unit", "st")
    env = locales("de_DE")
    assert [
        computer.run(name, "--json", env=env).stdout for name in ("list", "stats", "trend")
    ] == plain
