#pragma once

#include <QImage>
#include <algorithm>

namespace lucerna::tests {

/// How many pixels of `area`, by default of all, have a channel that differs by more than `tolerance`.
[[nodiscard]] inline int changedPixels(const QImage& a, const QImage& b, QRect area = {}, int tolerance = 6) {
  if (a.size() != b.size()) return a.width() * a.height();
  area = area.isNull() ? a.rect() : area & a.rect();
  int changed = 0;
  for (int y = area.top(); y <= area.bottom(); ++y) {
    for (int x = area.left(); x <= area.right(); ++x) {
      const auto differs = [&](int (*channel)(QRgb)) {
        return std::abs(channel(a.pixel(x, y)) - channel(b.pixel(x, y))) > tolerance;
      };
      changed += differs(qRed) || differs(qGreen) || differs(qBlue) ? 1 : 0;
    }
  }
  return changed;
}

[[nodiscard]] inline double differingShare(const QImage& a, const QImage& b, int tolerance) {
  return static_cast<double>(changedPixels(a, b, {}, tolerance)) / (a.width() * a.height());
}

}  // namespace lucerna::tests
