import CAdwaita
import HealthBeatWording

/// A message that the desktop shows outside the window, also on the lock screen. It may outlive the
/// process, so a click on it is an `app` action, for which the desktop starts the program if it must.
package struct DesktopNotification {
  /// An action that was added with `Actions.addWithTarget`, and the target to pass to it.
  package struct Response {
    fileprivate let action: String
    fileprivate let target: String

    package init(_ action: some ActionName, target: String) {
      self.action = action.detailedName
      self.target = target
    }
  }

  /// A later notification with the same id takes this one's place.
  fileprivate let id: String
  fileprivate let title: String
  fileprivate let body: String?
  fileprivate let click: Response
  fileprivate let buttons: [(title: String, response: Response)]

  /// Some desktops read `body` as markup and others do not, so a user's text belongs in `title`.
  package init(
    id: String, title: String, body: String? = nil, click: Response,
    buttons: [(title: String, response: Response)] = []
  ) {
    self.id = id
    self.title = title
    self.body = body
    self.click = click
    self.buttons = buttons
  }
}

extension Application {
  package func send(_ content: DesktopNotification) {
    let notification = Object(taking: gpointer(g_notification_new(content.title.safeForLayout())))
    if let body = content.body { g_notification_set_body(notification.opaque, body) }
    // Without an icon, a plain notification server has nothing that tells whose message this is.
    let icon = Object(
      taking: gpointer(g_themed_icon_new(g_application_get_application_id(pointer()))))
    g_notification_set_icon(notification.opaque, icon.opaque)
    g_notification_set_default_action_and_target_value(
      notification.opaque, content.click.action, g_variant_new_string(content.click.target))
    for (title, response) in content.buttons {
      g_notification_add_button_with_target_value(
        notification.opaque, title, response.action, g_variant_new_string(response.target))
    }
    g_application_send_notification(pointer(), content.id, notification.opaque)
  }

  package func withdrawNotification(id: String) {
    g_application_withdraw_notification(pointer(), id)
  }
}
