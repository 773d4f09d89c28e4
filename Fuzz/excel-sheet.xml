<worksheet><sheetData>
<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c><c t="inlineStr"><is><t>Note</t></is></c></row>
<row r="2"><c r="A2" s="1"><v>45718</v></c><c r="B2"><f>80+1.4</f><v>81.4</v></c><c t="str"><v>one_x000D_two</v></c></row>
</sheetData></worksheet>
