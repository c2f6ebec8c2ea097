#pragma once

#include <thread>

#include "core/progress.h"

namespace lucerna::app::cli {

/// A job's Progress while this lives: shown on standard error if that is a terminal, and cancelled by
/// Ctrl+C or SIGTERM so that the job cleans up. A second signal ends the program at once.
class TerminalProgress {
public:
  TerminalProgress();
  TerminalProgress(const TerminalProgress&) = delete;
  TerminalProgress& operator=(const TerminalProgress&) = delete;
  ~TerminalProgress();

  [[nodiscard]] Progress& progress() { return progress_; }

private:
  Progress progress_;
  std::jthread painter_;
};

}  // namespace lucerna::app::cli
