#pragma once

#include <gmock/gmock.h>

#include "annotations/guidance/graph_edits.h"
#include "tests/gui/user.h"
#include "tests/support/corridors.h"
#include "tests/support/made_scans.h"

namespace lucerna::app::gui {

/// A project of the hairpin, which opens at the west end of its first corridor and looks east.
class InCorridors : public AtTheWindow {
protected:
  std::filesystem::path corridors(const Changes& contents) {
    db::Project project = db::Project::create(scratch_ / "Hairpin");
    const auto chequered = [](const Vector& at) {
      return at.array().floor().cast<int>().sum() % 2 == 0 ? Colour{150, 140, 130} : Colour{110, 105, 100};
    };
    project.save(db::ProjectScan{
        .name = "walls",
        .folder = tests::makeScan(project.folder() / "walls", tests::wallsAround(tests::hairpin()),
                                  Vector::Constant(0.001), {}, chequered)});
    project.setHome({{0.6, 1, 1.6}, {5, 1, 0.6}});
    project.apply(contents);
    return project.folder();
  }

  /// Its centre lines, and a note at the end of each corridor.
  static Changes graphAndNotes() {
    Changes contents =
        annotations::graphReplaced({}, {{{1, 1, 0},
                                         {6, 1, 0},
                                         {11, 1, 0},
                                         {11, 2.2, 0},
                                         {11, 3.4, 0},
                                         {6, 3.4, 0},
                                         {1, 3.4, 0},
                                         {16, 2.2, 0}},
                                        {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 6}, {3, 7}}});
    for (const Annotation& note :
         {Annotation{.title = "Door", .position = {1.5, 0, 1.2}},
          Annotation{.title = "Niche", .text = "Behind the wall", .position = {1, 2.4, 1.2}},
          Annotation{.title = "Apse", .position = {18, 2.2, 1.4}, .priority = annotations::Priority::High}})
      contents.annotations.push_back({{}, note});
    return contents;
  }

  /// Fails the test if the camera ever leaves the corridors from now on.
  static void watchTheWalls(Viewport& viewport) {
    QObject::connect(&viewport, &Viewport::cameraChanged, &viewport, [&viewport] {
      const Vector eye = viewport.camera().eye;
      EXPECT_TRUE(std::ranges::any_of(tests::hairpin(), [&](const Box& room) { return room.contains(eye); }))
          << eye.transpose();
    });
  }
};

}  // namespace lucerna::app::gui
