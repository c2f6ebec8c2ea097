#pragma once

#include <QTextCursor>

#include "annotations/annotation.h"

namespace lucerna::app::gui {

/// An annotation's text as it is stored.
struct RichText {
  /// What it can keep of a document: the characters, bold, italics, three sizes, and links.
  [[nodiscard]] static RichText of(const QTextDocument& document);
  /// With links made of the web addresses in it.
  [[nodiscard]] static RichText ofPlain(const QString& plain);
  /// Nothing in it is taken for markup.
  void insert(QTextCursor cursor) const;

  std::string text;
  std::vector<annotations::TextStyle> styles;

  friend bool operator==(const RichText&, const RichText&) = default;
};

/// It sets every property that a style has.
[[nodiscard]] QTextCharFormat formatOf(const annotations::TextStyle& style);
/// Of no stretch.
[[nodiscard]] annotations::TextStyle styleOf(const QTextCharFormat& format);

}  // namespace lucerna::app::gui
