#pragma once

#include <QTextLayout>

#include "app/drawing/sheet.h"

namespace lucerna::app::report {

/// Words with their look. They are never taken for markup.
struct Words {
  QString text;
  double millimetres = 3;
  bool isBold = false;
  QColor colour = drawing::ink;
  QList<QTextLayout::FormatRange> formats;
};

[[nodiscard]] inline Words faint(const std::string& text) {
  return {QString::fromStdString(text), 2.8, false, drawing::faintInk};
}

/// Numbered A4 pages, filled from the top down. Each is written out when it is full.
class Pages {
public:
  using Rows = std::vector<std::vector<std::string>>;

  /// It starts with the title, which is also at the foot of each page.
  Pages(const std::filesystem::path& file, const std::string& title, const std::string& subtitle);

  [[nodiscard]] QPainter& painter() { return paper_.painter(); }
  [[nodiscard]] double width() const { return body_.width(); }

  /// Turns the page unless there is so much room.
  void need(double height);
  void skip(double height) { y_ += height; }
  /// Room to paint in.
  [[nodiscard]] QRectF take(double height);

  /// Over a rule. It stays on one page with `following` more.
  void heading(const std::string& text, double following, const QColor& rule = drawing::faintInk);
  void paragraph(const Words& words) { row({&words, 1}, std::array{1.0}); }
  /// Side by side, with these shares of the width.
  void row(std::span<const Words> cells, std::span<const double> shares);
  /// Unless the first row names the columns, the first column names the rows.
  void table(const Rows& rows, bool namesColumns = false);
  /// At the left. What follows stands beside it, until `endAside`.
  void aside(const QImage& picture, QSizeF size);
  void endAside();
  /// Framed and as large as it takes, up to `mostHeight`, over its scale and north arrow.
  void drawing(const drawing::Subject& subject, cloud::StandardView side, double mostHeight,
               Progress& progress);

  /// Returns how many pages there are.
  int finish();

private:
  void paintFoot();
  [[nodiscard]] double left() const { return body_.left() + indent_; }

  drawing::Paper paper_;
  QString title_;
  QRectF body_;
  double y_ = body_.top();
  double indent_ = 0;
  double asideEnd_ = 0;
  int page_ = 1;
};

}  // namespace lucerna::app::report
