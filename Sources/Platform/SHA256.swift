import CGLib

/// Returns the SHA-256 digest of some bytes, in hexadecimal.
package func sha256(_ bytes: some Collection<UInt8>) -> String {
  let bytes = Array(bytes)
  let digest = g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes, gsize(bytes.count))
  return String(taking: digest) ?? ""
}
