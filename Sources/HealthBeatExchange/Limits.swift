/// The most that one import may hold.
enum Limits {
  static let weighIns = 1_000_000
}
