/// A run of digits or of letters in a date or a time.
struct DateToken {
  var value = 0
  /// Zero for a word.
  var digits = 0
  var word = ""
  /// The last punctuation before the token; else a space, or zero where nothing stands between.
  var mark: UInt8 = 0

  var isNumber: Bool { digits > 0 }

  /// None for text that is too long to be a date, or has no digit.
  static func split(_ text: String) -> [DateToken]? {
    guard text.utf8.count <= 100 else { return nil }
    let isPlain = text.utf8.allSatisfy { $0 < 128 }
    var tokens: [DateToken] = []
    tokens.reserveCapacity(10)
    var (token, letters, hasNumber) = (DateToken(), [UInt8](), false)
    func finishToken() {
      guard token.isNumber || !letters.isEmpty else { return }
      if !letters.isEmpty { (token.word, letters) = (String(decoding: letters, as: UTF8.self), []) }
      tokens.append(token)
      token = DateToken()
    }
    for byte in (isPlain ? text : text.folded).utf8 {
      if byte.isDigit {
        if !letters.isEmpty { finishToken() }
        if token.digits < 18 { token.value = token.value * 10 + Int(byte - 48) }
        (token.digits, hasNumber) = (token.digits + 1, true)
      } else if byte.isLetter || byte >= 128 {
        if token.isNumber { finishToken() }
        letters.append(byte < 128 ? byte | 32 : byte)
      } else {
        finishToken()
        if !byte.isBlank { token.mark = byte } else if token.mark == 0 { token.mark = .space }
      }
    }
    finishToken()
    return hasNumber ? tokens : nil
  }
}

/// The words in dates, folded.
enum DateWords {
  static func month(_ word: String) -> Int? { months[word] }
  static func isWeekday(_ word: String) -> Bool { weekdays.contains(word) }

  /// Words that stand between the parts of a date, or between it and the time.
  static let fillers = wordSet(
    "t at on of the um den am a as alle las la de del le om kl klo o г года r 年 月 日 년 월 일")
  static let ordinals = wordSet("st nd rd th er e º")

  /// Zones that are named and not numbered. Their times stay as the wall clock showed them.
  static let zones = wordSet(
    "cet cest mez mesz bst wet west eet eest msk est edt cst cdt mst mdt pst pdt aest aedt jst ist")

  /// Every start of a name, from three letters on. Earlier languages win.
  private static let months: [String: Int] = {
    let languages = """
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
    var months = ["mrz": 3, "mrt": 3]
    for language in languages.split(separator: "\n") {
      for (index, name) in language.split(separator: " ").enumerated() {
        for start in starts(of: name, from: 3) where months[start] == nil {
          months[start] = index + 1
        }
      }
    }
    months["jui"] = nil  // Both juin and juillet.
    return months
  }()

  private static let weekdays = Set(
    wordSet(
      """
      monday tuesday wednesday thursday friday saturday sunday
      montag dienstag mittwoch donnerstag freitag samstag sonntag
      lundi mardi mercredi jeudi vendredi samedi dimanche
      lunes martes miercoles jueves viernes sabado domingo
      lunedi martedi mercoledi giovedi venerdi sabato domenica
      segunda terca quarta quinta sexta feira
      maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
      mandag tisdag tirsdag onsdag torsdag fredag lordag sondag
      """
    ).flatMap { starts(of: $0[...], from: 2) })

  private static func starts(of name: Substring, from length: Int) -> [String] {
    (length...name.count).map { String(name.prefix($0)) }
  }
}
