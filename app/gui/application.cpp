#include "app/gui/application.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

#include "app/gui/icons.h"
#include "app/gui/languages.h"
#include "app/gui/main_window.h"
#include "app/gui/visitor/visitor_window.h"
#include "app/picture.h"
#include "core/error.h"

namespace lucerna::app::gui {
namespace {

/// Dark, so that the scan is the brightest thing on the screen.
QPalette darkPalette() {
  QPalette palette(QColor(56, 60, 70), QColor(40, 43, 51));
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, QColor(228, 230, 235));
    palette.setColor(QPalette::Disabled, role, QColor(140, 145, 156));
  }
  palette.setColor(QPalette::Base, QColor(30, 33, 40));
  palette.setColor(QPalette::PlaceholderText, QColor(140, 145, 156));
  palette.setColor(QPalette::Highlight, QColor(58, 104, 160));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, QColor(130, 184, 255));
  return palette;
}

/// Fusion draws a check box's frame darker than the window, where it cannot be seen.
class DarkFusion final : public QProxyStyle {
public:
  DarkFusion() : QProxyStyle("Fusion") {}

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element != PE_IndicatorCheckBox) return;
    const QPen pen = painter->pen();
    painter->setPen(option->palette.color(QPalette::Light));
    painter->drawPolyline(QPolygon(option->rect, true));
    painter->setPen(pen);
  }
};

void saveScreenshot(auto& window, const std::filesystem::path& path) {
  const Banner& banner = window.workspace().banner;
  QEventLoop loop;
  QTimer poll;
  QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
    if (window.isSettled() || !window.isVisible() || !banner.warning().isEmpty() ||
        !window.workspace().viewport.isValid())
      loop.quit();
  });
  poll.start(std::chrono::milliseconds(20));
  loop.exec();
  if (!window.isVisible()) throw Cancelled();
  if (!window.workspace().viewport.isValid())
    throw Error("This display has no OpenGL. 'lucerna render' needs none.");
  if (!banner.warning().isEmpty()) throw Error("{}", banner.warning().toStdString());
  QApplication::processEvents();  // Lays out the status bar for its last texts.
  saveImage(window.grab().toImage(), path);
}

void runUntilClosed(auto& window, const std::filesystem::path& screenshot, const Progress& progress) {
  QTimer interrupts;
  QObject::connect(&interrupts, &QTimer::timeout, &window, [&] {
    if (progress.isCancelled()) window.close();
  });
  interrupts.start(std::chrono::milliseconds(500));
  if (screenshot.empty()) {
    QApplication::exec();
  } else {
    saveScreenshot(window, screenshot);
  }
}

}  // namespace

void dressApplication() {
  QApplication::setOrganizationName("lucerna");
  QApplication::setApplicationName("lucerna");
  QApplication::setApplicationDisplayName("Lucerna");
  QApplication::setStyle(new DarkFusion);
  QApplication::setPalette(darkPalette());
  QApplication::setWindowIcon(icon("lucerna"));
  speak(QLocale::system());
  std::setlocale(LC_NUMERIC, "C");  // Qt has set the user's, in which C libraries would write decimal commas.
}

void runWindow(std::span<const std::filesystem::path> paths, const render::RenderOptions& options,
               const std::optional<VisitorOptions>& visitor, const std::filesystem::path& screenshot,
               const Progress& progress) {
  if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                          qEnvironmentVariableIsEmpty)) {
    throw Error("There is no display to show the window on. 'lucerna render' draws without one.");
  }
  if (options.device == cuda::DeviceChoice::Cuda) std::ignore = cuda::Device::choose(options.device);

  std::string name = "lucerna";
  std::array<char*, 2> arguments{name.data(), nullptr};
  int count = 1;
  const QApplication application(count, arguments.data());
  dressApplication();

  if (visitor) {
    VisitorWindow kiosk(options, *visitor);
    kiosk.open({paths.begin(), paths.end()});
    kiosk.showFullScreen();
    QString failure;
    QObject::connect(kiosk.workspace().jobs.get(), &Jobs::failed, &kiosk, [&](const QString& message) {
      failure = message;
      if (screenshot.empty()) kiosk.close();
    });
    runUntilClosed(kiosk, screenshot, progress);
    if (!failure.isEmpty()) throw Error("{}", failure.toStdString());
    return;
  }
  MainWindow window(options);
  if (paths.empty()) {
    window.files().reopenLast();
  } else {
    window.files().open({paths.begin(), paths.end()});
  }
  window.show();
  runUntilClosed(window, screenshot, progress);
}

}  // namespace lucerna::app::gui
