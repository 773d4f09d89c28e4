import Glibc

/// An opening or closing tag. It points into expat's buffers, so it can be used only during the
/// call that it is passed to. Names are compared without their namespace prefix.
struct XMLTag {
  let name: UnsafePointer<CChar>?
  /// Names and values in turn, ending with a null pointer. It is nil for a closing tag.
  var attributes: UnsafeMutablePointer<UnsafePointer<CChar>?>?

  /// Lets a `switch` match a tag by its name, as in `case "row"`.
  static func ~= (name: StaticString, tag: XMLTag) -> Bool { tag.isNamed(name) }

  func isNamed(_ expected: StaticString) -> Bool { Self.isLocalName(expected, of: name) }

  /// The value of an attribute, or nil if the tag does not have it.
  subscript(attribute: StaticString) -> String? {
    value(of: attribute).map(String.init(cString:))
  }

  /// Compares an attribute's value without copying it, which matters over millions of tags.
  func has(_ attribute: StaticString, equalTo expected: StaticString) -> Bool {
    guard let value = value(of: attribute) else { return false }
    return strcmp(value, expected.cString) == 0
  }

  private func value(of attribute: StaticString) -> UnsafePointer<CChar>? {
    var pair = attributes
    while let name = pair?[0] {
      if Self.isLocalName(attribute, of: name) { return pair?[1] }
      pair = pair?.advanced(by: 2)
    }
    return nil
  }

  /// Whether `name` is `expected`, with or without a prefix such as `table:`.
  private static func isLocalName(_ expected: StaticString, of name: UnsafePointer<CChar>?) -> Bool
  {
    guard let name else { return false }
    let localName = strchr(name, Int32(UInt8.colon)).map { UnsafePointer($0 + 1) } ?? name
    return strcmp(localName, expected.cString) == 0
  }
}

extension StaticString {
  fileprivate var cString: UnsafePointer<CChar> {
    UnsafeRawPointer(utf8Start).assumingMemoryBound(to: CChar.self)
  }
}
