#include "app/web/web_view.h"

#include <qtwebenginequickglobal.h>

#include <QDesktopServices>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QQuickWindow>
#include <QToolBar>
#include <QVBoxLayout>
#include <QWebEngineNewWindowRequest>
#include <QWebEngineProfile>
#include <QWebEngineSettings>
#include <QWebEngineView>
#include <mutex>

namespace lucerna::app::web {
namespace {

bool isOnTheWeb(const QUrl& url) {
  return url.scheme() == "https" || url.scheme() == "http";
}

class WebOnlyPage final : public QWebEnginePage {
public:
  explicit WebOnlyPage(QWebEngineProfile* owner) : QWebEnginePage(owner) {
    settings()->setUnknownUrlSchemePolicy(QWebEngineSettings::DisallowUnknownUrlSchemes);
    settings()->setAttribute(QWebEngineSettings::NavigateOnDropEnabled, false);
    connect(this, &QWebEnginePage::newWindowRequested, this, [this](QWebEngineNewWindowRequest& request) {
      if (request.isUserInitiated() && isOnTheWeb(request.requestedUrl())) load(request.requestedUrl());
    });
  }

private:
  bool acceptNavigationRequest(const QUrl& url, NavigationType /*type*/, bool isMainFrame) override {
    return isOnTheWeb(url) || (!isMainFrame && QStringList{"about", "blob", "data"}.contains(url.scheme()));
  }
  QStringList chooseFiles(FileSelectionMode /*mode*/, const QStringList& /*old*/,
                          const QStringList& /*types*/) override {
    return {};
  }
  void javaScriptConsoleMessage(JavaScriptConsoleMessageLevel /*level*/, const QString& /*message*/,
                                int /*line*/, const QString& /*source*/) override {}
};

class WebView final : public QWidget {
public:
  explicit WebView(const QUrl& url) {
    view_.setPage(&page_);
    view_.setContextMenuPolicy(Qt::NoContextMenu);
    auto* address = new QLineEdit;
    address->setObjectName("webAddress");
    address->setReadOnly(true);
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    for (const auto action : {QWebEnginePage::Back, QWebEnginePage::Forward, QWebEnginePage::Reload})
      bar->addAction(page_.action(action));
    bar->addWidget(address);
    bar->addAction(tr("Open in Browser"), this,
                   [this] {
                     if (isOnTheWeb(page_.url())) QDesktopServices::openUrl(page_.url());
                   })
        ->setObjectName("openInBrowser");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(&view_, 1);

    connect(&page_, &QWebEnginePage::urlChanged, address, [address](const QUrl& shown) {
      address->setText(shown.toString(QUrl::FullyEncoded | QUrl::RemoveUserInfo));
      address->setCursorPosition(0);
    });
    connect(&page_, &QWebEnginePage::titleChanged, this, &QWidget::setWindowTitle);
    page_.load(url);
  }

private:
  QWebEngineProfile profile_;  ///< Off the record. It must outlive the page.
  WebOnlyPage page_{&profile_};
  QWebEngineView view_;
};

}  // namespace
}  // namespace lucerna::app::web

QWidget* lucernaWebView(const QUrl& url) {
  QLoggingCategory::setFilterRules("qt.webenginecontext.info=false");
  static std::once_flag once;
  std::call_once(once, QtWebEngineQuick::initialize);  // Qt 6.4 crashes without the context that this makes.
  // Drawing with OpenGL would need every context in the program to be shared from its start.
  QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
  return new lucerna::app::web::WebView(url);
}
