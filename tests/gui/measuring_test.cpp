#include <QTreeWidget>

#include "tests/gui/at_the_wall.h"
#include "tests/support/report.h"

namespace lucerna::app::gui {
namespace {

class Measuring : public AtTheWall {
protected:
  void clickAt(User& user, std::initializer_list<std::pair<double, double>> spots) const {
    for (const auto& [x, z] : spots) user.click(user.workspace().viewport, spot(user, x, z));
  }
};

TEST_P(Measuring, SnapsToPointsThatAreNotLoadedAndKeepsAll) {
  std::vector<Vector> points = tests::squareOfPoints(Vector::Zero(), Vector::Constant(0.002), 1000);
  for (Vector& point : points) point = corner_ + Vector(1 + point.x(), 0, point.y());
  const std::filesystem::path project = scratch_ / "Project";
  tests::reportOf({"new", project, scanOf("Wall", points, "EPSG:32633")});
  {
    User user({project}, options());
    Viewport& viewport = user.workspace().viewport;
    viewport.fixPointBudget(30'000);
    faceTheWall(user);
    const Annotation find{.title = "=Nail", .position = corner_ + Vector(2, 0, 0.2)};
    user.workspace().edits.change({}, find, "Add");
    viewport.setFocus();

    user.press(Qt::Key_I);
    clickAt(user, {{1.2, 0.4}, {1.8, 1.2}, {2.5, 0.1}});
    user.press(Qt::Key_Backspace);
    clickAt(user, {{1.8, 1.7}});
    user.press(Qt::Key_Return);
    const auto taken = [&] { return user.workspace().document.notes().measurements.copy(); };
    ASSERT_EQ(taken().size(), 1);
    const cloud::View view = viewport.view();
    const Vector first = taken()[0].points[0];
    EXPECT_LT((view.project(first).head<2>() - viewport.toPixel(spot(user, 1.2, 0.4))).norm(), 0.35)
        << "the points are a third of a pixel apart";
    EXPECT_TRUE(
        std::ranges::any_of(points, [&](const Vector& point) { return (point - first).norm() < 1e-6; }));

    user.workspace().action("measureArea")->trigger();
    clickAt(user, {{2.2, 1}, {2.8, 1}, {2.8, 1.5}, {2.2, 1.5}});
    user.press(Qt::Key_Return);
    user.workspace().action("measureAngle")->trigger();
    clickAt(user, {{1.1, 1.9}, {1.1, 1.4}, {1.6, 1.9}});
    user.workspace().action("measurePoint")->trigger();
    clickAt(user, {{2.1, 1.8}});
    user.workspace().document.choose(find.id);
    user.press(Qt::Key_I, Qt::ShiftModifier);
    clickAt(user, {{2.8, 0.8}, {2.4, 0.3}, {2.5, 0.5}, {2.6, 0.6}});
    user.press(Qt::Key_Z, Qt::ControlModifier);
    user.press(Qt::Key_Escape);
    user.workspace().document.choose(find.id);
    user.settle();
    user.photograph("measuring");
    EXPECT_THAT(wordsOf(user, "annotationMeasurements"), testing::MatchesRegex("Height 1: -0.(49|50). m"));

    auto& list = user.find<QTreeWidget>("measurementList");
    ASSERT_EQ(list.topLevelItemCount(), 5);
    user.click(*list.viewport(), list.visualItemRect(list.topLevelItem(3)).center());
    user.press(Qt::Key_Delete);
    EXPECT_EQ(taken().size(), 4);
    EXPECT_NE(user.workspace().document.find(find.id), nullptr);
    user.press(Qt::Key_Z, Qt::ControlModifier);
    user.choose("exportMeasurements", scratch_ / "all.dxf");
    EXPECT_TRUE(std::filesystem::exists(scratch_ / "all.dxf"));
    user.quit();
  }
  std::map<std::string, nlohmann::json> kept;
  const nlohmann::json report = tests::reportOf({"measure", project});
  for (const auto& one : report["measurements"]) kept[one["kind"]] = one;
  ASSERT_EQ(kept.size(), 5);
  EXPECT_NEAR(kept["distance"]["length_m"].get<double>(), 1.5, 0.015);
  EXPECT_NEAR(kept["area"]["area_m2"].get<double>(), 0.3, 0.01);
  EXPECT_NEAR(kept["angle"]["angle_deg"].get<double>(), 45, 1);
  EXPECT_EQ(kept["height"]["annotation"], "=Nail");
}

RUN_ON_EACH_DEVICE(Measuring);

}  // namespace
}  // namespace lucerna::app::gui
