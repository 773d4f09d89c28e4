import Glibc
import Platform

/// Runs `body` while no other process or thread holds the lock of a file or folder. A missing file
/// is created. The system frees the lock of a process that dies.
///
/// Throws `StoreError.locked` after waiting for `timeout` seconds.
func withLock<Value>(on path: String, timeout: Double, _ body: () throws -> Value) throws -> Value {
  let retryMicroseconds: UInt32 = 5000
  let creation = Files.exists(path) ? 0 : O_CREAT
  let descriptor = open(path, O_RDONLY | O_CLOEXEC | creation, Files.privateMode)
  guard descriptor >= 0 else { throw FileError(.write, path) }
  defer { close(descriptor) }
  let deadline = SystemClock.uptime + timeout
  // Any error but EWOULDBLOCK means that the file system has no locks. `body` then runs without
  // one, or the diary could not be used there at all.
  while flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK {
    guard SystemClock.uptime < deadline else { throw StoreError.locked }
    usleep(retryMicroseconds)
  }
  return try body()
}
