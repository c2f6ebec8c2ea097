#include "tests/gui/at_the_wall.h"

namespace lucerna::app::gui {
namespace {

using PickingAStone = AtTheWall;

TEST_P(PickingAStone, TakesOneClickAfterSegmenting) {
  // Three bosses stand out of the wall.
  std::vector<Vector> points = wall(false);
  std::ranges::copy(wall(true), std::back_inserter(points));
  for (Vector& point : points) {
    for (const double x : {1.0, 2.0, 3.0}) {
      const double squared = (point - corner_ - Vector(x, point.y() - corner_.y(), 1)).squaredNorm();
      if (squared > 0.16) continue;
      point.y() = corner_.y() - 0.8 * std::sqrt(0.2 - squared) + 0.16;
    }
  }
  User user({scanOf("Wall", points)}, options());
  faceTheWall(user);
  QDialog& dialog = openTool(user, "segment");
  user.photograph("segment-dialog");
  push(user, dialog, "runTool");
  user.photograph("segments");
  EXPECT_NE(colourAt(user, 1, 1).hue(), colourAt(user, 2, 1).hue());

  user.click(user.find<QWidget>("annotatePatchButton"));
  user.click(user.workspace().viewport, spot(user, 2, 1, -0.2));
  user.type("Boss");
  user.press(Qt::Key_Return);
  user.photograph("segment-annotated");
  ASSERT_NE(user.workspace().document.chosen(), nullptr);
  const Annotation boss = *user.workspace().document.chosen();
  EXPECT_EQ(boss.title, "Boss");
  const Selection region = user.workspace().document.media().regionNow(*boss.region);
  EXPECT_LT((region.parts.at(0).bounds().center() - corner_ - Vector(2, -0.1, 1)).norm(), 0.1);
  EXPECT_NEAR(region.parts.at(0).bounds().sizes().x(), 0.8, 0.2);
}

RUN_ON_EACH_DEVICE(PickingAStone);

}  // namespace
}  // namespace lucerna::app::gui
