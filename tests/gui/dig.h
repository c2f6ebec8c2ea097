#pragma once

#include <gmock/gmock.h>

#include "tests/gui/user.h"
#include "tests/support/made_scans.h"

namespace lucerna::app::gui {

/// A project of one floor, 2 m a side and at UTM coordinates, which opens as seen from the south and above.
class AtADig : public AtTheWindow {
protected:
  /// With these annotations, whose positions count from the floor's middle.
  std::filesystem::path dig(std::vector<Annotation> annotations = {}, const std::vector<Group>& groups = {}) {
    const Vector step = Vector::Constant(0.005);
    db::Project project = db::Project::create(scratch_ / "Dig");
    project.save(db::ProjectScan{
        .name = "floor",
        .folder = tests::makeScan(scratch_ / "Dig/floor",
                                  tests::squareOfPoints(middle_ - Vector(1, 1, 0), step, 400), step, {},
                                  [](const Vector&) { return Colour{70, 70, 70}; })});
    project.setHome({middle_ + Vector(0, -1.8, 1.6), middle_});
    Changes changes;
    for (const Group& group : groups) changes.groups.push_back({{}, group});
    for (Annotation& annotation : annotations) {
      annotation.position += middle_;
      changes.annotations.push_back({{}, annotation});
    }
    project.apply(changes);
    return project.folder();
  }

  /// As the database has it.
  [[nodiscard]] Annotation stored(const std::string& title) const {
    return db::Project::open(scratch_ / "Dig").annotationTitled(title);
  }

  [[nodiscard]] static QPoint pinOf(User& user, const std::string& title) {
    const std::vector<Annotation> all = user.annotations();
    const Vector at =
        user.workspace().viewport.view().project(std::ranges::find(all, title, &Annotation::title)->position);
    return QPointF(at.x(), at.y()).toPoint();
  }
  [[nodiscard]] static QPoint plateOf(User& user, const std::string& title) {
    return pinOf(user, title) - QPoint(0, 36);
  }

  const Vector middle_{691'000, 4'500'000, 30};
};

}  // namespace lucerna::app::gui
