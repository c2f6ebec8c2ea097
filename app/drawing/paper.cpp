#include "app/drawing/paper.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <clocale>

#include "core/error.h"

namespace lucerna::app::drawing {
namespace {

/// Qt has fonts only while there is an application.
std::unique_ptr<QGuiApplication> applicationUnlessRunning() {
  if (QCoreApplication::instance() != nullptr) return nullptr;
  static std::array<std::string, 3> words{"lucerna", "-platform", "offscreen"};
  static std::array<char*, 4> arguments;
  static int count = 0;
  arguments = {words[0].data(), words[1].data(), words[2].data(), nullptr};
  count = 3;
  QGuiApplication::setDesktopSettingsAware(false);
  auto application = std::make_unique<QGuiApplication>(count, arguments.data());
  std::setlocale(LC_NUMERIC, "C");
  return application;
}

}  // namespace

QFont fontOf(double millimetres, bool isBold) {
  QFont font("DejaVu Sans");
  font.setStyleHint(QFont::SansSerif);
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setPixelSize(qRound(millimetres * millimetre));
  font.setBold(isBold);
  return font;
}

Paper::Paper(const std::filesystem::path& file, const QPageSize& size, QPageLayout::Orientation orientation,
             const std::string& title)
    : forFonts_(applicationUnlessRunning()),
      target_(file),
      pending_(file, PendingPath::IfExists::Replace),
      file_(pending_.path()) {
  writer_.setResolution(qRound(25.4 * millimetre));
  writer_.setPageLayout({size, orientation, {}});
  writer_.setTitle(QString::fromStdString(title));
  writer_.setCreator("Lucerna");
  if (!file_.open(QIODevice::WriteOnly) || !painter_.begin(&writer_))
    throw Error("Cannot write '{}': {}. Choose another place.", file.string(),
                file_.errorString().toStdString());
}

Paper::~Paper() = default;

void Paper::finish() {
  if (!painter_.end() || file_.error() != QFile::NoError || (file_.isOpen() && !file_.flush()))
    throw Error("Cannot write '{}': {}. Choose another place.", target_.string(),
                file_.errorString().toStdString());
  pending_.commit();
}

void checkPdfPath(const std::filesystem::path& file) {
  if (QFileInfo(file).suffix().toLower() != "pdf" || std::filesystem::is_directory(file))
    throw Error("Cannot save a PDF as '{}'. Give a file name that ends in .pdf.", file.string());
}

}  // namespace lucerna::app::drawing
