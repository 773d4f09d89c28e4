import HealthBeatExchange
import HealthBeatModel
import Platform

// The import command's `--only`, which picks people from a household's files.

extension ImportPreview {
  /// Returns the import of the people with these names into a diary, or of everything if there are
  /// no names. Throws if a name is not found.
  func only(named names: [String], into diary: Diary) throws(Failure) -> ImportPreview {
    guard !names.isEmpty, hasReadableRows else { return self }
    var ids: [ImportGroup.ID] = []
    for name in names {
      guard let group = groups.group(called: name) else {
        throw Self.failure(lines: [tr("The rows of “{name}” were not found.", name)] + choiceLines)
      }
      ids.append(group.id)
    }
    return only(ids, against: diary.history, records: diary.records)
  }

  /// The lines that ask for `--only`. There are none unless the import would merge people.
  var peopleRequest: [String] {
    guard wouldMergePeople else { return [] }
    let reason =
      groups.contains { $0.name != nil }
      ? tr("The rows are those of several people.")
      : tr("The weights look like those of several people.")
    let advice = tr(
      "Give {option} again to take several together, and {other} to import for someone else.",
      "--only", "--person")
    return [tr("“{text}”: {reason}", sources.first?.file ?? "", reason)] + choiceLines + [advice]
  }

  private var choiceLines: [String] {
    let choices = Self.list(groups) { group in
      let count = trn("{count} weigh-in", "{count} weigh-ins", group.weighInCount)
      return "\(group.option)  (\(count))"
    }
    return [tr("Add {option} with one of:", "--only")] + choices
  }
}
