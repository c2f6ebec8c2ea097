#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Shows a web page. Other kinds of link are not followed.
void openLink(Workspace& workspace, const QUrl& url);

}  // namespace lucerna::app::gui
