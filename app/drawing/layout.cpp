#include "app/drawing/layout.h"

#include "core/error.h"
#include "render/plan/spacing.h"

namespace lucerna::app::drawing {
namespace {

std::string compassPointOf(const Vector& way) {
  constexpr std::array names{"north", "north-east", "east", "south-east",
                             "south", "south-west", "west", "north-west"};
  return names.at((std::lround(std::atan2(way.x(), way.y()) * 4 / std::numbers::pi) + 8) % 8);
}

void turnToSide(Layout& layout, cloud::StandardView side, const World& world) {
  Eigen::Matrix3d axes = cloud::Camera().turnedTo(side).axes().array().round();
  axes.col(2) *= -1;
  layout.sceneToDrawing.linear() = axes.transpose();
  layout.unitsPerMetre = (axes.transpose() * world.metresPerUnit.cwiseInverse()).head<2>();
  layout.title = !layout.isLevel()                  ? "Elevation"
                 : side == cloud::StandardView::Top ? "Plan"
                                                    : "Plan from below";
  if (!layout.isLevel()) layout.detail = "Looking " + compassPointOf(axes.col(2));
}

void turnToLine(Layout& layout, const SectionLine& line, const World& world) {
  if (!((line.to - line.from).norm() > 1e-6))
    throw Error("The section's line has no length. Give two different points.");
  const Eigen::Vector2d along = (line.to - line.from).normalized();
  layout.sceneToDrawing.linear() << along.x(), along.y(), 0, 0, 0, 1, -along.y(), along.x(), 0;
  layout.sceneToDrawing.translate(Vector(-line.from.x(), -line.from.y(), 0));
  layout.unitsPerMetre.setConstant(1 / world.metresPerUnit.z());
  render::keepBetween(layout.kept, layout.sceneToDrawing, 0, 0, (line.to - line.from).norm());
  const auto text = [&](const Eigen::Vector2d& end) {
    const std::string all = world.text(world.toWorld({end.x(), end.y(), 0}));
    return all.substr(0, all.rfind(','));
  };
  layout.title = "Section";
  layout.detail = fmt::format("From {} to {}, looking {}", text(line.from), text(line.to),
                              compassPointOf({-along.y(), along.x(), 0}));
}

Eigen::AlignedBox2d extentOfKept(const Layout& layout, const Site& site, Progress& progress) {
  HalfSpaces withoutStrays = layout.kept;
  const Box main = site.mainBounds();
  for (int axis = 0; axis < 3; ++axis)
    render::keepBetween(withoutStrays, Transform::Identity(), axis, main.min()[axis] - 1e-3,
                        main.max()[axis] + 1e-3);
  Eigen::AlignedBox2d extent;
  for (const cloud::PlacedScan& placed : site.placed()) {
    if (placed.visible) render::extendToKept(extent, placed, layout.sceneToDrawing, withoutStrays, progress);
  }
  if (extent.isEmpty())
    throw Error("No point lies in the drawing. Move its cut, make that thicker, or clip less.");
  return extent;
}

}  // namespace

Layout::Layout(const Subject& subject, const Aim& aim, Progress& progress) : kept(subject.clipping.kept()) {
  subject.requirePoints();
  const World& world = subject.site.world;
  const auto* side = std::get_if<cloud::StandardView>(&aim.at);
  const auto* line = std::get_if<SectionLine>(&aim.at);
  if (line != nullptr) {
    turnToLine(*this, *line, world);
  } else {
    turnToSide(*this, side != nullptr ? *side : cloud::StandardView::Top, world);
  }
  if (const auto* height = std::get_if<CutHeight>(&aim.at)) {
    sceneToDrawing.translate(Vector(0, 0, -height->metres));
    detail = fmt::format("Cut at a height of {:.3f} {}", height->metres / world.metresPerUnit.z(),
                         unitSymbol(world.metresPerUnit.z()));
  }

  const Box all = subject.site.mainBounds().transformed(sceneToDrawing);
  nearMetres = all.min().z() - 1e-3;
  farMetres = all.max().z() + 1e-3;
  if (side == nullptr) {
    if (!(aim.thicknessMetres > 0 && aim.beyondMetres >= 0 &&
          std::isfinite(aim.thicknessMetres + aim.beyondMetres)))
      throw Error("A cut needs a thickness above 0, and cannot show less than nothing beyond it.");
    cutDepthMetres = aim.thicknessMetres / 2;
    render::keepBetween(kept, sceneToDrawing, 2, -*cutDepthMetres, *cutDepthMetres + aim.beyondMetres);
    nearMetres = std::max(nearMetres, -*cutDepthMetres);
    farMetres = std::min(farMetres, *cutDepthMetres + aim.beyondMetres);
    detail += fmt::format(", {:.4g} {} thick", aim.thicknessMetres / world.metresPerLength,
                          unitSymbol(world.metresPerLength));
  }
  extent = kept.isEverything() ? Eigen::AlignedBox2d(all.min().head<2>(), all.max().head<2>())
                               : extentOfKept(*this, subject.site, progress);
}

render::PlanFrame Layout::frame(const Eigen::Vector2d& centre, double pixelMetres,
                                cloud::PixelSize size) const {
  return {sceneToDrawing,
          centre + Eigen::Vector2d(-size.width, size.height) * pixelMetres / 2,
          pixelMetres,
          size,
          nearMetres,
          farMetres,
          kept};
}

std::vector<Label> Layout::labelsOf(const Subject& subject) const {
  const Vector slack = Vector::Constant(cutDepthMetres ? 0.25 : 0.01);
  std::vector<Label> shown;
  std::ranges::copy_if(subject.labels, std::back_inserter(shown), [&](const Label& label) {
    return kept.reaches({label.place - slack, label.place + slack});
  });
  for (Label& label : shown) label.place = sceneToDrawing * label.place;
  std::ranges::stable_sort(shown, std::greater(), &Label::priority);
  return shown;
}

std::string unitSymbol(double metresPerUnit) {
  if (std::abs(metresPerUnit - 1) < 1e-9) return "m";
  if (std::abs(metresPerUnit - 0.3048) < 1e-4) return "ft";
  return metresPerUnit > 2000 ? "°" : "";
}

}  // namespace lucerna::app::drawing
