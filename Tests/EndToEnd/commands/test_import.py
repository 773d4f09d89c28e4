"""Several files, archives and workbooks, and what the command says about them."""

import io
import re
import struct
import zipfile

import pytest
from product import ROOT

SAMPLES = ROOT / "Tests/import-samples"
TABLE = "Date,Weight (kg)\n2025-03-02,81.4\n"


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def save(computer, content, name="file"):
    (computer.home / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def patched(archive, offset, layout, value):
    """Changes one field of every member of a zip, in its own header and in the directory."""
    data = bytearray(archive)
    for signature, shift in [(b"PK\3\4", 0), (b"PK\1\2", 2)]:
        for header in re.finditer(signature, archive):
            struct.pack_into(layout, data, header.start() + shift + offset, value)
    return bytes(data)


def test_a_dry_run_reports_and_changes_nothing(computer):
    file = save(computer, "Date,Weight (kg),Steps\n2025-03-02,81.4,90\n2025-03-03,\x1b[2J,1\n")
    report = computer.run("import", file, "--dry-run").stdout
    assert "Would add 1 weigh-in." in report and "line 3" in report and "Steps" in report
    assert "\x1b" not in report
    assert not computer.diary.exists()


def test_every_open_question_is_named(computer):
    file = save(computer, "date,goal,actual\n03/02/2025,75,81.4\n")
    message = computer.run("import", file, status=2).stderr
    assert all(option in message for option in ["--unit", "--date-order", "--weight-column"])
    assert "actual, goal" in computer.run("import", file, "--weight-column", "x", status=2).stderr


def test_an_import_is_all_or_nothing(computer):
    computer.run("import", save(computer, TABLE), "missing.csv", status=1)
    assert computer.entries() == []


def test_a_later_export_adds_only_what_is_new(computer):
    computer.run("import", save(computer, TABLE))
    report = computer.json("import", save(computer, TABLE + "2025-03-03,81.2\n"))
    assert (report["added"], report["duplicates"]) == (1, 1)


def test_a_profile_beside_an_export_is_no_weigh_in(computer):
    members = {
        "weight.csv": (SAMPLES / "withings-french.csv").read_bytes(),
        "height.csv": "Date,Height (m)\n2020-01-01,1.8\n",
        "profile.csv": "Date,Weight\n2020-01-01,90\n",
        "photo.jpg": bytes(range(256)),
    }
    report = computer.json("import", save(computer, zipped(members)))
    assert (report["format"], report["added"]) == ("Withings", 3)
    assert [row["file"] for row in report["skipped"]] == ["file/profile.csv"]


REFUSED = {
    "within an archive": zipped({"inner.zip": zipped({"a.csv": TABLE})}),
    "password": patched(zipped({"a.csv": TABLE}), 6, "<H", 1),
    "16 GB": patched(zipped(dict.fromkeys("abcde", TABLE)), 22, "<I", 4_000_000_000),
    "damaged": zipped({"a.csv": TABLE})[:-30],
    "kind of file": b"%PDF-1.7\n",
    "No row could be read": "Date,Weight (kg)\n2025-03-02,8140\n",
    "1 MB": f'<HealthData><Record type="{"x" * 2_000_000}"/></HealthData>',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(computer, cause):
    assert cause in computer.run("import", save(computer, REFUSED[cause]), status=2).stderr
    assert not computer.diary.exists()


OLD_EXCEL = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)
UNREADABLE = {
    "xls": (OLD_EXCEL, "in Excel or LibreOffice"),
    "zipped xls": (zipped({"weights.xls": OLD_EXCEL}), "in Excel or LibreOffice"),
    "xlsb": (zipped({"xl/workbook.bin": "x"}), "in Excel or LibreOffice"),
    "web page": ("<html><table><tr><td>81</td></tr></table></html>", "in Excel or LibreOffice"),
    "numbers": (zipped({"Index/Document.iwa": "x", "preview.jpg": "x"}), "in Numbers"),
    "gsheet": ('{"doc_id": "1a", "email": ""}', "in Google Sheets"),
    "docx": (zipped({"word/document.xml": "<document/>"}), "into a spreadsheet"),
    "rtf": ("{\\rtf1 81 kg}", "into a spreadsheet"),
    "png": (b"\x89PNG\r\n\x1a\n" + bytes(40), "a picture"),
    "fit": (b"\x0e\x10\x00\x00\x00\x00\x00\x00.FIT" + bytes(40), "Garmin Connect"),
    "cda": ("<ClinicalDocument></ClinicalDocument>", "whole zip from Apple Health"),
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_a_known_file_that_cannot_be_read_gets_advice(computer, kind):
    content, advice = UNREADABLE[kind]
    assert advice in computer.run("import", save(computer, content), status=2).stderr


def test_our_own_backups_and_sync_files_are_pointed_to_their_commands(computer):
    computer.run("add", "81 kg")
    computer.run("backup", "copy.sqlite")
    assert "health-beat restore" in computer.run("import", "copy.sqlite", status=2).stderr
    sync_file = next((ROOT / "Tests/Fixtures/version-1").glob("*.hbsync"))
    assert "sync folder" in computer.run("import", sync_file, status=2).stderr


def test_a_huge_file_is_refused_unread(computer):
    with (computer.home / "huge.csv").open("wb") as file:
        file.truncate(17 << 30)
    assert "16 GB" in computer.run("import", "huge.csv", status=2).stderr


def test_a_table_past_its_limit_is_refused_unread(computer):
    # Only the start is text. Reading on would meet a line that is too long, and say so.
    with (computer.home / "huge.csv").open("w") as file:
        file.write(TABLE + "2025-03-03,81.2\n" * 5000)
        file.truncate((128 << 20) + 1)
    assert "128 MB" in computer.run("import", "huge.csv", status=2).stderr


def test_the_report_shows_a_note_and_another_encoding_can_be_named(computer):
    table = "Date,Weight (kg),Note\n2025-03-01,81,fine\n2025-03-02,81.4,вес\n"
    file = save(computer, table.encode("windows-1251"))
    report = computer.run("import", file, "--dry-run").stdout
    assert "“âåñ”" in report and "windows-1252" in report and "--encoding" in report
    assert "“вес”" in computer.run("import", file, "--encoding", "windows-1251").stdout
    assert [entry["note"] for entry in computer.entries()] == ["fine", "вес"]
    assert "not a known" in computer.run("import", file, "--encoding", "x", status=2).stderr


@pytest.mark.parametrize("name", ["export.csv", "export.json"])
def test_an_export_with_one_accent_among_english_notes_comes_back(computer, name):
    note = "I had some of the cake and then the coffee in the morning " * 40 + "at the café"
    computer.run("add", 81, "--note", note)
    before = computer.entries()
    computer.run("export", name)
    computer.run("undo")
    computer.run("import", name)
    assert computer.entries() == before


def xlsx(serial, properties=""):
    return {
        "xl/worksheets/sheet1.xml": f"""<worksheet><sheetData>
            <row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c>
              <c r="E2" t="inlineStr"><is><t>Body fat</t></is></c></row>
            <row r="3"><c r="B3" s="1"><v>{serial}</v></c>
              <c r="C3"><f>80+1.4</f><v>81.400000000000006</v></c>
              <c r="E3" s="2"><v>0.215</v></c></row>
            <row r="5"><c r="B5" s="1"><v>{serial}</v></c><c r="C5" t="e"><v>#REF!</v></c></row>
            </sheetData></worksheet>""",
        "xl/workbook.xml": f"""<workbook xmlns:r="r"><workbookPr {properties}/>
            <sheets><sheet name="Log" r:id="rId1"/></sheets></workbook>""",
        "xl/_rels/workbook.xml.rels": """<Relationships>
            <Relationship Id="rId1" Target="worksheets/sheet1.xml"/></Relationships>""",
        "xl/sharedStrings.xml": """<sst><si><t>Date</t></si>
            <si><r><t>Weight </t></r><r><t>(kg)</t></r></si></sst>""",
        "xl/styles.xml": """<styleSheet>
            <numFmts><numFmt numFmtId="164" formatCode="[$-409]d/m/yy h:mm"/></numFmts>
            <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="10"/></cellXfs>
            </styleSheet>""",
    }


ODS = {
    "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
    "content.xml": """<o:document-content xmlns:o="o" xmlns:t="t" xmlns:x="x"><t:table t:name="Log">
        <t:table-row><t:table-cell><x:p>Date</x:p></t:table-cell>
          <t:table-cell><x:p>Time</x:p></t:table-cell>
          <t:table-cell t:number-columns-repeated="2"/>
          <t:table-cell><o:annotation><x:p>goal</x:p></o:annotation>
            <x:p>Weight<x:s/>(kg)</x:p></t:table-cell>
          <t:table-cell><x:p>Fat</x:p></t:table-cell></t:table-row>
        <t:table-row><t:table-cell o:date-value="2025-03-02"><x:p>02/03/25</x:p></t:table-cell>
          <t:table-cell o:time-value="PT07H05M00S"/><t:table-cell t:number-columns-repeated="2"/>
          <t:table-cell o:value="81.4"><x:p>81</x:p></t:table-cell>
          <t:table-cell o:value-type="percentage" o:value="0.215"/></t:table-row>
        <t:table-row t:number-rows-repeated="2"/>
        <t:table-row><t:table-cell><x:p>Total</x:p></t:table-cell></t:table-row>
        <t:table-row t:number-rows-repeated="1048570">
          <t:table-cell t:number-columns-repeated="16384"/></t:table-row>
        </t:table></o:document-content>""",
}


@pytest.mark.parametrize(
    "members",
    [xlsx(45718.29513888889), xlsx(44256.29513888889, 'date1904="1"'), ODS],
    ids=["xlsx", "xlsx from 1904", "ods"],
)
def test_workbooks(computer, members):
    report = computer.json("import", save(computer, zipped(members)))
    assert [row["line"] for row in report["skipped"]] == [5]
    assert [(e["date"], e["time"], e["kg"], e["bodyFat"]) for e in computer.entries()] == [
        ("2025-03-02", "07:05:00", 81.4, 21.5)
    ]


def test_json_numbers_keep_their_decimals_where_the_locale_writes_a_comma(computer, locales):
    computer.run("add", "81.45", "--body-fat", "21.5")
    before = computer.entries()
    computer.run("export", "export.json")
    computer.run("undo")
    computer.run("import", "export.json", env=locales("de_DE"))
    assert computer.entries() == before
