import CGLib

/// A D-Bus value. Asking one for a type that it does not have gives nil or nothing.
package enum BusValue: Equatable, Sendable {
  case boolean(Bool)
  /// It is sent as an unsigned number of 32 bits.
  case integer(Int)
  case string(String)
  case objectPath(String)
  case bytes([UInt8])
  /// It is sent as `as`, and arrives as a list.
  case strings([String])
  /// An array or a tuple. It is sent as a tuple.
  case list([BusValue])
  /// Keys that are numbers are written in decimal. It is sent as `a{sv}`.
  case dictionary([String: BusValue])
  /// A value that is missing, or of a type that we have no use for.
  case nothing

  package var isTrue: Bool { self == .boolean(true) }
  package var integer: Int? { if case .integer(let number) = self { number } else { nil } }
  package var bytes: [UInt8]? { if case .bytes(let bytes) = self { bytes } else { nil } }
  package var items: [BusValue] { if case .list(let items) = self { items } else { [] } }
  package var members: [String: BusValue] {
    if case .dictionary(let all) = self { all } else { [:] }
  }

  package var text: String? {
    switch self {
    case .string(let text), .objectPath(let text): text
    default: nil
    }
  }

  package subscript(index: Int) -> BusValue {
    items.indices.contains(index) ? items[index] : .nothing
  }
  package subscript(key: String) -> BusValue { members[key] ?? .nothing }
}

extension BusValue {
  /// Copies a GVariant, and leaves its reference with the caller.
  init(borrowing variant: OpaquePointer?) {
    guard let variant, let type = String(borrowing: g_variant_get_type_string(variant)) else {
      self = .nothing
      return
    }
    switch type {
    case "b": self = .boolean(g_variant_get_boolean(variant) != 0)
    case "n": self = .integer(Int(g_variant_get_int16(variant)))
    case "q": self = .integer(Int(g_variant_get_uint16(variant)))
    case "u": self = .integer(Int(g_variant_get_uint32(variant)))
    case "s": self = .string(String(cString: g_variant_get_string(variant, nil)))
    case "o": self = .objectPath(String(cString: g_variant_get_string(variant, nil)))
    case "v": self = Self.children(of: variant)[0]
    case "ay":
      var count: gsize = 0
      let start = g_variant_get_fixed_array(variant, &count, 1)
      self = .bytes(Array(UnsafeRawBufferPointer(start: start, count: Int(count))))
    case _ where type.hasPrefix("a{"):
      let pairs = Self.children(of: variant).map { pair in
        (pair[0].text ?? String(pair[0].integer ?? 0), pair[1])
      }
      self = .dictionary(Dictionary(pairs) { _, later in later })
    case _ where g_variant_is_container(variant) != 0: self = .list(Self.children(of: variant))
    default: self = .nothing
    }
  }

  /// Copies a GVariant, and gives up the caller's reference.
  init(taking variant: OpaquePointer?) {
    self.init(borrowing: variant)
    if let variant { g_variant_unref(variant) }
  }

  /// Makes a GVariant with a floating reference, which the function that is given it takes over.
  func makeVariant() -> OpaquePointer? {
    switch self {
    case .boolean(let flag): return g_variant_new_boolean(flag ? 1 : 0)
    case .integer(let number): return g_variant_new_uint32(guint32(clamping: number))
    case .string(let text): return g_variant_new_string(text)
    case .objectPath(let path): return g_variant_new_object_path(path)
    case .nothing: return g_variant_new_tuple(nil, 0)
    case .list(let items):
      return g_variant_new_tuple(items.map { $0.makeVariant() }, gsize(items.count))
    case .bytes(let bytes):
      return Self.makeArray(of: "y", bytes.map { g_variant_new_byte($0) })
    case .strings(let texts):
      return Self.makeArray(of: "s", texts.map { g_variant_new_string($0) })
    case .dictionary(let members):
      let entries = members.map { key, value in
        g_variant_new_dict_entry(
          g_variant_new_string(key), g_variant_new_variant(value.makeVariant()))
      }
      return Self.makeArray(of: "{sv}", entries)
    }
  }

  private static func makeArray(of itemType: String, _ items: [OpaquePointer?]) -> OpaquePointer? {
    let type = g_variant_type_new(itemType)
    defer { g_variant_type_free(type) }
    return g_variant_new_array(type, items, gsize(items.count))
  }

  private static func children(of variant: OpaquePointer) -> [BusValue] {
    (0..<g_variant_n_children(variant)).map {
      BusValue(taking: g_variant_get_child_value(variant, $0))
    }
  }
}
