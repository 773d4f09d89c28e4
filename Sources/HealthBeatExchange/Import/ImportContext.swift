import Platform

/// What all the readers of one import share.
struct ImportContext {
  let limits = LimitCounter()
  let progress: ReadingProgress
  let options: ReadingOptions

  init(
    fileCount: Int = 1, options: ReadingOptions = ReadingOptions(),
    progress: WorkProgress = WorkProgress()
  ) {
    self.progress = ReadingProgress(fileCount: fileCount, reportingTo: progress)
    self.options = options
  }
}
