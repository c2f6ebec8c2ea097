#include "app/cli/commands.h"

namespace lucerna::app::cli {

std::vector<std::unique_ptr<Command>> allCommands() {
  std::vector<std::unique_ptr<Command>> commands;
  return commands;
}

}  // namespace lucerna::app::cli
