import Platform

/// What all the readers of one import share.
struct ImportContext {
  let limits = LimitCounter()
  let progress: ReadingProgress
  /// The encoding that the person named for tables and JSON files. If it is nil, each file's
  /// encoding is detected.
  let encoding: TextEncoding?

  init(fileCount: Int = 1, encoding: TextEncoding? = nil, progress: WorkProgress = WorkProgress()) {
    self.progress = ReadingProgress(fileCount: fileCount, reportingTo: progress)
    self.encoding = encoding
  }
}
