import GTKSupport

/// A row of linked buttons, of which one is chosen.
@MainActor
final class Segments {
  let box = Box()
  /// Not called when `selected` is set.
  var onChoose: @MainActor (Int) -> Void = { _ in }
  private var buttons: [Button] = []
  private var isSetting = false

  init(_ titles: [String]) {
    box.setStyle("linked")
    box["homogeneous"] = true
    for (index, title) in titles.enumerated() {
      let button = Button(toggle: title, groupedWith: buttons.first)
      button.on("toggled") { [unowned self] in if !isSetting, selected == index { onChoose(index) }
      }
      buttons.append(button)
      box.append(button)
    }
  }

  /// Shows only some of the choices, which `all` lists in the buttons' order.
  func offer<Choice: Equatable>(_ choices: [Choice], of all: [Choice], chosen: Choice) {
    for (button, choice) in zip(buttons, all) { button.isVisible = choices.contains(choice) }
    selected = all.firstIndex(of: chosen)
  }

  var chosenButton: Widget? { selected.map { buttons[$0] } }

  var selected: Int? {
    get { buttons.firstIndex { $0["active"] } }
    set {
      isSetting = true
      for (index, button) in buttons.enumerated() { button["active"] = index == newValue }
      isSetting = false
    }
  }
}
