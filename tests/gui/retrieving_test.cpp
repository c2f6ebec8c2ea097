#include <QDoubleSpinBox>
#include <QListWidget>

#include "app/demo_project.h"
#include "tests/gui/at_the_wall.h"
#include "tests/support/made_shapes.h"
#include "tests/support/report.h"

namespace lucerna::app::gui {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Retrieving : public AtTheWall {
protected:
  Retrieving() { qputenv("XDG_CACHE_HOME", (scratch_ / "cache").c_str()); }
  void TearDown() override { qunsetenv("XDG_CACHE_HOME"); }

  /// Two crosses stand out of it, one of them tilted, with a boss between them.
  [[nodiscard]] std::filesystem::path carvedWall() const {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> share;
    const auto crossAt = [](const Vector& point, double x, double tilt) {
      const Eigen::Array2d from =
          (Eigen::Rotation2Dd(tilt) * Eigen::Vector2d(point.x() - x, point.z() - 1)).cwiseAbs();
      return std::clamp(2 * std::min(0.11 - from.minCoeff(), 0.36 - from.maxCoeff()), 0.0, 0.1);
    };
    std::vector<Vector> points(200'000);
    for (Vector& point : points) {
      point = {4 * share(random), 0, 2 * share(random)};
      const double boss = std::max(0.2 - 2 * (point - Vector(2, 0, 1)).squaredNorm(), 0.0);
      point.y() = -crossAt(point, 0.8, 0) - boss - crossAt(point, 3.2, 0.5);
      point += corner_;
    }
    return scanOf("Wall", points);
  }

  void dab(User& user, const QString& title, double x, double y) const {
    user.press(Qt::Key_B);
    user.find<QDoubleSpinBox>("brushRadius").setValue(0.45);
    user.click(user.workspace().viewport, spot(user, x, 1, y));
    user.press(Qt::Key_Return);
    user.type(title);
    user.press(Qt::Key_Return);
    user.press(Qt::Key_Escape);
  }

  static QListWidget& gallery(User& user) { return user.find<QListWidget>("gallery"); }
  static std::string tile(User& user, int rank) {
    return gallery(user).item(rank)->data(Qt::AccessibleTextRole).toString().toStdString();
  }
  static void clickTile(User& user, int rank) {
    user.click(*gallery(user).viewport(), gallery(user).visualItemRect(gallery(user).item(rank)).center());
  }
};

TEST_P(Retrieving, FindsOthersLikeAPaintedRegionAndFliesToThem) {
  User user({carvedWall()}, options());
  faceTheWall(user);
  EXPECT_FALSE(user.find<QAction>("findOthers").isEnabled());
  dab(user, "Boss", 2, -0.2);
  dab(user, "Tilted cross", 3.2, -0.1);
  dab(user, "<b>Cross</b>", 0.8, -0.1);
  user.clickRow("<b>Cross</b>");
  user.press(Qt::Key_L, Qt::ControlModifier);
  user.photograph("find-others");
  ASSERT_EQ(gallery(user).count(), 3) << user.workspace().banner.warning().toStdString();
  EXPECT_THAT(tile(user, 0), StartsWith("<b>Cross</b>"));
  EXPECT_THAT(tile(user, 1), StartsWith("Tilted cross, #1"));
  EXPECT_THAT(pageOf(user), HasSubstr("<b>Cross</b>"));

  clickTile(user, 1);
  user.photograph("found-region");
  EXPECT_EQ(user.workspace().document.chosen()->title, "Tilted cross");
  EXPECT_LT((spot(user, 3.2, 1) - user.inView(0.5, 0.5)).manhattanLength(), 60);
  EXPECT_FALSE(gallery(user).visibleRegion().isEmpty());

  const std::filesystem::path project = user.workspace().document.folder();
  user.quit();
  const auto again =
      tests::reportOf({"retrieve", "Tilted cross", "--project", project, "--library", "regions"});
  EXPECT_EQ(again["matches"][0]["name"], "<b>Cross</b>");
  EXPECT_EQ(tests::reportOf({"results", project, again["result"]})["matches"], again["matches"]);
}

TEST_P(Retrieving, RunsOnTheDemoAtOnceAndOnAFolder) {
  for (const auto& [name, mesh] : tests::madeShapes())
    tests::writeObj(mesh, scratch_ / "Models" / (name + ".obj"));
  Progress progress;
  makeDemoProject(scratch_ / "Demo", 1'500'000, 1, progress, DemoNotes::With);
  User user({scratch_ / "Demo"}, options());
  user.workspace().window.resize(1280, 720);
  QDialog& dialog = openTool(user, "retrieve");
  user.photograph("retrieve-dialog");
  push(user, dialog, "runTool");
  user.photograph("retrieve-demo");
  ASSERT_GT(gallery(user).count(), 2) << user.workspace().banner.warning().toStdString();
  const Vector before = user.workspace().viewport.camera().eye;
  clickTile(user, 1);
  user.photograph("retrieve-visited");
  EXPECT_NE(user.workspace().viewport.camera().eye, before);

  openTool(user, "retrieve");
  auto& library = partOf<QComboBox>(dialog, "libraryRow");
  user.answer([&] { Q_EMIT library.activated(library.count() - 1); },
              QString::fromStdString(scratch_ / "Models"));
  EXPECT_THAT(commandOf(dialog), HasSubstr("/Models"));
  push(user, dialog, "runTool");
  user.photograph("retrieve-folder");
  EXPECT_EQ(gallery(user).count(), 6);
  EXPECT_THAT(pageOf(user), HasSubstr("The folder Models"));
}

RUN_ON_EACH_DEVICE(Retrieving);

}  // namespace
}  // namespace lucerna::app::gui
