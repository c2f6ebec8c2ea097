#include "render/labels/label_layout.h"

#include <algorithm>

namespace lucerna::render {
namespace {

using annotations::Priority;

// Lengths on the screen are in points here, and so the same on any display.
constexpr double stemPoints = 22;
constexpr double gapPoints = 3;
constexpr double cellPoints = 28;
constexpr double smallestIconPoints = 40;
constexpr double largestIconPoints = 64;
/// More would hide the scan.
constexpr std::size_t maxPlates = 24;
constexpr std::size_t maxPlatesBehind = 6;
constexpr float behindOpacity = 0.38F;

bool alwaysShows(const Label& label) {
  return label.chosen || label.priority == Priority::High;
}

/// Of those in view and in reach, the nearest in each cell of a grid, and the nearest that always shows. So
/// the work that follows depends on the size of the screen, and not on the number of labels.
std::vector<PlacedLabel> inView(std::span<const Label> labels, const cloud::View& view,
                                const LabelReach& reach, double cellPixels) {
  const auto cellOf = [&](double pixels) { return static_cast<std::size_t>(pixels / cellPixels); };
  const auto [width, height] = view.size();
  std::vector<int> holders(2 * (cellOf(width) + 1) * (cellOf(height) + 1), -1);
  const Eigen::Matrix4d toPicture = view.toPicture(Transform::Identity());

  std::vector<PlacedLabel> found;
  for (const Label& label : labels) {
    const Eigen::Vector4d at = toPicture * label.position.homogeneous();
    const double depth = at[3];
    if (depth < view.nearMetres() || at.x() < 0 || at.y() < 0 || !view.kept().contains(label.position))
      continue;
    const cloud::Pixel pixel = at.head<2>() / at[2];
    if (!(pixel.x() < width && pixel.y() < height)) continue;
    const double metres =
        view.isPerspective() ? (label.position - view.camera().eye).norm() : view.camera().focusMetres;
    const float opacity = label.chosen ? 1 : reach.opacity(label.priority, metres);
    if (opacity == 0) continue;

    const PlacedLabel placed{
        &label, {static_cast<int>(pixel.x()), static_cast<int>(pixel.y())}, depth, opacity};
    int& holder = holders[2 * (cellOf(pixel.y()) * (cellOf(width) + 1) + cellOf(pixel.x())) +
                          (alwaysShows(label) ? 1 : 0)];
    if (holder < 0 || found.size() < 2 * maxPlates) {  // While there are few, each may find room.
      holder = static_cast<int>(found.size());
      found.push_back(placed);
    } else if (std::pair(!label.chosen, depth) <
               std::pair(!found[holder].label->chosen, found[holder].depthMetres)) {
      found[holder] = placed;
    }
  }
  return found;
}

void markThoseBehind(std::span<PlacedLabel> placed, const cloud::View& view, const LabelMeasures& measures) {
  constexpr double slackPoints = 60;  // A pin on a rough or slanted wall is still in front of it.
  std::vector<cloud::Pixel> pins;
  for (const PlacedLabel& one : placed) pins.emplace_back(one.pin.x(), one.pin.y());
  const std::vector<float> depths = measures.depthsAt(pins);
  for (std::size_t index = 0; index < placed.size(); ++index) {
    PlacedLabel& one = placed[index];
    const double slack = slackPoints * measures.devicePixelRatio * view.pixelMetres(one.depthMetres);
    one.behind = !one.label->chosen && depths[index] < one.depthMetres - slack;
    if (one.behind) one.opacity *= behindOpacity;
  }
}

/// Hands out the picture's area.
class Room {
public:
  Room(const cloud::View& view, double devicePixelRatio)
      : picture_(0, 0, view.size().width, view.size().height),
        stem_(qRound(stemPoints * devicePixelRatio)),
        gap_(qRound(gapPoints * devicePixelRatio)) {}

  bool place(PlacedLabel& one, QSize plateSize, QSize emblemSize) {
    QRect plate({}, plateSize);
    plate.moveLeft(std::max(0, std::min(one.pin.x() - plate.width() / 2, picture_.width() - plate.width())));
    const int above = one.pin.y() - stem_ - plate.height();
    const int step = plate.height() + gap_;
    for (const int top : {above, above - step, above - 2 * step, one.pin.y() + stem_}) {
      plate.moveTop(top);
      QRect emblem(QPoint(plate.center().x() - emblemSize.width() / 2,
                          top < one.pin.y() ? top - emblemSize.height() - 1 : plate.bottom() + 2),
                   emblemSize);
      if (!isFree(plate) || (!emblemSize.isEmpty() && !isFree(emblem))) continue;
      one.plate = plate;
      one.emblem = emblemSize.isEmpty() ? QRect() : emblem;
      const QRect head(one.pin - QPoint(gap_, gap_), one.pin + QPoint(gap_, gap_));
      taken_.insert(taken_.end(), {one.plate, one.emblem, head});
      return true;
    }
    return false;
  }

private:
  [[nodiscard]] bool isFree(const QRect& area) const {
    const QRect wider = area.adjusted(1 - gap_, 1 - gap_, gap_ - 1, gap_ - 1);
    return area.top() >= 0 && area.bottom() <= picture_.bottom() &&
           std::ranges::none_of(taken_, [&](const QRect& other) { return other.intersects(wider); });
  }

  QRect picture_;
  int stem_;
  int gap_;
  std::vector<QRect> taken_;
};

/// Perspective makes it larger and smaller, within a range and in steps.
int iconSide(const PlacedLabel& one, const cloud::View& view, const LabelReach& reach,
             double devicePixelRatio) {
  const double points = reach.lowMetres / 50 / view.pixelMetres(one.depthMetres) / devicePixelRatio;
  return qRound(4 * std::round(std::clamp(points, smallestIconPoints, largestIconPoints) / 4) *
                devicePixelRatio);
}

}  // namespace

LabelReach LabelReach::of(const Box& site) {
  if (site.isEmpty() || site.sizes().isZero()) return {};
  const double medium = 2.2 * std::pow(site.diagonal().norm(), 0.72);
  return {0.3 * medium, medium};
}

float LabelReach::opacity(Priority priority, double metres) const {
  if (priority == Priority::High) return 1;
  const double share = metres / (priority == Priority::Low ? lowMetres : mediumMetres);
  return static_cast<float>(std::clamp((1.4 - share) / 0.4, 0.0, 1.0));
}

std::vector<PlacedLabel> layOut(std::span<const Label> labels, const cloud::View& view,
                                const LabelReach& reach, const LabelMeasures& measures) {
  const double ratio = measures.devicePixelRatio;
  std::vector<PlacedLabel> placed = inView(labels, view, reach, cellPoints * ratio);
  if (placed.empty()) return placed;
  markThoseBehind(placed, view, measures);
  std::erase_if(placed, [](const PlacedLabel& one) { return one.opacity < 0.02F; });
  std::ranges::sort(placed, {}, [](const PlacedLabel& one) {
    return std::tuple(!one.label->chosen, one.behind, -static_cast<int>(one.label->priority),
                      one.depthMetres);
  });

  Room room(view, ratio);
  std::size_t plates = 0;
  std::size_t platesBehind = 0;
  for (PlacedLabel& one : std::span(placed).first(std::min(placed.size(), 3 * maxPlates))) {
    if (plates == maxPlates || platesBehind == maxPlatesBehind) break;
    const QSize plate = measures.plateSize(*one.label);
    const QSize emblem =
        one.behind ? QSize() : measures.emblemSize(*one.label, iconSide(one, view, reach, ratio));
    if (!room.place(one, plate, emblem) && (emblem.isEmpty() || !room.place(one, plate, {}))) continue;
    ++plates;
    if (one.behind) ++platesBehind;
  }
  std::erase_if(placed, [](const PlacedLabel& one) {
    return one.plate.isEmpty() && one.behind && !alwaysShows(*one.label);
  });
  return placed;
}

}  // namespace lucerna::render
