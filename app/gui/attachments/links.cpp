#include "app/gui/attachments/links.h"

#include <QDesktopServices>

namespace lucerna::app::gui {

void openLink(Workspace& /*workspace*/, const QUrl& url) {
  if (url.scheme() == "https" || url.scheme() == "http") QDesktopServices::openUrl(url);
}

}  // namespace lucerna::app::gui
