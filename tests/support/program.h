#pragma once

#include <sys/types.h>

#include <ostream>
#include <string>
#include <vector>

#include "tests/support/scratch_folder.h"

namespace lucerna::tests {

struct Outcome {
  int status;  ///< The exit status, or 128 plus the signal that ended it.
  std::string out;
  std::string err;

  /// Whether it exited 1, with nothing but one line on standard error that holds `words`.
  [[nodiscard]] bool failedSaying(const std::string& words) const;

  friend std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "status " << outcome.status << "\nout: " << outcome.out << "\nerr: " << outcome.err;
  }
};

/// The `lucerna` beside the test program, running as a child. It is killed unless it is waited for.
/// A test program that uses this needs `add_dependencies(NAME_tests lucerna)`.
class RunningProgram {
public:
  explicit RunningProgram(std::vector<std::string> arguments);
  RunningProgram(const RunningProgram&) = delete;
  RunningProgram& operator=(const RunningProgram&) = delete;
  ~RunningProgram();

  void signal(int number) const;
  Outcome wait();

private:
  ScratchFolder streams_;
  pid_t process_ = 0;
};

[[nodiscard]] inline Outcome runLucerna(std::vector<std::string> arguments) {
  return RunningProgram(std::move(arguments)).wait();
}

}  // namespace lucerna::tests
