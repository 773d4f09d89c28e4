import HealthBeatExchange
import Platform

/// One item of the import preview's list of text encodings.
struct EncodingChoice {
  let title: String
  /// It is nil for the item that has each file's encoding detected.
  let encoding: TextEncoding?

  /// Detection comes first. The others are those in which spreadsheets save text.
  static var all: [EncodingChoice] {
    let scriptsAndNames: KeyValuePairs<String, String> = [
      "Unicode": "UTF-8",
      "Unicode": "UTF-16LE",
      trc("text encoding", "Western"): "Windows-1252",
      trc("text encoding", "Western"): "Macintosh",
      trc("text encoding", "Central European"): "Windows-1250",
      trc("text encoding", "Baltic"): "Windows-1257",
      trc("text encoding", "Cyrillic"): "Windows-1251",
      trc("text encoding", "Greek"): "Windows-1253",
      trc("text encoding", "Turkish"): "Windows-1254",
      trc("text encoding", "Hebrew"): "Windows-1255",
      trc("text encoding", "Arabic"): "Windows-1256",
      trc("text encoding", "Chinese"): "GB18030",
      trc("text encoding", "Chinese"): "Big5",
      trc("text encoding", "Japanese"): "Shift_JIS",
      trc("text encoding", "Korean"): "Windows-949",
    ]
    let named = scriptsAndNames.compactMap { script, name in
      TextEncoding(named: name).map { EncodingChoice(title: "\(script) (\(name))", encoding: $0) }
    }
    return [EncodingChoice(title: trc("text encoding", "Automatic"), encoding: nil)] + named
  }
}
