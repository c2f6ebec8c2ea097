#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// A browser that starts at this web link, for any window to embed. The first call loads Qt WebEngine.
/// Null where that is not installed, or could not run in its sandbox.
[[nodiscard]] QWidget* webViewOf(const QUrl& url);

/// Shows a web page, here or else in the system's browser. Other kinds of link are not followed.
void openLink(Workspace& workspace, const QUrl& url);

}  // namespace lucerna::app::gui
