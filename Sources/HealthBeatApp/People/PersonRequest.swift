import HealthBeatModel

/// Something about the household that the user asked for in one person's view.
enum PersonRequest {
  case show(PersonID)
  case add(NewPersonSource)
}

/// Where a new person's weigh-ins come from.
enum NewPersonSource: Sendable {
  case nowhere
  /// The files in a sync folder that are not `besides`'s. The profile is the one that they hold.
  case syncFolder(String, besides: PersonID, Profile)
  case backup(path: String, Profile)

  var profile: Profile {
    switch self {
    case .nowhere: Profile()
    case .syncFolder(_, _, let profile), .backup(_, let profile): profile
    }
  }
}
