#include "app/exchange/csv_text.h"

#include <QRegularExpression>

#include "core/error.h"

namespace lucerna::app {
namespace {

/// It looks past apostrophes, so that guarding can be undone. Plain whole numbers come back as they are.
bool needsGuard(const QString& text) {
  static const QRegularExpression risky(
      R"(^'*+(?:[\t\r]|\s*+(?:[-=+@＝＋－＠]|(?:true|false)\s*\z|(?!(?:0|[1-9]\d{0,10})\z))"
      R"((?=\D*\d)(?:[-+\d\s.,:/%$€£()e]|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6})"
      R"(){1,40}+\z)))",
      QRegularExpression::CaseInsensitiveOption);
  return risky.match(text).hasMatch();
}

}  // namespace

QStringList CsvRows::next() {
  ++number_;
  QStringList cells{cell()};
  while (!atEnd() && text_[at_] == separator_) {
    ++at_;
    cells << cell();
  }
  if (!atEnd()) at_ += text_.sliced(at_).startsWith(u"\r\n") ? 2 : 1;
  return cells;
}

QString CsvRows::cell() {
  while (!atEnd() && text_[at_] == ' ') ++at_;
  QString quoted;
  for (bool isFirst = true; !atEnd() && text_[at_] == '"'; isFirst = false) {
    const qsizetype close = text_.indexOf(u'"', at_ + 1);
    if (close < 0) throw Error("Row {}: A quote is never closed. Close it, or copy the file again.", number_);
    const qsizetype from = isFirst ? at_ + 1 : at_;  // The second of two quotes is text.
    quoted += text_.sliced(from, close - from);
    at_ = close + 1;
  }
  const qsizetype from = at_;
  while (!atEnd() && text_[at_] != separator_ && text_[at_] != '\n' && text_[at_] != '\r') ++at_;
  const QStringView rest = text_.sliced(from, at_ - from);
  if (rest.trimmed().isEmpty()) return quoted;
  return quoted.isEmpty() ? rest.trimmed().toString() : '"' + quoted + '"' + rest.toString();
}

std::string csvCell(const std::string& text) {
  QString cell = QString::fromStdString(text);
  if (text.find_first_of(",;|\t\r\n\"") == std::string::npos && cell.trimmed().size() == cell.size())
    return text;
  return '"' + cell.replace('"', "\"\"").toStdString() + '"';
}

std::string guarded(const std::string& text) {
  return needsGuard(QString::fromStdString(text)) ? "'" + text : text;
}

QString unguarded(const QString& cell) {
  return cell.startsWith('\'') && needsGuard(cell) ? cell.mid(1) : cell;
}

}  // namespace lucerna::app
