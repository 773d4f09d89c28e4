import CGLib

/// The computer's name on the network.
package var hostName: String { String(cString: g_get_host_name()) }
