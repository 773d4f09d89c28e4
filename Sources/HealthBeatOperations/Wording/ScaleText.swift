import HealthBeatScales
import Platform

extension ScaleFamily {
  /// The makers and models, for a person.
  package var title: String {
    switch self {
    case .miScale1: "Xiaomi Mi Scale"
    case .miScale2: "Xiaomi Mi Body Composition Scale"
    case .okokC0, .okokF0: "OKOK"
    case .qnBroadcast, .qn: "Renpho / QN"
    case .eufyCF: "Eufy A1 / C1 / P1"
    case .eufyP3: "Eufy P3"
    case .etekcityFit8S: "Etekcity Fit 8S"
    case .btHome: "BTHome"
    case .yunmai: "Yunmai"
    case .standard: tr("Standard Bluetooth scale")
    }
  }
}

extension ScaleProblem: ExplainedError {
  package var isBadInput: Bool { false }

  package var message: String {
    switch self {
    case .noService:
      tr("The Bluetooth service is not running. Install BlueZ, or start its service.")
    case .noAdapter:
      tr("This computer has no Bluetooth adapter. Plug one in to use a scale.")
    case .bluetoothOff:
      tr("Bluetooth is off. Turn it on in the system’s settings.")
    case .permissionRefused where Sandbox.isFlatpak:
      tr(
        "Health Beat has no permission to use Bluetooth. To grant it, run “{command}”.",
        "flatpak override --user --system-talk-name=org.bluez \(Product.id)")
    case .permissionRefused:
      tr(
        "Health Beat has no permission to use Bluetooth. Your account may need to be in the group “bluetooth”."
      )
    case .scanFailed(let reason):
      tr(
        "Bluetooth could not look for scales: {reason}. Turn it off and on again.",
        reason.withoutControlCharacters)
    case .connectionFailed(let address):
      tr(
        "The scale {address} takes no connection. Move closer, and close its maker’s app.",
        address.description)
    case .pairingFailed(let address):
      tr("The scale {address} was not paired. Step on it to try again.", address.description)
    case .unsupportedModel(let address):
      tr("The scale {address} is a model that Health Beat cannot read.", address.description)
    case .noRoomForUser(let address):
      tr(
        "The scale {address} has no room for another user. Add it again with the number and code of a user that it has.",
        address.description)
    case .consentRefused(let address, let user):
      tr(
        "The scale {address} refused the code of user {number}. Add it again with the code that it shows for that user.",
        address.description, String(user))
    }
  }
}

extension ScaleError: ExplainedError {
  package var isBadInput: Bool { true }

  package var message: String {
    switch self {
    case .notAdded(let address): tr("The scale {address} has not been added.", address.description)
    case .notWaiting(let id): tr("No weigh-in with the id {id} is waiting.", id.description)
    case .alreadySaved: tr("That weigh-in has been saved already.")
    }
  }
}

extension WaitingReading.Reason {
  /// Why a reading waits, as a sentence.
  package var text: String {
    switch self {
    case .notSaved: tr("It could not be saved yet.")
    case .fitsNobody: tr("It fits nobody’s trend.")
    case .fitsSeveral: tr("It fits more than one person.")
    case .undated: tr("The scale’s clock was not set, so its date is unknown.")
    }
  }
}
