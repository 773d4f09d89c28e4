import HealthBeatModel
import HealthBeatStore
import Platform

extension PersonKind {
  package var title: String {
    switch self {
    case .adult: tr("Adult")
    case .child: tr("Child")
    case .pet: tr("Pet")
    }
  }
}

extension AvatarColour {
  package var title: String {
    switch self {
    case .blue: tr("Blue")
    case .orange: tr("Orange")
    case .green: tr("Green")
    case .purple: tr("Purple")
    case .red: tr("Red")
    case .teal: tr("Teal")
    case .yellow: tr("Yellow")
    case .brown: tr("Brown")
    }
  }
}

/// A warning that a backup is not of the person whose diary it is to be restored into.
package struct OwnerCaution: Sendable {
  package let text: String
  /// Whether the backup's person is not on this computer, and so could be added instead.
  package let isOfStranger: Bool
}

extension DiaryOperations {
  /// Returns nil unless the backup is known to be someone else's.
  package func caution(aboutRestoring origin: BackupOrigin) throws -> OwnerCaution? {
    guard let owner = try household.otherOwner(of: origin, restoringInto: personID) else {
      return nil
    }
    let name: String? =
      switch owner {
      case .person(let person): person.label
      case .stranger(let name): name
      }
    let whose =
      name.map { tr("This backup is of “{name}”.", $0) }
      ?? tr("This backup seems to be another person’s.")
    let effect = tr(
      "Restoring it would put their weigh-ins into the diary of “{name}”.",
      try household.person(personID).label)
    return OwnerCaution(text: "\(whose) \(effect)", isOfStranger: owner == .stranger(name: name))
  }
}

extension HouseholdRestorePlan {
  /// The sentences that follow the list of people.
  package var remarks: [String] {
    let syncRemarks =
      plans.contains(where: \.isSynced) ? [tr("The same will happen on every synced device.")] : []
    return [tr("In each person’s diary, Undo takes it back.")] + syncRemarks
  }
}

extension HouseholdRestorePlan.Part {
  /// What restoring does to this person's diary, one line for each thing.
  package var summary: String {
    switch plan {
    case .failure(let error): return error.explanation
    case .success(let plan):
      guard let person else {
        return trn(
          "Will be added, with {count} weigh-in", "Will be added, with {count} weigh-ins",
          plan.entries.added.count)
      }
      var lines = person.removalDate == nil ? [] : [tr("Will return to the household")]
      lines += plan.entries.titles.thatApply(to: plan.entries)
      lines += plan.records.titles.thatApply(to: plan.records)
      if !plan.settings.isEmpty { lines.append(tr("Settings will be changed")) }
      return lines.isEmpty ? tr("The same as the backup already") : lines.joined(separator: "\n")
    }
  }
}

extension Person {
  /// What deleting this removed person's backup does, and does not do.
  package var erasureText: String {
    tr(
      "The diary of {name} and its automatic backups will be deleted from this computer for good. Copies in the sync folder, in a backup folder and on other computers stay.",
      label)
  }

  /// What removing this person does, and does not do.
  package var removalText: String {
    let kept = tr(
      "Their diary is kept as a backup that can bring them back. Nothing is deleted on other computers."
    )
    guard id == .first else { return kept }
    return kept + " " + tr("Commands will have to name a person.")
  }
}
