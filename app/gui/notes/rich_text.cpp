#include "app/gui/notes/rich_text.h"

#include <QGuiApplication>
#include <QPalette>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

namespace lucerna::app::gui {
namespace {

using annotations::TextSize;
using annotations::TextStyle;

void append(RichText& rich, QString piece, TextStyle style) {
  piece.remove(QChar::Null).remove(QChar::ObjectReplacementCharacter).replace(QChar::LineSeparator, '\n');
  const auto begin = static_cast<std::uint32_t>(rich.text.size());
  rich.text += piece.toStdString();
  if (piece.isEmpty() || style == TextStyle()) return;

  style.begin = rich.styles.empty() ? 0 : rich.styles.back().begin;
  style.end = begin;
  if (!rich.styles.empty() && rich.styles.back() == style) {
    rich.styles.pop_back();
  } else {
    style.begin = begin;
  }
  style.end = static_cast<std::uint32_t>(rich.text.size());
  rich.styles.push_back(std::move(style));
}

}  // namespace

RichText RichText::of(const QTextDocument& document) {
  RichText rich;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    if (block != document.begin()) append(rich, "\n", styleOf(block.charFormat()));
    for (auto part = block.begin(); !part.atEnd(); ++part)
      append(rich, part.fragment().text(), styleOf(part.fragment().charFormat()));
  }
  return rich;
}

RichText RichText::ofPlain(const QString& plain) {
  static const QRegularExpression address(R"(\bhttps?://[^\s<>"]*[^\s<>".,;:!?)])");
  RichText rich;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : address.globalMatch(plain)) {
    append(rich, plain.sliced(done, match.capturedStart() - done), {});
    append(rich, match.captured(), {.link = match.captured().toStdString()});
    done = match.capturedEnd();
  }
  append(rich, plain.sliced(done), {});
  return rich;
}

void RichText::insert(QTextCursor cursor) const {
  std::size_t done = 0;
  const auto insertUpTo = [&](std::size_t end, const TextStyle& style) {
    if (end > done) cursor.insertText(QString::fromStdString(text.substr(done, end - done)), formatOf(style));
    done = end;
  };
  cursor.beginEditBlock();
  cursor.removeSelectedText();
  for (const TextStyle& style : styles) {
    insertUpTo(style.begin, {});
    insertUpTo(style.end, style);
  }
  insertUpTo(text.size(), {});
  cursor.endEditBlock();
}

QTextCharFormat formatOf(const TextStyle& style) {
  QTextCharFormat format;
  format.setFontWeight(style.bold ? QFont::Bold : QFont::Normal);
  format.setFontItalic(style.italic);
  format.setProperty(QTextFormat::FontSizeAdjustment, style.size == TextSize::Small   ? -1
                                                      : style.size == TextSize::Large ? 2
                                                                                      : 0);
  const bool isLink = !style.link.empty();
  format.setAnchor(isLink);
  format.setAnchorHref(QString::fromStdString(style.link));
  format.setFontUnderline(isLink);
  format.setForeground(QGuiApplication::palette().color(isLink ? QPalette::Link : QPalette::Text));
  return format;
}

TextStyle styleOf(const QTextCharFormat& format) {
  const int steps = format.intProperty(QTextFormat::FontSizeAdjustment);
  return {.bold = format.fontWeight() >= QFont::DemiBold,
          .italic = format.fontItalic(),
          .size = steps < 0   ? TextSize::Small
                  : steps > 0 ? TextSize::Large
                              : TextSize::Normal,
          .link = format.anchorHref().remove(QChar::Null).toStdString()};
}

}  // namespace lucerna::app::gui
