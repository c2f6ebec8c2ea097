#pragma once

#include <QFile>
#include <QPainter>
#include <QPdfWriter>

#include "core/colour.h"
#include "core/pending_path.h"

class QGuiApplication;

namespace lucerna::app::drawing {

/// On paper, lengths are in tenths of a millimetre.
inline constexpr double millimetre = 10;
inline constexpr QColor ink(28, 32, 40);
inline constexpr QColor faintInk(105, 111, 122);

[[nodiscard]] QFont fontOf(double millimetres, bool isBold = false);
[[nodiscard]] inline QColor inkOf(Colour colour) {
  return {colour.red, colour.green, colour.blue};
}

/// A PDF that is being written. It appears whole or not at all, and needs no display.
class Paper {
public:
  /// In a program without a window, only the main thread may make one.
  Paper(const std::filesystem::path& file, const QPageSize& size, QPageLayout::Orientation orientation,
        const std::string& title);
  Paper(const Paper&) = delete;
  Paper& operator=(const Paper&) = delete;
  ~Paper();

  [[nodiscard]] QPainter& painter() { return painter_; }
  [[nodiscard]] QSizeF size() const {
    return writer_.pageLayout().fullRect(QPageLayout::Millimeter).size() * millimetre;
  }
  void turnPage() { writer_.newPage(); }
  /// Throws Error if it could not be written.
  void finish();

private:
  std::unique_ptr<QGuiApplication> forFonts_;
  std::filesystem::path target_;
  PendingPath pending_;
  QFile file_;
  QPdfWriter writer_{&file_};
  QPainter painter_;
};

/// Throws Error unless the name ends in .pdf.
void checkPdfPath(const std::filesystem::path& file);

}  // namespace lucerna::app::drawing
