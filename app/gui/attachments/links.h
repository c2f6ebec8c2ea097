#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// Whether Qt WebEngine is installed, and could run here.
[[nodiscard]] bool canEmbedBrowser();
/// A browser that starts at this web link, for any window to embed. The first call loads Qt WebEngine.
/// Null where that cannot be.
[[nodiscard]] QWidget* webViewOf(const QUrl& url);

/// Shows a web page, here or else in the system's browser. Other kinds of link are not followed.
void openLink(Workspace& workspace, const QUrl& url);

}  // namespace lucerna::app::gui
