import CGLib
import HealthBeatModel
import HealthBeatOperations
import Platform

extension Person {
  /// Returns a command to suggest for this person's diary. Without `--person`, following the advice
  /// would change the first person's.
  func command(_ words: String) -> String {
    id == .first ? "health-beat \(words)" : "health-beat --person \(shellQuoted(label)) \(words)"
  }
}

extension DiaryOperations {
  /// Returns a command to suggest for this diary.
  func command(_ words: String) -> String {
    guard personID != .first else { return "health-beat \(words)" }
    return (try? household.person(personID).command(words))
      ?? "health-beat --person \(personID) \(words)"
  }
}

/// Returns the text as one word for a shell.
func shellQuoted(_ text: String) -> String { String(taking: g_shell_quote(text)) ?? text }
