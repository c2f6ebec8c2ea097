#include <QMenu>

#include "app/gui/viewing/clip_handles.h"
#include "tests/gui/at_the_wall.h"
#include "tests/support/report.h"

namespace lucerna::app::gui {
namespace {

class Viewing : public AtTheWall {
protected:
  /// A grey wall with points 5 mm apart, and a groove 4 cm wide and 8 mm deep down its middle.
  [[nodiscard]] std::filesystem::path groovedWall() const {
    std::vector<Vector> points = tests::squareOfPoints(Vector::Zero(), Vector::Constant(0.005), 400);
    for (Vector& point : points)
      point =
          corner_ + Vector(1 + point.x(), std::max(0.0, 0.008 - 0.4 * std::abs(point.x() - 1)), point.y());
    return tests::makeScan(scratch_ / "Wall", points, Vector::Constant(0.005), {}, [&](const Vector& point) {
      return point.z() < corner_.z() + 0.1 ? Colour{180, 120, 90} : Colour{150, 150, 150};
    });
  }

  [[nodiscard]] bool shows(User& user, double x, double z) const {
    const bool isDrawn = colourAt(user, x, z).red() > 90;
    EXPECT_EQ(user.workspace().viewport.pick(spot(user, x, z)).has_value(), isDrawn);
    return isDrawn;
  }

  static QPoint handleOf(User& user, ClipHandles::Handle::Kind kind, int index) {
    for (const ClipHandles::Handle& handle : user.workspace().viewport.findChild<ClipHandles*>()->handles()) {
      if (handle.kind == kind && handle.index == index)
        return user.workspace().viewport.toWidget(handle.place)->toPoint();
    }
    throw std::logic_error("no such handle");
  }

  static void trigger(User& user, const char* menu, const QString& entry) {
    for (QAction* action : user.find<QMenu>(menu).actions()) {
      if (action->text() == entry) action->trigger();
    }
    user.settle();
  }
};

TEST_P(Viewing, ClippingHoldsForDrawingPickingPaintingLabelsAndExport) {
  using Kind = ClipHandles::Handle::Kind;
  const std::filesystem::path wall = groovedWall();
  for (const render::DrawMethod method : {render::DrawMethod::GlPoints, render::DrawMethod::Splats}) {
    const std::filesystem::path project = scratch_ / std::to_string(static_cast<int>(method));
    tests::reportOf({"new", project, wall});
    User user({project}, {GetParam(), method});
    Viewport& viewport = user.workspace().viewport;
    faceTheWall(user);
    const Annotation high{.title = "High", .position = corner_ + Vector(2.5, 0, 1.8)};
    user.workspace().edits.change({}, high, "Add");
    user.settle();
    EXPECT_EQ(viewport.labelsWithin(viewport.rect()).size(), 1);

    user.press(Qt::Key_J);
    EXPECT_TRUE(shows(user, 1.5, 0.9));
    EXPECT_FALSE(shows(user, 1.5, 1.1));
    EXPECT_THAT(viewport.labelsWithin(viewport.rect()), testing::IsEmpty());
    user.drag(handleOf(user, Kind::Plane, 0), spot(user, 2, 1.3));
    EXPECT_NEAR(viewport.clipping().planes.at(0).point.z() - corner_.z(), 1.3, 0.02);
    user.press(Qt::Key_H);
    user.drag(handleOf(user, Kind::Face, 0), spot(user, 1.6, 0.7));
    user.photograph("clipping");
    EXPECT_FALSE(shows(user, 1.5, 0.5));
    EXPECT_TRUE(shows(user, 1.7, 0.5));
    if (method == render::DrawMethod::GlPoints) continue;

    const auto exported = [&](const char* name) {
      user.choose("export", scratch_ / name);
      const nlohmann::json info = tests::reportOf({"info", scratch_ / name});
      const auto vectorOf = [&](const char* key) -> Vector {
        return Vector(info[key][0], info[key][1], info[key][2]) - corner_;
      };
      return Box(vectorOf("min"), vectorOf("max"));
    };
    const Box clipped = exported("clipped.ply");
    EXPECT_NEAR(clipped.min().x(), 1.6, 0.02);
    EXPECT_NEAR(clipped.max().z(), 1.3, 0.02);

    user.press(Qt::Key_B);
    user.drag(spot(user, 1.63, 1.27), spot(user, 1.7, 1.27));
    user.press(Qt::Key_H, Qt::ShiftModifier);
    EXPECT_TRUE(viewport.clipping().isNone());
    const Box painted = exported("painted.ply");
    EXPECT_NEAR(painted.min().x(), clipped.min().x(), 1e-6);
    EXPECT_NEAR(painted.max().z(), clipped.max().z(), 1e-6);
  }
}

TEST_P(Viewing, ARakingLightShowsAGrooveFromEitherSide) {
  const std::filesystem::path wall = groovedWall();
  for (const render::DrawMethod method : {render::DrawMethod::Splats, render::DrawMethod::GlPoints}) {
    User user({wall}, {GetParam(), method});
    faceTheWall(user);
    user.workspace().viewport.setCamera(
        cloud::Camera{.eye = corner_ + Vector(2.3, -0.8, 1)}.lookingAt(corner_ + Vector(2, 0, 1)));
    user.settle();
    const auto contrast = [&] { return colourAt(user, 2.011, 1).red() - colourAt(user, 1.989, 1).red(); };
    EXPECT_LT(std::abs(contrast()), 15);
    user.press(Qt::Key_R);
    auto& dial = user.find<QWidget>("lightDial");
    user.click(dial, QPoint(16, dial.height() / 2));
    user.photograph("raking-light");
    EXPECT_GT(contrast(), 100);
    EXPECT_NEAR(colourAt(user, 2.2, 1).red(), 150, 15);
    user.click(dial, QPoint(dial.width() - 16, dial.height() / 2));
    EXPECT_LT(contrast(), -100);
  }
}

TEST_P(Viewing, ANamedViewIsKeptAndServesExportsAndTours) {
  const std::filesystem::path project = scratch_ / "Project";
  tests::reportOf({"new", project, groovedWall(), scanOf("Other", wall(false))});
  {
    User user({project}, options());
    faceTheWall(user);
    user.clickRow("Other", true);
    user.workspace().viewport.setFocus();
    for (const Qt::Key key : {Qt::Key_J, Qt::Key_R, Qt::Key_P}) user.press(key);
    user.answer([&] { user.workspace().action("saveView")->trigger(); }, "Foot & plinth");
    user.press(Qt::Key_H, Qt::ShiftModifier);
    user.clickRow("Other", true);
    user.workspace().action("newTour")->trigger();
    user.workspace().action("addStop")->trigger();
    user.settle();
    select(user, user.find<QComboBox>("stopView"), "Foot & plinth");
    user.settle();
    EXPECT_FALSE(user.workspace().viewport.clipping().isNone());
    user.workspace().action("undo")->trigger();
    user.settle();
    EXPECT_TRUE(user.workspace().document.site().scans.at(1).record.visible);
    user.quit();
  }
  EXPECT_NEAR(tests::reportOf(
                  {"export", project, "--named-view", "Foot & plinth", "-o", scratch_ / "foot.ply"})["points"]
                  .get<double>(),
              80'000, 1000);
  EXPECT_TRUE(tests::runLucerna({"export", project, "--named-view", "Top", "-o", scratch_ / "top.ply"})
                  .failedSaying("Foot & plinth"));

  const auto expectTheView = [](User& user) {
    EXPECT_EQ(user.workspace().viewport.clipping().planes.size(), 1);
    EXPECT_TRUE(user.workspace().viewport.appearance().rakingLight);
    EXPECT_EQ(user.workspace().viewport.camera().lens, cloud::Lens::Orthographic);
    EXPECT_FALSE(user.workspace().document.site().scans.at(1).record.visible);
  };
  {
    User visitor(project, options(), {});
    visitor.player().start(visitor.workspace().document.notes().tours.copy().at(0));
    visitor.waitUntil([&] { return visitor.player().state() == TourPlayer::State::AtStop; });
    expectTheView(visitor);
    visitor.player().end();
    EXPECT_TRUE(visitor.workspace().viewport.clipping().isNone());
    EXPECT_TRUE(visitor.workspace().document.site().scans.at(1).record.visible);
  }
  User user({project}, options());
  trigger(user, "namedViews", "Foot && plinth");
  expectTheView(user);
  trigger(user, "deleteView", "Foot && plinth");
  EXPECT_THAT(user.workspace().document.notes().views.copy(), testing::IsEmpty());
}

RUN_ON_EACH_DEVICE(Viewing);

}  // namespace
}  // namespace lucerna::app::gui
