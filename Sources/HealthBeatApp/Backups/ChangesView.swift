import GTKSupport
import Platform

/// Lists the changes that a restore or a merge would make.
@MainActor
struct ChangesView {
  let box = Box(vertical: true, spacing: 18)

  func show(_ sections: [ChangeSection]) {
    box.setChildren(sections.map(makeList))
    box.isVisible = !sections.isEmpty
  }

  private func makeList(for section: ChangeSection) -> Widget {
    let list = BoxedList(accessibleName: section.title)
    list.setStyle("change-list")
    list.setRows(section.lines.map { ActionRow($0.title, subtitle: $0.detail) })
    let sectionBox = Box(section: section.title, list)
    if section.unlistedCount > 0 {
      let text = trn("and {count} more", "and {count} more", section.unlistedCount)
      sectionBox.append(Label(remark: text))
    }
    return sectionBox
  }
}
