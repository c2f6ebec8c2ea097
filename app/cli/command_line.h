#pragma once

#include <string>
#include <vector>

namespace lucerna::app::cli {

/// Runs the command that the arguments name, or `view` if they name none, and prints its report or its
/// one line of failure. Returns the exit status: 0, 1 for a failure, 2 for wrong usage.
[[nodiscard]] int runCommandLine(std::vector<std::string> arguments);

}  // namespace lucerna::app::cli
