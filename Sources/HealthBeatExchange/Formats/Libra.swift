extension AppFormat {
  /// The unit is in a `#Units:` line above the header, which the general table reader finds.
  static let libra = AppFormat(
    name: "Libra",
    recognises: { table in
      table.hasTitle(startingWith: "#version")
        && table.hasHeadings("date", "weight", "weight trend")
    },
    roles: ["log": .note])
}
