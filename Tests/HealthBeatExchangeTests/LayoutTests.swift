import HealthBeatModel
import Platform
import TestSupport
import Testing

@testable import HealthBeatExchange

/// Each text is read without a question, and gives the rows after it.
struct LayoutTests {
  private func check(_ text: String, _ expected: String) throws {
    #expect(try reading(text).joined(separator: "; ") == expected)
    #expect(try preview(text).isSettled)
  }

  @Test(arguments: [
    "Week ending,Weight this week (kg)\n2025-03-14,81.4",
    "Week commencing;Weekly weight kg\n45730;81,4",
    "date,bodyweightkg\n2025-03-14,81.4",
    "Birthday,Goal date,Date,Weight (kg)\n1980-01-01,2025-06-01,2025-03-14,81.4",
    "created_at,measured date,kg\n2025-04-01,2025-03-14,81.4",
    "CREATIONDATE,STARTDATE,KG\n2025-04-01,2025-03-14,81.4",
    "Report,,,,\nMarch 14, 2025,81.4,kilograms,25.1",
    "Date entered,kg,Appointment\n2025-03-14,81.4,2025-06-01",
    "Date,Weight before exercise (kg)\n2025-03-14,81.4",
    "Date,Exercise,Weight (kg),Reps,Bodyweight (kg)\n2025-03-14,Squat,100,5,81.4",
    "日付,身長(cm),体重(kg),目標体重(kg)\n2025年3月14日,178,81.4,75",
    "日期,体重(斤)\n2025-03-14,162.8",
    "日期，体重（公斤）\n2025-03-14，81.4",
    "날짜,체중(kg)\n2025-03-14,81.4",
    "Year,Date,kg\n2025,14 Mar,81.4",
    "Weight 2025\nDate,kg\n14 Mar,81.4",
    "date,kg\n2025-03-14T00:00:00.000Z,81.4",
    "date,kg\n1741910400.0,81.4",
    "Date,kg\nFriday, March 14, 2025,81.4",
    "Date,kg,lb\n2025-03-14,81.4,179.5",
    "Date,Weight (kg),Stones,Pounds\n2025-03-14,81.4,12,11",
    "Date,Weight (kg),,Date,Run\n2025-03-14,81.4,,2025-03-15,12",
    "Date,Weight (kg),Water\n2025-03-14,81.4,2.5",
  ])
  func headingsAndDates(text: String) throws { try check(text, "03-14 81.4 kg") }

  @Test(arguments: [
    "* 2025-03-14: 81.4 kg", "- **2025-03-14** - 81.4kg", "- [x] [[2025-03-14]] → **81.4** kg",
    "- 2025-03-14, 81.4 kg", "# Log\n\n## March\n\n+ 14 March 2025 — 81.4 kg", "2025-03-14：81.4kg",
    "1. 2025-03-14 81.4 kg", "- 2025-03-14 Weight: 81.4 kg", "- 2025-03-14 体重 81.4kg",
    "Date | Weight (kg)\n:------------- | ---------------:\n2025-03-14 | **81.4**",
    "+------------+------+\n| Date | kg |\n+============+======+\n| 2025-03-14 | 81.4 |",
  ])
  func markdown(text: String) throws { try check(text, "03-14 81.4 kg") }

  @Test(arguments: [
    #"{"unit": "kg", "entries": [{"day": "2025-03-14", "weight": "81,4"}]}"#,
    #"{"entries": [{"date": "2025-03-14", "value": 81.4}], "units": "kg"}"#,
    #"[{"date": "2025-03-14", "weight": {"value": 81.4, "unit": "kg"}, "goal": {"weight": 75}}]"#,
    #"{"weightKg": {"2025-03-14": 81.4}}"#,
    #"{"2025-03-14": {"steps": 900, "weight_kg": 81.4}}"#,
    #"{"weight_kg": [["2025-03-14", 81.4]], "steps": [["2025-03-14", 90]]}"#,
    #"[{"date": "2025-03-13"}, {"date": "2025-03-14", "kg": 81.4}]"#,
    #"[{"type": "weight", "value": 81.4, "unit": "kg", "date": "2025-03-14"}, {"type": "mood", "value": 70, "date": "2025-03-14"}]"#,
    #"{"log": [{"date": "2025-03-14", "kg": 81.4}], "goals": [{"date": "2025-06-01", "weight": 75}], "foods": [{"date": "2025-03-14", "weight": 200}]}"#,
    #"{"metrics": [{"data": [{"date": "2025-03-14", "qty": 81.4}], "name": "weight_body_mass", "units": "kg"}, {"data": [{"date": "2025-03-14", "qty": 64}], "name": "lean_body_mass", "units": "kg"}]}"#,
  ])
  func json(text: String) throws { try check(text, "03-14 81.4 kg") }

  @Test func aBarInAMarkdownNoteIsKept() throws {
    try check("| Date | Note | kg |\n| 2025-03-14 | a \\| b | 81.4 |", "03-14 81.4 kg “a | b”")
  }

  @Test func aUnitBesideSeveralJSONSeriesIsTheWeights() throws {
    try check(
      #"{"unit": "kg", "weight": [{"date": "2025-03-14", "value": 80}], "bodyFat": [{"date": "2025-03-14", "value": 20}], "waist": [{"date": "2025-03-15", "value": 90}]}"#,
      "03-14 80.0 kg 20%; 03-15 waist 90 cm")
  }

  @Test(arguments: [
    (
      """
      Day,Time,Metric,Unit,Amount
      2025-03-14,7:00,Body Fat (Withings),%,21.5
      2025-03-14,7:01,Weight (Google Fit),lbs,179.4
      2025-03-14,7:02,Dumbbell weight,kg,20
      2025-03-14,7:03,Blood Pressure,mmHg,120/80
      2025-03-14,7:04,Waist Size,in,36
      2025-03-14,19:00,Heart Rate,bpm,61
      2025-03-15,7:00,Body Fat,%,21
      """, "03-14 07:01 179.4 lb 21.5% waist 36 in; 03-14 19:00 pulse 61 bpm; line 8"
    ),
    (
      """
      type,creationDate,startDate,unit,value
      HKQuantityTypeIdentifierBodyMassIndex,2025-04-01,2025-03-14 07:00,count,25
      HKQuantityTypeIdentifierHeartRate,2025-04-01,2025-03-14 07:00,count/min,70
      HKQuantityTypeIdentifierBodyMass,2025-04-01,2025-03-14 07:00,kg,81.4
      HKQuantityTypeIdentifierBodyFatPercentage,2025-04-01,2025-03-14 07:00,%,0.215
      """, "03-14 07:00 81.4 kg 21.5%"
    ),
    (
      "Datum;Art;Wert\n14.03.2025;Puls;61\n14.03.2025;Gewicht;81,4 kg", "03-14 81.4 kg pulse 61 bpm"
    ),
    (
      "Date,Value,Unit\n2025-03-14,81.4,kg\n2025-03-15,70,bpm\n2025-03-16,71,bpm",
      "03-14 81.4 kg; line 3; line 4"
    ),
    (
      "Date,Type,Weight,Unit\n2025-03-14,Weight,81,kg\n2025-03-14,Lean Body Mass,61,kg",
      "03-14 81.0 kg"
    ),
    (
      "Date,Activity,kg\n2025-03-14,Weights,81\n2025-03-15,Steps,80", "03-14 81.0 kg; 03-15 80.0 kg"
    ),
    (
      "Date,Measurement,Number\n2025-03-14,Weight - Withings,81kg\n2025-03-14,Glucose,91",
      "03-14 81.0 kg"
    ),
    ("2025-03-14,Weight,81,kg\n2025-03-14,Lean mass,61,kg", "03-14 81.0 kg"),
    ("Date,Metric,Value\n2025-03-14,Mood,70\n2025-03-14,Glucose,88", ""),
  ])
  func aRowForEachMeasure(text: String, expected: String) throws { try check(text, expected) }

  @Test(arguments: [
    (
      "Date,kg,,Date,kg\n2025-01-30,83,,2025-02-01,82\n2025-01-31,82.5\n,,,2025-02-02,81",
      "01-30 83.0 kg; 01-31 82.5 kg; 02-01 82.0 kg; 02-02 81.0 kg"
    ),
    (
      "kg,Date,kg,Date\n83,2025-01-30,82,2025-02-01", "01-30 83.0 kg; 02-01 82.0 kg"
    ),
    (
      "January,Weight (kg),February,Weight (kg)\n2025-01-30,83,2025-02-01,82",
      "01-30 83.0 kg; 02-01 82.0 kg"
    ),
    ("2025-01-30,83 kg,2025-02-01,82 kg", "01-30 83.0 kg; 02-01 82.0 kg"),
    (
      "Date,Time,AM weight (kg),Fat,Time,PM weight (kg),Fat\n2025-03-14,7:00,81,21,19:00,82,22",
      "03-14 07:00 81.0 kg 21%; 03-14 19:00 82.0 kg 22%"
    ),
  ])
  func severalWeighInsInARow(text: String, expected: String) throws { try check(text, expected) }

  @Test(arguments: [
    (
      "Date,kg,Body fat\n2025-03-14,81.4,Err\n2025-03-15,81,21",
      "03-14 81.4 kg; 03-15 81.0 kg 21%; line 2"
    ),
    (
      "Date,kg,Fat %\n2025-03-13,81,21\n2025-03-14,81.4,215\n2025-03-15,81,21",
      "03-13 81.0 kg 21%; 03-14 81.4 kg; 03-15 81.0 kg 21%; line 3"
    ),
    ("Date,kg,Fat (kg)\n2025-03-14,2.5,0.4", "03-14 2.5 kg 16%"),
    ("Date,kg,Fat (kg)\n2025-03-14,80,90", "03-14 80.0 kg; line 2"),
    (
      "Date,kg,Waist\n2025-03-13,81,90\n2025-03-14,81.4,900",
      "03-13 81.0 kg waist 90 cm; 03-14 81.4 kg; line 3"
    ),
    ("Date,kg,Waist\n2025-03-14,heavy,90", "03-14 waist 90 cm; line 2"),
    (
      "Date,Time,kg\n2025-03-13,7:00,81\n2025-03-14,early,81.4",
      "03-13 07:00 81.0 kg; 03-14 81.4 kg; line 3"
    ),
    ("Date,kg,Note\n2025-03-13,81,\n2025-03-14,,ill", "03-13 81.0 kg; line 3"),
    ("Note,Date,kg\n# day off,2025-03-14,81.4", "03-14 81.4 kg “# day off”"),
    ("Date,kg\n#2025-03-13,81\n# a remark\n2025-03-14,81.4", "03-14 81.4 kg; line 2"),
    (
      "Date\tTime\tkg\n2025-03-13\t7:00\t81\n2025-03-14 19:40 80.9\n2025-03-15\t7:00 80\n2025-03-16 7:00 79\t\t",
      "03-13 07:00 81.0 kg; 03-14 19:40 80.9 kg; 03-15 07:00 80.0 kg; 03-16 07:00 79.0 kg"
    ),
    (
      "Date\tkg\tNote\n2025-03-13\t81\t\n2025-03-14 80.9\tgood",
      "03-13 81.0 kg; 03-14 80.9 kg “good”"
    ),
  ])
  func nothingVanishesUnreported(text: String, expected: String) throws {
    try check(text, expected)
  }

  @Test(arguments: [
    ("Date,Waist (in),Hips,Shoulders\n2025-03-14,36,100,115", "03-14 waist 36 in hips 100 cm"),
    ("Date,lb,Waist,Neck\n2025-03-14,180,36,39", "03-14 180.0 lb waist 36 in neck 39 cm"),
    ("Date,kg,Waist\n2025-03-14,80,34", "03-14 80.0 kg waist 34 in"),
    ("Date,kg,Chest,Length\n2025-03-14,5.2,40,58", "03-14 5.2 kg chest 40 cm length 58 cm"),
    ("Date,kg,Goal waist,Waist/hip ratio,Arm fat\n2025-03-14,80,85,0.9,18", "03-14 80.0 kg"),
    (
      "Date,kg,Muscle (%),Water\n2025-03-14,80,40,0.55",
      "03-14 80.0 kg muscle-mass 32 kg water 55 %"
    ),
    (
      "Date,lb,Bone Mass,Skeletal Muscle Mass\n2025-03-14,200,7.1,80 lbs",
      "03-14 200.0 lb bone-mass 7.1 lb skeletal-muscle 40 %"
    ),
    (
      "Date,kg,visceral_fat_percentage,Resting heart rate\n2025-03-14,80,9,58",
      "03-14 80.0 kg visceral-fat 9 level pulse 58 bpm"
    ),
    (
      "Datum;Gewicht kg;Bauchumfang;Knochenmasse\n14.3.2025;80;90,5;3,2",
      "03-14 80.0 kg waist 90.5 cm bone-mass 3.2 kg"
    ),
    (
      "dateTime,weight,fat,comment,muscle,water,biceps,hip,bone\n2025-03-14 07:00,80,0.0,,40,55,0.0,101,3.2",
      "03-14 07:00 80.0 kg muscle-mass 32 kg water 55 % hips 101 cm bone-mass 3.2 kg"
    ),
    (
      #"<HealthData><Record type="HKQuantityTypeIdentifierWaistCircumference" unit="in" startDate="2025-03-14 07:00:00 +0100" value="36"/></HealthData>"#,
      "03-14 07:00 waist 36 in"
    ),
  ])
  func measurements(text: String, expected: String) throws { try check(text, expected) }

  @Test(arguments: [
    (
      "Time,Family Members,WEIGHT (kg)\n2025-03-14,Zoë,60\n2025-03-14,Sam,81",
      "Zoë 03-14 60.0 kg; Sam 03-14 81.0 kg"
    ),
    (
      "Date,Name,Value\n2025-03-14,Zoë,60 kg\n2025-03-14,Sam,81 kg",
      "Zoë 03-14 60.0 kg; Sam 03-14 81.0 kg"
    ),
    (
      "Date,Zoë (kg),Sam's weight (kg),Zoë waist\n2025-03-14,60,81,70",
      "Zoë 03-14 60.0 kg waist 70 cm; Sam 03-14 81.0 kg"
    ),
    ("Date,Zoë,Sam\n2025-03-14,60,81", "Zoë 03-14 60.0 kg; Sam 03-14 81.0 kg"),
    (
      "Zoë,,Sam,\nDate,kg,Date,kg\n2025-03-14,60,2025-03-15,81",
      "Zoë 03-14 60.0 kg; Sam 03-15 81.0 kg"
    ),
    ("March,,April,\nDate,kg,Date,kg\n2025-03-14,82,2025-04-15,81", "03-14 82.0 kg; 04-15 81.0 kg"),
    (
      "Date,Who,Metric,Value\n2025-03-14,Zoë,Weight,60\n2025-03-14,Sam,Weight,81\n2025-03-14,Sam,Body fat,20",
      "Zoë 03-14 60.0 kg; Sam 03-14 81.0 kg 20%"
    ),
  ])
  func eachRowCarriesWhoseItIs(text: String, expected: String) throws {
    #expect(try reading(text) { $0.unit = .kilograms }.joined(separator: "; ") == expected)
  }

  @Test(arguments: [
    (["Zoë", "Sam 2025"], [3, 3], ["Zoë", "Sam"]), (["Cut", "Bulk"], [3, 4], []),
    (["Sheet1", "Weekly summary"], [3, 3], []),
  ])
  func sheetsArePeopleIfTheirTimesOverlap(names: [String], months: [Int], people: [String]) throws {
    func row(_ cells: String...) -> String {
      "<table-row>" + cells.map { "<table-cell><p>\($0)</p></table-cell>" }.joined()
        + "</table-row>"
    }
    let sheets = zip(names, months).map { name, month in
      "<table name=\"\(name)\">" + row("Date", "kg") + row("2025-\(month)-01", "\(70 + name.count)")
        + row("2025-\(month)-09", "81") + "</table>"
    }
    let tables = try files("<document>" + sheets.joined() + "</document>").tables
    #expect(tables.count == 2 && tables.compactMap { $0.rows[0].person } == people)
  }

  @Test(arguments: [
    "Date,kg\n14 Dec,82\nJan 15th,81", "Date,kg\n15.1.,81\n14.12.,82", "12/14 82 kg\n1/15 81 kg",
    "日期,kg\n12月14日,82\n1月15日,81", "Date,kg,Date,kg\n12-14,82,01-15,81", "14 Dec 82kg\n15 Jan 81kg",
  ])
  func datesWithoutAYearRollOver(text: String) throws {
    let found = try preview(text) { $0.firstYear = 2022 }
    #expect(found.lines == ["2022-12-14 82.0 kg", "2023-01-15 81.0 kg"] && found.isSettled)
    let question = try preview(text).questions.firstYear
    #expect(question?.isOpen == true && question?.answer == 2024)
  }

  @Test func aLeapDayInAnotherYearIsReported() throws {
    let found = try preview("Date,kg\n28 Feb,82\n29 Feb,81") { $0.firstYear = 2023 }
    #expect(found.rows.count == 1 && found.skipped.map(\.line) == [3])
  }

  @Test func midnightsInUTCAreDatesWestOfGreenwichAndKeepTheirIDs() throws {
    let newYork = try #require(Zone(named: "America/New_York"))
    let dates = try preview("date,kg\n1741910400,81.4") { $0.zone = newYork }
    let instants = try preview("date,kg\n1741910400,81.4\n1741999999,81") { $0.zone = newYork }
    #expect(dates.lines == ["2025-03-14 81.4 kg"])
    #expect(instants.lines[0] == "2025-03-13 20:00:00 -04:00 81.4 kg")
    #expect(dates.rows[0].id == instants.rows[0].id)
  }

  @Test func gramsAreSuggestedForLargeNumbers() throws {
    let found = try preview("Date,Weight\n2025-03-14,3450")
    #expect(found.questions.unit?.answer == .grams && found.lines == ["2025-03-14 3.45 kg"])
  }

  @Test func theOrderOfColumnsDoesNotMatter() throws {
    var random = SeededGenerator(seed: 3)
    let columns = [
      ("Date", "2025-03-14"), ("Time", "7:05"), ("Weight (kg)", "81.4"), ("Goal (kg)", "75"),
      ("Body fat (%)", "21.5"), ("Lean mass (kg)", "63.9"), ("Waist (cm)", "90"), ("BMI", "25.1"),
      ("Name", "Sam"), ("Note", "fine"), ("Updated", "2025-04-01"), ("Steps", "45730"),
    ]
    for _ in 0..<40 {
      let shuffled = columns.shuffled(using: &random)
      let text = [shuffled.map(\.0), shuffled.map(\.1)].map { $0.joined(separator: ",") + "\n" }
      try check(text.joined(), "Sam 03-14 07:05 81.4 kg 21.5% waist 90 cm “fine”")
    }
  }
}
