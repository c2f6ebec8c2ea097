#pragma once

#include <QImage>
#include <map>

#include "render/labels/label_layout.h"

namespace lucerna::render {

/// The labels of a scene, and where the last frame put them.
class Labels {
public:
  /// Adds it, or replaces the one with its id.
  void put(Label label);
  void remove(AnnotationId id);
  void clear();

  LabelReach reach;
  bool areShown = true;
  double scale = 1;  ///< Of their size on the screen.
  /// Gives a billboard's picture, or a null one while that is not loaded. It is asked only for those on show.
  std::function<QImage(const annotations::ContentHash&)> picture;

  /// The result holds until the labels change.
  std::vector<PlacedLabel> arrange(const cloud::View& view, double devicePixelRatio,
                                   decltype(LabelMeasures::depthsAt) depthsAt);
  /// Null unless it has a billboard, and that is loaded.
  [[nodiscard]] QImage pictureOf(const Label& label) const;

  /// Those on show that reach into an area of the picture, the most important first.
  [[nodiscard]] std::vector<AnnotationId> within(const QRect& area) const;

private:
  std::vector<Label> labels_;
  std::map<AnnotationId, std::size_t> indexOf_;
  std::vector<std::pair<AnnotationId, std::array<QRect, 3>>> shown_;
  std::unordered_map<std::string, QSize> plateSizes_;
};

/// Labels with the same key have the same plate, but for its colour.
[[nodiscard]] std::string plateKey(const Label& label, double devicePixelRatio);

}  // namespace lucerna::render
