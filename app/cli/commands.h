#pragma once

#include <memory>

#include "app/analysis/toolbox.h"
#include "app/cli/command.h"

namespace lucerna::app::cli {

[[nodiscard]] std::unique_ptr<Command> annotateCommand();
[[nodiscard]] std::unique_ptr<Command> annotationsCommand();
[[nodiscard]] std::unique_ptr<Command> demoCommand();
[[nodiscard]] std::unique_ptr<Command> exportCommand();
[[nodiscard]] std::unique_ptr<Command> importCommand();
[[nodiscard]] std::unique_ptr<Command> measureCommand();
[[nodiscard]] std::unique_ptr<Command> infoCommand();
[[nodiscard]] std::unique_ptr<Command> newCommand();
[[nodiscard]] std::unique_ptr<Command> renderCommand();
[[nodiscard]] std::unique_ptr<Command> reportCommand();
[[nodiscard]] std::unique_ptr<Command> resultsCommand();
[[nodiscard]] std::unique_ptr<Command> meshesCommand();
[[nodiscard]] std::unique_ptr<Command> teamCommand();
[[nodiscard]] std::unique_ptr<Command> graphCommand();
[[nodiscard]] std::unique_ptr<Command> routeCommand();
[[nodiscard]] std::unique_ptr<Command> viewCommand();

[[nodiscard]] std::unique_ptr<Command> toolCommand(analysis::ToolEntry tool);

/// Every subcommand of the program itself, in the order of the help text.
[[nodiscard]] std::vector<std::unique_ptr<Command>> allCommands();

}  // namespace lucerna::app::cli
