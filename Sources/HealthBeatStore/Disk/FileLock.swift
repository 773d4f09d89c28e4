import Glibc
import Platform

/// Runs `body` while no other process or thread holds the lock of a file or folder. A file is
/// created where there is none. The system frees the lock of a process that dies.
func withLock<Value>(on path: String, patience: Double, _ body: () throws -> Value) throws -> Value
{
  let file = open(path, O_RDONLY | O_CLOEXEC | (Files.exists(path) ? 0 : O_CREAT), 0o600)
  guard file >= 0 else { throw FileError(.write, path) }
  defer { close(file) }
  let deadline = SystemClock.uptime + patience
  // On a file system without locks, going on is better than never working.
  while flock(file, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK {
    guard SystemClock.uptime < deadline else { throw StoreError.locked }
    usleep(5000)
  }
  return try body()
}
