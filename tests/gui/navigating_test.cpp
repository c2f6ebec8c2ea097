#include <QTest>

#include "cloud/walkable/standing.h"
#include "tests/gui/user.h"

namespace lucerna::app::gui {
namespace {

using namespace std::chrono_literals;

class Navigating : public AtTheWindow {
protected:
  /// How far from `at` the view shows `place`, in the widget's pixels.
  static double pixelsOff(User& user, const Vector& place, QPoint at) {
    const Viewport& viewport = user.workspace().viewport;
    return (viewport.view().project(place).head<2>() - viewport.toPixel(at)).norm() /
           viewport.devicePixelRatioF();
  }
};

TEST_P(Navigating, OrbitingPanningZoomingAndFocusingKeepHoldOfTheScan) {
  User user({demo()}, options());
  Viewport& viewport = user.workspace().viewport;
  user.press(Qt::Key_O);
  const QPoint spot = user.inView(0.7, 0.8);
  const Vector place = viewport.pick(spot).value().position;

  const double before = (viewport.camera().eye - place).norm();
  const double slack = pixelsOff(user, place, spot) * 2 + 1;
  user.scroll(spot, 2);
  EXPECT_LT((viewport.camera().eye - place).norm(), 0.75 * before);
  EXPECT_LT(pixelsOff(user, place, spot), slack);

  user.drag(spot, spot - QPoint(100, 50), Qt::RightButton);
  EXPECT_LT(pixelsOff(user, place, spot - QPoint(100, 50)), slack + 2);

  const Vector focus = viewport.pick(user.inView(0.4, 0.8)).value().position;
  user.doubleClick(user.inView(0.4, 0.8));
  EXPECT_LT((viewport.camera().focus() - focus).norm(), 1e-6);

  const Vector eye = viewport.camera().eye;
  user.drag(spot, spot + QPoint(80, 0));
  EXPECT_GT((viewport.camera().eye - eye).norm(), 0.2);
  EXPECT_LT((viewport.camera().focus() - focus).norm(), 1e-6);
}

TEST_P(Navigating, FlyingTurnsOnTheSpotAndWalkingKeepsToTheFloor) {
  User user({demo()}, options());
  Viewport& viewport = user.workspace().viewport;
  const cloud::Camera start = viewport.camera();
  user.drag(user.inView(0.5, 0.5), user.inView(0.6, 0.3));
  EXPECT_EQ(viewport.camera().eye, start.eye);
  EXPECT_GT(viewport.camera().pitchRadians, start.pitchRadians + 0.2);
  user.hold(Qt::Key_W, 150ms);
  EXPECT_GT((viewport.camera().eye - start.eye).normalized().dot(viewport.camera().forward()), 0.99);

  user.press(Qt::Key_Home);
  const double floor = viewport.pick(user.inView(0.7, 0.95)).value().position.z();
  user.press(Qt::Key_G);
  user.drag(user.inView(0.5, 0.5), user.inView(0.5, 0.2));
  for (int step = 0; step < 3; ++step) user.scroll(user.inView(0.5, 0.5), 1);
  EXPECT_GT((viewport.camera().eye - start.eye).norm(), 0.8);
  EXPECT_NEAR(viewport.camera().eye.z(), floor + cloud::eyeHeightMetres, 0.15);
}

TEST_P(Navigating, AnOrthographicTopViewShowsAllAndThenTheWindowIdles) {
  User user({demo()}, options());
  Viewport& viewport = user.workspace().viewport;
  user.press(Qt::Key_P);
  user.press(Qt::Key_1);
  user.photograph("top");
  const Box bounds = user.workspace().document.site().mainBounds();
  const cloud::View view = viewport.view();
  const Vector low = view.project(bounds.min());
  const Vector high = view.project(bounds.max());
  EXPECT_TRUE(0 <= low.x() && low.x() < high.x() && high.x() <= view.size().width);
  EXPECT_TRUE(0 <= high.y() && high.y() < low.y() && low.y() <= view.size().height);
  EXPECT_GT(std::max((high.x() - low.x()) / view.size().width, (low.y() - high.y()) / view.size().height),
            0.9);

  QTest::qWait(300);
  int frames = 0;
  QObject::connect(&viewport, &Viewport::drawn, &viewport, [&frames] { ++frames; });
  QTest::qWait(1200);
  EXPECT_EQ(frames, 0);
}

RUN_ON_EACH_DEVICE(Navigating);

}  // namespace
}  // namespace lucerna::app::gui
