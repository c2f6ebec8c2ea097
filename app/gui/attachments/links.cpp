#include "app/gui/attachments/links.h"

#include <unistd.h>

#include <QCoreApplication>
#include <QDesktopServices>
#include <QLibrary>

#include "app/attach.h"
#include "app/gui/attachments/viewer_window.h"
#include "app/web/web_view.h"

namespace lucerna::app::gui {

QWidget* webViewOf(const QUrl& url) {
  // In either case Chromium would end the whole program.
  const bool lacksSandbox = ::geteuid() == 0 && !qEnvironmentVariableIsSet("QTWEBENGINE_DISABLE_SANDBOX");
  if (lacksSandbox || QCoreApplication::arguments().isEmpty() || !isWebLink(url)) return nullptr;
  QLibrary module(QCoreApplication::applicationDirPath() + "/../lib/liblucerna_web.so");
  const auto make = reinterpret_cast<decltype(&lucernaWebView)>(module.resolve("lucernaWebView"));
  return make != nullptr ? make(url) : nullptr;
}

void openLink(Workspace& workspace, const QUrl& url) {
  const QString address = url.toDisplayString().left(200);
  if (!isWebLink(url)) {
    workspace.banner.warn(QObject::tr("'%1' is not opened: only http and https links are.").arg(address));
  } else if (QWidget* view = webViewOf(url)) {
    showViewer(workspace, view, url.host());
  } else if (!QDesktopServices::openUrl(url)) {
    workspace.banner.warn(QObject::tr("There is no browser to open '%1' with. Install one.").arg(address));
  }
}

}  // namespace lucerna::app::gui
