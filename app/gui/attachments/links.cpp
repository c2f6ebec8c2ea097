#include "app/gui/attachments/links.h"

#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QCoreApplication>
#include <QDesktopServices>
#include <QFile>
#include <QLibrary>

#include "app/attach.h"
#include "app/gui/attachments/viewer_window.h"
#include "app/web/web_view.h"

namespace lucerna::app::gui {

namespace {

QString webModulePath() {
  return QCoreApplication::applicationDirPath() + "/../lib/liblucerna_web.so";
}

/// Chromium's sandbox refuses root, and needs a user namespace, which containers and some systems deny.
bool chromiumWouldStart() {
  if (qEnvironmentVariableIsSet("QTWEBENGINE_DISABLE_SANDBOX")) return true;
  if (::geteuid() == 0) return false;
  const pid_t child = ::fork();
  if (child == 0) ::_exit(::unshare(CLONE_NEWUSER | CLONE_NEWPID) == 0 ? 0 : 1);
  int status = 1;
  return child > 0 && ::waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace

bool canEmbedBrowser() {
  // Chromium ends the whole program if it lacks its sandbox or the program's name.
  return QFile::exists(webModulePath()) && !QCoreApplication::arguments().isEmpty() && chromiumWouldStart();
}

QWidget* webViewOf(const QUrl& url) {
  if (!isWebLink(url) || !canEmbedBrowser()) return nullptr;
  QLibrary module(webModulePath());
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
