/// What a column's name says about it, in the main European languages.
struct Heading: Equatable {
  enum Role: Equatable {
    case date, time, year, month, offset, unit, note, bodyFat
    case weight
    /// Such as "Value" or "Actual".
    case value
    /// Counted in the same units as a weigh-in, but not one: a goal, an average, muscle.
    case otherWeight
    case otherMeasure
    case unknown
  }

  let name: String
  /// Folded, and split also where `camelCase` joins them.
  let words: [String]
  let role: Role
  let unit: MassUnit?

  init(_ cell: String) {
    name = String(cell.prefix(100).drop { $0 == "#" || $0 == " " }).stripped
    var (spaced, previous) = ("", Character(" "))
    for character in name {
      if character.isUppercase, previous.isLowercase, previous != "k" { spaced.append(" ") }
      spaced.append(character)
      previous = character
    }
    words = spaced.folded.split { !$0.isLetter }.map(String.init)
    let units = words.filter { $0 != "k" }.compactMap(MassUnit.init(spelling:))
    // "kg/lb" states nothing, while "st lb" is one unit.
    unit = units.allSatisfy { $0 == units[0] } || units == [.stones, .pounds] ? units.first : nil
    role = Self.role(
      of: words, hasUnit: unit != nil && unit != .grams, hasPercent: name.contains("%"))
  }

  /// The words with one space between them, such as `body fat` for `Body_Fat (%)`.
  var key: String { words.joined(separator: " ") }
  var isWhen: Bool { role == .date || role == .time }
  var mentionsWeight: Bool {
    role == .weight || (role == .otherWeight && words.contains(where: Self.weight.contains))
  }

  private static func role(of words: [String], hasUnit: Bool, hasPercent: Bool) -> Role {
    func has(_ list: Set<String>) -> Bool { words.contains(where: list.contains) }
    // German, Dutch and the Nordic languages write "goal weight" as one word.
    let compounds = words.compactMap { word in
      ["gewicht", "weight", "vikt", "vekt", "vægt"].first(where: word.hasSuffix)
        .map { String(word.dropLast($0.count)) }
    }
    let isWeight = has(weight) || !compounds.isEmpty
    let isDerived = has(derived) || compounds.contains(where: derived.contains)
    let isPart = has(bodyParts) || compounds.contains(where: bodyParts.contains)
    if has(note) { return .note }
    if has(offset), !has(date) { return .offset }
    if has(unitWords), !hasUnit { return .unit }
    if has(fat) { return isDerived || isPart ? .otherMeasure : .bodyFat }
    if has(measures) || isPart || hasPercent { return .otherMeasure }
    if isWeight || hasUnit {
      if isDerived { return .otherWeight }
      if hasUnit || !(has(date) || has(time)) || has(day) { return .weight }
    }
    if isDerived { return .otherWeight }
    if has(date) || has(day) { return .date }
    if has(time) { return .time }
    if has(year) { return .year }
    if has(month) { return .month }
    if words == ["mass"] || words == ["body", "mass"] || words == ["masse"] { return .weight }
    return has(value) ? .value : .unknown
  }

  private static let date = wordSet(
    """
    date dates datetime timestamp when datum fecha data dato datums paivamaara pvm tarih дата \
    zeitpunkt zeitstempel messdatum ημερομηνια ημερομηνία 日付 日時 日期
    """)
  private static let day = wordSet("day tag jour dia giorno dag dzien den день")
  private static let month = wordSet("month monat mois mes mese maand manad miesiac")
  private static let year = wordSet("year jahr annee ano anno jaar ar rok")
  private static let time = wordSet(
    "time clock zeit uhrzeit heure hora ora orario tijd tid klockan godzina czas cas aika время 时间")
  private static let offset = wordSet("offset timezone zone tz zeitzone")
  private static let unitWords = wordSet(
    "unit units uom einheit unite unidad unita unidade eenheid enhet jednostka")
  private static let note = wordSet(
    """
    note notes comment comments remark remarks memo notiz notizen kommentar kommentare bemerkung \
    bemerkungen anmerkung anmerkungen commentaire commentaires remarque remarques nota notas \
    comentario comentarios observaciones observacoes commento commenti notitie notities opmerking \
    opmerkingen anteckning uwagi notatka komentarz poznamka комментарий заметка
    """)
  private static let weight = wordSet(
    """
    weight weights wt wgt bw weigh gewicht poids pesee peso waga vikt vægt vekt paino hmotnost vaha \
    suly testsuly greutate tezina agirlik вес вага βαρος βάρος 体重
    """)
  private static let value = wordSet(
    "value actual reading measured measurement scale ist wert messwert valeur reel valor real valore"
  )
  private static let fat = wordSet(
    """
    fat bodyfat bf fett korperfett koerperfett fettanteil korperfettanteil fettmasse gras grasse \
    graisse grasa grasso grassa gordura gorda vet vetmassa vetpercentage lichaamsvet tluszcz жир
    """)
  private static let derived = wordSet(
    """
    goal target ideal optimal plan planned expected predicted forecast projected trend average avg \
    mean median moving rolling smoothed ma ema min max minimum maximum lower upper lowest highest \
    change loss lost gain gained diff difference delta total remaining left go standard starting \
    ziel soll wunsch schnitt durchschnitt durchschnitts mittel differenz abnahme veranderung \
    objectif cible moyenne tendance ecart perte objetivo meta media promedio tendencia diferencia \
    obiettivo differenza doel streef gemiddelde verschil mal cel srednia
    """)
  private static let bodyParts = wordSet(
    """
    free lean lbm muscle muscles bone water hydration protein visceral subcutaneous skeletal \
    muskel muskeln muskelmasse knochen knochenmasse wasser fettfreie musculaire osseuse hydratation \
    eau maigre muscular osea agua magra muscolare ossea acqua spiermassa botmassa
    """)
  private static let measures = wordSet(
    """
    bmi imc bmr index id height waist hip hips chest neck cm inches steps step calories kcal energy \
    heart pulse bpm pressure systolic diastolic sleep duration distance km miles age birth birthday \
    born dob week reps sets temperature carbs grosse groesse taille bauch bauchumfang schritte \
    kalorien puls geburtsdatum woche altura cintura pasos calorias altezza passi lengte stappen
    """)
}
