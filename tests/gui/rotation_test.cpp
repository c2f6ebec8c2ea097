#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTextBrowser>
#include <QToolButton>
#include <fstream>

#include "app/demo_project.h"
#include "app/gui/rotation/space_view.h"
#include "mesh/ply_bytes.h"
#include "tests/gui/dig.h"
#include "tests/support/made_meshes.h"

namespace lucerna::app::gui {
namespace {

class Turning : public AtADig {
protected:
  /// 60 cm long, with its middle this high over the floor's.
  std::filesystem::path beam(double height) {
    Mesh mesh;
    mesh.add(tests::boxMesh({0.3, 0.08, 0.08}),
             Transform(Eigen::Translation3d(middle_ + Vector(0, 0, height))));
    std::ofstream(scratch_ / "beam.ply", std::ios::binary) << mesh::plyBytes(mesh);
    return scratch_ / "beam.ply";
  }

  static void runTool(User& user) {
    user.find<QDialog>("rotation-spaceDialog").findChild<QPushButton*>("runTool")->click();
    user.activate();
    user.waitUntil([&] { return !user.find<QLabel>("verdict").text().isEmpty(); });
    user.settle();
  }
};

TEST_P(Turning, AMeshIsDroppedPlacedHiddenAndRemoved) {
  User user({dig()}, options());
  const QImage bare = user.sees();
  user.drop(beam(0.2));
  user.waitUntil([&] { return user.workspace().document.chosenMesh() != nullptr; });
  user.settle();
  const auto shown = changedPixels(bare, user.sees());
  EXPECT_GT(shown, 2000);
  user.photograph("mesh");

  user.find<QDoubleSpinBox>("meshPosition2").setValue(middle_.z() - 0.3);
  user.settle();
  EXPECT_LT(changedPixels(bare, user.sees()), shown / 20) << "The floor hides it";
  user.click(user.find<QPushButton>("placeMesh"));
  user.click(user.workspace().viewport, user.inView(0.5, 0.5));
  EXPECT_LT((user.workspace().document.chosenMesh()->position - middle_ - Vector(0, 0, 0.08)).norm(), 0.03);
  user.clickRow("beam", true);
  EXPECT_EQ(changedPixels(bare, user.sees()), 0);
  user.workspace().action("undo")->trigger();
  user.workspace().action("delete")->trigger();
  user.settle();
  EXPECT_EQ(changedPixels(bare, user.sees()), 0);
  user.workspace().action("undo")->trigger();
  user.settle();
  EXPECT_GT(changedPixels(bare, user.sees()), 2000);
  EXPECT_THAT(db::Project::open(scratch_ / "Dig").meshes(), testing::SizeIs(1));
}

TEST_P(Turning, ACellPosesTheBodyAndAPathPlays) {
  User user({dig()}, options());
  user.choose("addMeshes", beam(0.2));
  user.workspace().action("rotation-spaceTool")->trigger();
  user.settle();
  user.find<QToolButton>("pickPosition").click();
  user.click(user.workspace().viewport, user.inView(0.5, 0.5));
  auto* pivot = user.find<QWidget>("pivotRow").findChild<QLineEdit*>();
  EXPECT_NEAR(pivot->text().section(',', 0, 0).toDouble(), middle_.x(), 0.02);
  pivot->clear();
  runTool(user);
  auto& verdict = user.find<QLabel>("verdict");
  EXPECT_EQ(verdict.text(), "Free, in region 1");

  const QImage level = user.sees();
  auto& slice = user.find<SpaceView>("spaceView1");
  user.click(slice, slice.placeOf(plugins::RotationGrid{64}.cellNear({0, 80, 0})).toPoint());
  EXPECT_EQ(verdict.text(), "Collides");
  EXPECT_GT(changedPixels(level, user.sees()), 2000);

  user.find<QSlider>("angle1").setValue(33);
  user.find<QSlider>("angle0").setValue(36);
  user.click(user.find<QPushButton>("endHere"));
  user.find<QSlider>("angle0").setValue(0);
  user.find<QPushButton>("playPath").click();
  user.waitUntil([&] {
    return user.find<QSlider>("angle0").value() == 36 && user.find<QPushButton>("playPath").text() == "Play";
  });
  EXPECT_EQ(verdict.text(), "Free, in region 1");

  user.choose("exportResult", scratch_ / "grid.npy");
  EXPECT_EQ(plugins::VolumeFile(scratch_ / "grid.npy").grid().side, 64);
  user.workspace().action("deleteResult")->trigger();
  user.settle();
  EXPECT_FALSE(slice.isVisible());
}

TEST_P(Turning, TheDemosSarcophagusCanJustBeTurned) {
  Progress progress;
  makeDemoProject(scratch_ / "Demo", 1'500'000, 1, progress, DemoNotes::With);
  User user({scratch_ / "Demo"}, options());
  user.workspace().window.resize(1280, 720);
  user.workspace().action("rotation-spaceTool")->trigger();
  user.settle();
  user.photograph("rotation-dialog");
  runTool(user);
  EXPECT_THAT(user.find<QTextBrowser>("resultPage").toPlainText().simplified().toStdString(),
              testing::HasSubstr("end for end Yes"));
  user.find<QPushButton>("playPath").click();
  user.waitUntil([&] { return std::abs(user.find<QSlider>("angle0").value() - 32) > 10; });
  user.find<QPushButton>("playPath").click();
  user.settle();
  user.photograph("rotation");
  user.clickRow("Wine amphora");
  user.workspace().action("visit")->trigger();
  user.settle();
  user.photograph("finds");
}

RUN_ON_EACH_DEVICE(Turning);

}  // namespace
}  // namespace lucerna::app::gui
