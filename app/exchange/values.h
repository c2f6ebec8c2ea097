#pragma once

#include <QString>

#include "annotations/annotation.h"

// Single values as people and spreadsheets write them. Each throws Error, saying what it takes.
namespace lucerna::app {

/// "#rrggbb", "#rrggbbaa" or a CSS name.
[[nodiscard]] Colour colourOf(const QString& text);
/// Without the alpha of an opaque one.
[[nodiscard]] std::string shortColourText(Colour colour);
[[nodiscard]] annotations::Priority priorityOf(const QString& text);
[[nodiscard]] bool truthOf(const QString& text);
/// In UTC unless it names its zone. A date whose day and month could be swapped is refused.
[[nodiscard]] std::chrono::sys_seconds timeOf(const QString& text);

/// Reads numbers that all have the same decimal mark, and may have their digits grouped.
class NumberStyle {
public:
  /// Call it for all of them first: "1,5" settles what "1,234" is.
  void learn(const QString& text);
  /// A file with semicolons between its cells has decimal commas, if it has commas at all.
  void trustCommas() { commasAreDecimal_ = true; }
  [[nodiscard]] double numberOf(const QString& text) const;

private:
  bool seenPoint_ = false;
  bool seenComma_ = false;
  bool commasAreDecimal_ = false;
};

}  // namespace lucerna::app
