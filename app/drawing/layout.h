#pragma once

#include <variant>

#include "app/drawing/subject.h"
#include "render/plan/plan_frame.h"

namespace lucerna::app::drawing {

/// An upright cut, in the scene. It is seen with `from` on the left.
struct SectionLine {
  Eigen::Vector2d from;
  Eigen::Vector2d to;
};

/// A level cut, in the scene. It is seen from above.
struct CutHeight {
  double metres;
};

/// Where a drawing looks.
struct Aim {
  std::variant<cloud::StandardView, SectionLine, CutHeight> at =
      cloud::StandardView::Top;   ///< Not `Oblique`.
  double thicknessMetres = 0.05;  ///< Of a cut: half of it is on each side.
  double beyondMetres = 0;        ///< How much more shows behind a cut.
};

/// How a subject lies in a drawing, whose coordinates are metres to the right, upwards and away.
struct Layout {
  /// Throws Error if the aim is no proper one, or shows no point.
  Layout(const Subject& subject, const Aim& aim, Progress& progress);

  std::string title;   ///< Such as "Plan".
  std::string detail;  ///< Where it cuts and looks.
  Transform sceneToDrawing = Transform::Identity();
  Eigen::AlignedBox2d extent;
  HalfSpaces kept;
  double nearMetres = 0;
  double farMetres = 0;
  /// Of a cut: up to which depth points belong to it.
  std::optional<double> cutDepthMetres;
  /// Times these, the drawing's coordinates are those that users read. They may be negative.
  Eigen::Vector2d unitsPerMetre;

  [[nodiscard]] bool isLevel() const { return sceneToDrawing(2, 2) != 0; }
  /// About `centre`.
  [[nodiscard]] render::PlanFrame frame(const Eigen::Vector2d& centre, double pixelMetres,
                                        cloud::PixelSize size) const;
  /// Those in the drawing or just beside its cut, with their places in the drawing, the most important first.
  [[nodiscard]] std::vector<Label> labelsOf(const Subject& subject) const;
};

/// "m", "ft" or "°", or for another unit nothing.
[[nodiscard]] std::string unitSymbol(double metresPerUnit);

}  // namespace lucerna::app::drawing
