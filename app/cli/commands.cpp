#include "app/cli/commands.h"

namespace lucerna::app::cli {

std::vector<std::unique_ptr<Command>> allCommands() {
  std::vector<std::unique_ptr<Command>> commands;
  commands.push_back(viewCommand());
  commands.push_back(demoCommand());
  commands.push_back(newCommand());
  commands.push_back(annotateCommand());
  commands.push_back(importCommand());
  commands.push_back(infoCommand());
  commands.push_back(exportCommand());
  commands.push_back(renderCommand());
  commands.push_back(reportCommand());
  commands.push_back(annotationsCommand());
  commands.push_back(measureCommand());
  commands.push_back(teamCommand());
  commands.push_back(graphCommand());
  commands.push_back(routeCommand());
  commands.push_back(meshesCommand());
  commands.push_back(resultsCommand());
  return commands;
}

}  // namespace lucerna::app::cli
