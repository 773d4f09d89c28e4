import HealthBeatModel
import Platform

/// The rows of an import that seem to be one person's.
package struct ImportGroup: Identifiable, Sendable {
  package enum ID: Hashable, Sendable {
    /// The name that the files give, in the form in which names are compared.
    case name(String)
    /// One of the ranges of weight among the rows that have no name, counting from 0.
    case range(Int)
  }

  /// Only this many groups are listed. A file with more has a column that is not really names.
  package static let mostOffered = 20

  package let id: ID
  /// The name as the files spell it.
  package let name: String?
  package let weighInCount: Int
  /// The median weight. It is nil if the group has only measurements.
  package let usualWeight: Weight?
  package let latest: WeighIn?

  init(id: ID, name: String?, weighIns: [WeighIn]) {
    let weights = weighIns.map(\.weight).sorted { $0.kilograms < $1.kilograms }
    self.id = id
    self.name = name
    weighInCount = weighIns.count
    usualWeight = weights.isEmpty ? nil : weights[weights.count / 2]
    latest = weighIns.last
  }

  /// What a command calls the group: its name, or else its usual weight, such as `81kg`.
  package var option: String {
    if let name { return name }
    guard let usualWeight else { return "-" }
    return "\(usualWeight.thousandths.dividedRounding(by: 1000))\(usualWeight.unit.rawValue)"
  }
}

extension [ImportGroup] {
  /// Returns the group with a name, whatever its case. A group that has none answers to any weight
  /// within 10% of its usual one, so that a script goes on working with later exports.
  package func group(called text: String) -> ImportGroup? {
    let greatestRatio = 1.1
    if let named = first(where: { $0.id == .name(text.groupKey) || $0.option == text }) {
      return named
    }
    guard let wanted = try? Weight(parsing: text).kilograms else { return nil }
    let ratios = compactMap { group -> (group: ImportGroup, ratio: Double)? in
      guard group.name == nil, let usual = group.usualWeight?.kilograms else { return nil }
      return (group, Swift.max(usual / wanted, wanted / usual))
    }
    return ratios.filter { $0.ratio <= greatestRatio }.min { $0.ratio < $1.ratio }?.group
  }
}

extension String {
  /// Names that differ only in case or in their spaces are one person's.
  var groupKey: String { lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ") }
}
