#pragma once

#include "app/gui/file_actions.h"

namespace lucerna::app::gui {

/// Working with others: one's name, moving the project to a team's server, and news of conflicts.
void addTeamActions(Workspace& workspace, FileActions& files);

/// Asks whether a project may contact these hosts, and if so runs `then`.
void askForConsent(Workspace& workspace, const std::filesystem::path& folder,
                   const std::vector<std::string>& hosts, std::function<void()> then);

}  // namespace lucerna::app::gui
