#include "app/exchange/values.h"

#include <QColor>
#include <QDateTime>
#include <QRegularExpression>

#include "annotations/json.h"
#include "core/error.h"

namespace lucerna::app {
namespace {

/// Without the spaces and apostrophes that group digits.
QString bareNumber(QString text) {
  text.removeIf([](QChar next) { return next.isSpace() || next == u'\'' || next == u'’'; });
  return text.replace(u'−', u'-');
}

/// The decimal mark that a number has beyond doubt, or none.
QChar certainMarkOf(const QString& number) {
  const qsizetype last = std::max(number.lastIndexOf('.'), number.lastIndexOf(','));
  if (last < 0) return {};
  const QChar mark = number[last];
  const QChar other = mark == '.' ? u',' : u'.';
  if (number.count(mark) > 1) return other;
  static const QRegularExpression couldBeGrouped(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)");
  return couldBeGrouped.match(number).hasMatch() ? QChar() : mark;
}

QDate dateOf(const QString& text) {
  for (const char* form : {"yyyy-M-d", "yyyy/M/d", "d.M.yyyy", "d MMM yyyy", "d-MMM-yyyy", "MMM d, yyyy"}) {
    if (const QDate date = QLocale::c().toDate(text, form); date.isValid()) return date;
  }
  const QDate dayFirst = QDate::fromString(text, "d/M/yyyy");
  const QDate monthFirst = QDate::fromString(text, "M/d/yyyy");
  if (!dayFirst.isValid()) return monthFirst;
  return monthFirst.isValid() && monthFirst != dayFirst ? QDate() : dayFirst;
}

}  // namespace

Colour colourOf(const QString& text) {
  if (text.size() == 9 && text.startsWith('#')) return annotations::parseColour(text.toStdString());
  const QColor colour(text);
  if (!colour.isValid()) throw Error("'{:.40}' is no colour. Write it like #ffb02e.", text.toStdString());
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  return {byte(colour.red()), byte(colour.green()), byte(colour.blue())};
}

std::string shortColourText(Colour colour) {
  return annotations::colourText(colour).substr(0, colour.alpha == 255 ? 7 : 9);
}

annotations::Priority priorityOf(const QString& text) {
  const auto named = static_cast<double>(QStringList{"low", "medium", "high"}.indexOf(text.toLower()) + 1);
  const double number = named > 0 ? named : bareNumber(text).replace(',', '.').toDouble();
  if (number == 1 || number == 2 || number == 3)
    return static_cast<annotations::Priority>(std::lround(number));
  throw Error("'{:.40}' is no priority. Write 1, 2 or 3.", text.toStdString());
}

bool truthOf(const QString& text) {
  static const QStringList yes{"yes", "y", "true", "t", "1", "x"};
  static const QStringList no{"no", "n", "false", "f", "0"};
  if (yes.contains(text, Qt::CaseInsensitive)) return true;
  if (no.contains(text, Qt::CaseInsensitive)) return false;
  throw Error("'{:.40}' is neither yes nor no. Write one of those.", text.toStdString());
}

std::chrono::sys_seconds timeOf(const QString& text) {
  static const QRegularExpression shape(
      R"(^(.+?)(?:[T ](\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([AP]M)? ?(?:Z|UTC|([-+])(\d\d):?(\d\d)?)?)?$)",
      QRegularExpression::CaseInsensitiveOption);
  const QRegularExpressionMatch parts = shape.match(text);
  const auto number = [&](int part) { return parts.capturedView(part).toInt(); };
  const QString half = parts.captured(5).toUpper();
  const QTime clock(half.isEmpty() ? number(2) : number(2) % 12 + (half == "PM" ? 12 : 0), number(3),
                    number(4));
  QDate date = QDate::fromString(parts.captured(1), Qt::ISODate);  // Far quicker than the other forms.
  if (!date.isValid() || parts.capturedLength(1) > 10) date = dateOf(parts.captured(1));
  if (!date.isValid() || !clock.isValid()) {
    throw Error("'{:.40}' is no time, or its day and month could be swapped. Write it like 2026-03-01 09:30.",
                text.toStdString());
  }
  const int offset = (parts.captured(6) == "-" ? -60 : 60) * (number(7) * 60 + number(8));
  return std::chrono::sys_seconds(
      std::chrono::seconds(QDateTime(date, clock, Qt::UTC).toSecsSinceEpoch() - offset));
}

void NumberStyle::learn(const QString& text) {
  const QChar mark = certainMarkOf(bareNumber(text));
  seenPoint_ = seenPoint_ || mark == '.';
  seenComma_ = seenComma_ || mark == ',';
}

double NumberStyle::numberOf(const QString& text) const {
  QString number = bareNumber(text);
  QChar mark = certainMarkOf(number);
  if (mark.isNull() && seenPoint_ != seenComma_) mark = seenPoint_ ? u'.' : u',';
  if (mark.isNull() && number.contains(',')) {
    if (!commasAreDecimal_ || seenPoint_)
      throw Error("The comma in '{:.40}' could be a decimal mark or not. Use a point.", text.toStdString());
    mark = u',';
  }
  if (mark == ',')
    std::ranges::transform(number, number.begin(), [](QChar next) {
      return next == ',' ? QChar(u'.') : next == '.' ? QChar(u',') : next;
    });
  static const QRegularExpression grouped(R"(^[-+]?\d{1,3}(,\d{2,3})*,\d{3}(\.\d*)?$)");
  if (number.contains(',') && grouped.match(number).hasMatch()) number.remove(',');
  bool isNumber = false;
  const double value = number.toDouble(&isNumber);
  if (!isNumber || !std::isfinite(value))
    throw Error("'{:.40}' is no number. Write it like 12.5.", text.toStdString());
  return value;
}

}  // namespace lucerna::app
