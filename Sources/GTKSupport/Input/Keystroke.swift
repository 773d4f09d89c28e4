import CAdwaita
import Platform

/// A key on the keyboard. A key of the numeric keypad counts as the main key that does the same.
package struct Key: Hashable, Sendable {
  package static let enter = Key(GDK_KEY_Return)
  package static let escape = Key(GDK_KEY_Escape)
  package static let space = Key(GDK_KEY_space)
  package static let delete = Key(GDK_KEY_Delete)
  package static let menu = Key(GDK_KEY_Menu)
  package static let left = Key(GDK_KEY_Left)
  package static let right = Key(GDK_KEY_Right)
  package static let up = Key(GDK_KEY_Up)
  package static let down = Key(GDK_KEY_Down)
  package static let home = Key(GDK_KEY_Home)
  package static let end = Key(GDK_KEY_End)
  package static let pageUp = Key(GDK_KEY_Page_Up)
  package static let pageDown = Key(GDK_KEY_Page_Down)
  package static let plus = Key(GDK_KEY_plus)
  package static let minus = Key(GDK_KEY_minus)
  package static let equal = Key(GDK_KEY_equal)
  package static let f1 = Key(GDK_KEY_F1)
  package static let f2 = Key(GDK_KEY_F2)
  package static let f10 = Key(GDK_KEY_F10)

  private static let mainKeyOfKeypadKey = [
    GDK_KEY_KP_Enter: GDK_KEY_Return,
    GDK_KEY_KP_Delete: GDK_KEY_Delete,
    GDK_KEY_KP_Left: GDK_KEY_Left,
    GDK_KEY_KP_Right: GDK_KEY_Right,
    GDK_KEY_KP_Up: GDK_KEY_Up,
    GDK_KEY_KP_Down: GDK_KEY_Down,
    GDK_KEY_KP_Home: GDK_KEY_Home,
    GDK_KEY_KP_End: GDK_KEY_End,
    GDK_KEY_KP_Page_Up: GDK_KEY_Page_Up,
    GDK_KEY_KP_Page_Down: GDK_KEY_Page_Down,
    GDK_KEY_KP_Add: GDK_KEY_plus,
    GDK_KEY_KP_Subtract: GDK_KEY_minus,
  ]

  /// GDK's number for the key.
  let keyval: guint

  init(_ keyval: Int32) {
    self.keyval = guint(bitPattern: Self.mainKeyOfKeypadKey[keyval] ?? keyval)
  }

  /// The key that types a character, such as `"n"`.
  package static func character(_ character: Unicode.Scalar) -> Key {
    Key(Int32(bitPattern: gdk_unicode_to_keyval(character.value)))
  }
}

package struct Modifiers: OptionSet, Hashable, Sendable {
  package static let shift = Modifiers(rawValue: HB_SHIFT_MASK)
  package static let control = Modifiers(rawValue: HB_CONTROL_MASK)
  package static let alt = Modifiers(rawValue: HB_ALT_MASK)

  package let rawValue: UInt32

  package init(rawValue: UInt32) { self.rawValue = rawValue }
}

/// A key with the modifiers that are held down with it.
package struct Keystroke: Hashable, Sendable {
  package let key: Key
  package let modifiers: Modifiers

  package init(_ key: Key, _ modifiers: Modifiers = []) {
    self.key = key
    self.modifiers = modifiers
  }

  /// Whether these are the keys that open the focused widget's context menu.
  package var opensContextMenu: Bool { self == Keystroke(.menu) || self == Keystroke(.f10, .shift) }

  /// Whether these keys open a popover on a text field: its context menu or the emoji chooser.
  package var opensTextPopover: Bool {
    opensContextMenu || (modifiers == .control && [.character("."), .character(";")].contains(key))
  }

  /// The keys as they are printed on the user's keyboard, such as "Ctrl+N".
  @MainActor package var label: String {
    String(taking: gtk_accelerator_get_label(key.keyval, gdkModifiers)) ?? accelerator
  }

  /// GTK's notation, such as `<Control>n`.
  var accelerator: String { String(taking: gtk_accelerator_name(key.keyval, gdkModifiers)) ?? "" }

  private var gdkModifiers: GdkModifierType { GdkModifierType(rawValue: modifiers.rawValue) }
}
