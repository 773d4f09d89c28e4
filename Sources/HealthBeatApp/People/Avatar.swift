import GTKSupport
import HealthBeatModel
import HealthBeatOperations

/// A person's initial on a disc of their colour. `AdwAvatar` cannot be given a colour.
@MainActor
struct Avatar {
  /// The raw values are CSS classes.
  enum Size: String {
    case small, medium, large
  }

  let label: Label

  init(_ size: Size, of person: Person? = nil) {
    label = Label(styles: "person-avatar", size.rawValue, alignment: .centre)
    label.align(horizontally: .centre, vertically: .centre)
    // The name always stands beside it.
    label.setReachable(false)
    if let person { show(person) }
  }

  func show(_ person: Person) { show(name: person.name, colour: person.colour) }

  func show(name: String, colour: AvatarColour) {
    let initial = name.first { !$0.isWhitespace && !$0.isPunctuation }
    label.text = initial.map { String($0.uppercased().prefix(1)) } ?? ""
    for each in AvatarColour.allCases { label.setStyle(each.style, each == colour) }
  }
}

extension AvatarColour {
  /// The CSS class that gives a widget this background.
  var style: String { "tint-\(rawValue)" }
}

extension ActionRow {
  /// A row with a person's avatar and name.
  convenience init(of person: Person, subtitle: String = "", suffix: Widget? = nil) {
    self.init(person.label, subtitle: subtitle, suffix: suffix)
    addPrefix(Avatar(.medium, of: person).label)
  }
}
