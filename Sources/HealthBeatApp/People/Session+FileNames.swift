import HealthBeatModel

extension Session {
  /// A name for the file chooser to offer, such as `Weight Report Kim 2026-03-01.pdf`. The person's
  /// name keeps two people's files apart. Only its letters and digits are taken, so it is no path.
  func suggestedFileName(_ title: String, suffix: String) -> String {
    let mostScalars = 30
    let name = (diary.settings.profile.name?.text ?? "").unicodeScalars.prefix(mostScalars)
    let words = name.split { !$0.properties.isAlphabetic && $0.properties.numericType == nil }
    return ([title] + words.map { String($0) } + ["\(today).\(suffix)"]).joined(separator: " ")
  }
}
