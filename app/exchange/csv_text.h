#pragma once

#include <QStringList>

// The syntax of CSV (RFC 4180), and how text is kept from a spreadsheet's guesses.
namespace lucerna::app {

/// Splits a text into rows. A cell without quotes loses the spaces around it.
class CsvRows {
public:
  CsvRows(QStringView text, QChar separator) : text_(text), separator_(separator) {}

  [[nodiscard]] bool atEnd() const { return at_ >= text_.size(); }
  /// Throws Error for a quote that is never closed.
  [[nodiscard]] QStringList next();
  /// Of the row that was read last, as a spreadsheet shows it.
  [[nodiscard]] std::size_t number() const { return number_; }

private:
  [[nodiscard]] QString cell();

  QStringView text_;
  QChar separator_;
  qsizetype at_ = 0;
  std::size_t number_ = 0;
};

/// In quotes, if it needs them with any separator.
[[nodiscard]] std::string csvCell(const std::string& text);

/// With an apostrophe before it if a spreadsheet would run it as a formula, or rewrite it as a number or
/// date.
[[nodiscard]] std::string guarded(const std::string& text);
/// The inverse.
[[nodiscard]] QString unguarded(const QString& cell);

}  // namespace lucerna::app
