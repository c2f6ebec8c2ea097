#include "render/labels/labels.h"

#include <fmt/core.h>

#include "render/labels/label_image.h"

namespace lucerna::render {

void Labels::put(Label label) {
  const auto [at, isNew] = indexOf_.try_emplace(label.id, labels_.size());
  (isNew ? labels_.emplace_back() : labels_[at->second]) = std::move(label);
}

void Labels::remove(AnnotationId id) {
  const auto found = indexOf_.find(id);
  if (found == indexOf_.end()) return;
  indexOf_[labels_.back().id] = found->second;
  std::swap(labels_[found->second], labels_.back());
  labels_.pop_back();
  indexOf_.erase(found);
}

void Labels::clear() {
  labels_.clear();
  indexOf_.clear();
}

std::vector<PlacedLabel> Labels::arrange(const cloud::View& view, double devicePixelRatio,
                                         decltype(LabelMeasures::depthsAt) depthsAt) {
  constexpr std::size_t maxKeptSizes = 10'000;
  if (plateSizes_.size() > maxKeptSizes) plateSizes_.clear();
  const auto measurePlate = [&](const Label& label) {
    const auto [at, isNew] = plateSizes_.try_emplace(plateKey(label, devicePixelRatio));
    if (isNew) at->second = plateSize(label, devicePixelRatio);
    return at->second;
  };
  const auto measureEmblem = [&](const Label& label, int iconSide) {
    const QImage image = pictureOf(label);
    if (image.isNull()) return label.icon ? QSize(iconSide, iconSide) : QSize();
    const int side = iconSide * 5 / 2;
    return image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({side / 4, side / 4});
  };
  std::vector<PlacedLabel> placed =
      layOut(std::span(labels_).first(areShown ? labels_.size() : 0), view, reach,
             {devicePixelRatio, std::move(depthsAt), measurePlate, measureEmblem});

  shown_.clear();
  const QPoint grip = QPoint(6, 6) * devicePixelRatio;
  for (const PlacedLabel& one : placed)
    shown_.push_back({one.label->id, {one.plate, one.emblem, QRect(one.pin - grip, one.pin + grip)}});
  return placed;
}

QImage Labels::pictureOf(const Label& label) const {
  return label.billboard && picture ? picture(*label.billboard) : QImage();
}

std::vector<AnnotationId> Labels::within(const QRect& area) const {
  std::vector<AnnotationId> found;
  for (const auto& [id, parts] : shown_) {
    if (std::ranges::any_of(parts, [&](const QRect& part) { return part.intersects(area); }))
      found.push_back(id);
  }
  return found;
}

std::string plateKey(const Label& label, double devicePixelRatio) {
  return fmt::format("plate {} {} {} {}", devicePixelRatio, label.chosen, label.draft, label.title);
}

}  // namespace lucerna::render
