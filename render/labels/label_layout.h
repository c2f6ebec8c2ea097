#pragma once

#include <QRect>
#include <functional>

#include "cloud/view/view.h"
#include "render/labels/label.h"

namespace lucerna::render {

/// How far labels carry, after section 4.6 of Tragust's thesis. There the distances are fixed; here they
/// follow the site's size, but more slowly: a statue is taken in at once, and a catacomb a room at a time.
struct LabelReach {
  /// For a site in this box.
  [[nodiscard]] static LabelReach of(const Box& site);

  /// 1 up to the priority's distance, and 0 from 1.4 times that on.
  [[nodiscard]] float opacity(annotations::Priority priority, double metres) const;

  double lowMetres = HUGE_VAL;
  double mediumMetres = HUGE_VAL;
};

/// A label in the picture. All is in device pixels.
struct PlacedLabel {
  const Label* label;
  QPoint pin;
  double depthMetres;
  float opacity;
  bool behind = false;  ///< Points hide its pin.
  QRect plate;          ///< Empty if there is room only for the pin's head.
  QRect emblem;         ///< For its icon or billboard. It may be empty too.
};

/// What laying out must ask of the picture and of the labels' images.
struct LabelMeasures {
  double devicePixelRatio = 1;
  std::function<std::vector<float>(std::span<const cloud::Pixel>)> depthsAt;
  std::function<QSize(const Label&)> plateSize;
  /// Given the side that an icon would have. Empty for none.
  std::function<QSize(const Label&, int)> emblemSize;
};

/// The labels to show, the most important first: the chosen ones, those in sight, those of high priority, the
/// near ones. No two plates or emblems overlap. A label that finds no room tries a longer stem, then drops
/// its emblem, and at last shows only its pin's head. One behind the points recedes as a whole, since a wall
/// that cut it in two would make it unreadable.
[[nodiscard]] std::vector<PlacedLabel> layOut(std::span<const Label> labels, const cloud::View& view,
                                              const LabelReach& reach, const LabelMeasures& measures);

}  // namespace lucerna::render
