/// The words that occur in dates, in lower case and without accents.
enum DateWords {
  /// Returns the number of the month that a word names or abbreviates, from 1 to 12.
  static func month(named word: String) -> Int? { monthsByName[word] }

  /// Whether a word names or abbreviates a day of the week.
  static func isWeekday(_ word: String) -> Bool { weekdayNames.contains(word) }

  /// Whether a word has any place in a date.
  static func isDateWord(_ word: String) -> Bool {
    month(named: word) != nil || isWeekday(word) || fillers.contains(word)
      || ordinalEndings.contains(word)
  }

  /// Words that stand between the parts of a date, or between the date and the time.
  static let fillers = wordSet(
    "t at on of the um den am a as alle las la de del le om kl klo o г года r 年 月 日 년 월 일")

  /// The endings of numbers such as 2nd and 1er.
  static let ordinalEndings = wordSet("st nd rd th er e º")

  /// The abbreviations of time zones. They are passed over, and the time stays as it is written.
  static let zoneNames = wordSet(
    "cet cest mez mesz bst wet west eet eest msk est edt cst cdt mst mdt pst pdt aest aedt jst ist")

  /// One line for each language. Where two languages share an abbreviation, the earlier one wins.
  private static let months = """
    january february march april may june july august september october november december
    januar februar marz april mai juni juli august september oktober november dezember
    janner feber maerz april mai juni juli august september oktober november desember
    janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
    gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
    janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro
    januari februari maart april mei juni juli augustus september oktober november december
    januari februari marts april maj juni juli augusti september oktober november december
    stycznia lutego marca kwietnia maja czerwca lipca sierpnia wrzesnia pazdziernika listopada grudnia
    января февраля марта апреля мая июня июля августа сентября октября ноября декабря
    """

  private static let weekdays = """
    monday tuesday wednesday thursday friday saturday sunday
    montag dienstag mittwoch donnerstag freitag samstag sonntag
    lundi mardi mercredi jeudi vendredi samedi dimanche
    lunes martes miercoles jueves viernes sabado domingo
    lunedi martedi mercoledi giovedi venerdi sabato domenica
    segunda terca quarta quinta sexta feira
    maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
    mandag tisdag tirsdag onsdag torsdag fredag lordag sondag lørdag søndag
    """

  private static let monthsByName: [String: Int] = {
    // German and Dutch shorten March by leaving letters out of its middle.
    var numbers = ["mrz": 3, "mrt": 3]
    for language in months.split(separator: "\n") {
      for (index, name) in language.split(separator: " ").enumerated() {
        for spelling in abbreviations(of: String(name), shortest: 3) where numbers[spelling] == nil
        {
          numbers[spelling] = index + 1
        }
      }
    }
    numbers["jui"] = nil  // In French it could be juin or juillet.
    return numbers
  }()

  private static let weekdayNames = Set(
    wordSet(weekdays).flatMap { abbreviations(of: $0, shortest: 2) })

  /// Returns a name and each start of it that has at least `shortest` letters.
  private static func abbreviations(of name: String, shortest: Int) -> [String] {
    (shortest...name.count).map { String(name.prefix($0)) }
  }
}
