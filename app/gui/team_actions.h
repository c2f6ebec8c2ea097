#pragma once

#include "app/gui/file_actions.h"

namespace lucerna::app::gui {

/// Working with others: one's name, moving the project to a team's server, and news of conflicts.
void addTeamActions(Workspace& workspace, FileActions& files);

/// Asks whether a project may contact these hosts, and if so runs `then`.
void askForConsent(Workspace& workspace, const db::NeedsConsent& needs, std::function<void()> then);
/// Says why a team's project did not open, and offers to log in under another name and run `again`.
void offerAnotherRole(Workspace& workspace, const std::filesystem::path& folder, const QString& failure,
                      std::function<void()> again);

}  // namespace lucerna::app::gui
