#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QTest>

#include "tests/gui/user.h"
#include "tests/support/made_scans.h"

namespace lucerna::app::gui {
namespace {

using tests::makeScan;
using tests::squareOfPoints;

const Vector spacing = Vector::Constant(0.005);

class Scans : public AtTheWindow {
protected:
  static Vector middleOfView(User& user) {
    return user.workspace().viewport.pick(user.inView(0.5, 0.5)).value().position;
  }
  static QColor colourInTheMiddle(User& user) {
    const QImage picture = user.sees();
    return picture.pixelColor(picture.rect().center());
  }
};

TEST_P(Scans, TheCameraFramesAPatchAndNotItsFarStray) {
  std::vector<Vector> points = squareOfPoints(Vector::Zero(), spacing, 200);
  points.emplace_back(1e6, 0, 0);
  User user({makeScan(scratch_ / "patch", points, Vector::Constant(0.1))}, options());
  user.photograph("stray");
  EXPECT_LT(user.workspace().viewport.camera().focusMetres, 4);
  EXPECT_LT((middleOfView(user) - Vector(0.5, 0.5, 0)).norm(), 0.1);
}

TEST_P(Scans, BlankColoursGiveWayToHeightWithALegendUntilAskedFor) {
  std::vector<Vector> points = squareOfPoints(Vector::Zero(), spacing, 200);
  for (Vector& point : points) point.z() = point.y() / 4;
  User user(
      {makeScan(scratch_ / "slope", points, spacing, {}, [](const Vector&) { return Colour{0, 0, 0}; })},
      options());
  user.clickRow("slope");
  user.photograph("height");
  EXPECT_GT(colourInTheMiddle(user).value(), 120);
  EXPECT_TRUE(user.find<QWidget>("legend").isVisible());

  QTest::keyClick(&user.find<QComboBox>("colourBy"), Qt::Key_Down);
  user.settle();
  EXPECT_LT(colourInTheMiddle(user).value(), 10);
  EXPECT_FALSE(user.find<QWidget>("legend").isVisible());
}

TEST_P(Scans, EachHasItsOwnVisibilityAndPlace) {
  const auto square = [&](const char* name, double height) {
    return makeScan(scratch_ / name, squareOfPoints({0, 0, height}, spacing, 200), spacing);
  };
  const std::vector paths{square("lower", 0), square("upper", 0.1)};
  {
    User user(paths, options());
    EXPECT_NEAR(middleOfView(user).z(), 0.1, 1e-6);
    user.clickRow("upper", true);
    EXPECT_NEAR(middleOfView(user).z(), 0, 1e-6);
    user.clickRow("lower");
    user.find<QDoubleSpinBox>("shift2").setValue(0.05);
    user.settle();
    EXPECT_NEAR(middleOfView(user).z(), 0.05, 1e-6);
    user.click(user.find<QPushButton>("upright"));
    EXPECT_NEAR(user.workspace().document.site().mainBounds().sizes().z(), 0.995, 1e-6);
    user.press(Qt::Key_Z, Qt::ControlModifier);
    user.quit();
  }
  User user(paths, options());
  EXPECT_NEAR(middleOfView(user).z(), 0.05, 1e-6);
}

RUN_ON_EACH_DEVICE(Scans);

/// The window on a screen with more pixels than points.
class OnAScaledScreen : public Scans {
public:
  OnAScaledScreen() { qputenv("QT_SCALE_FACTOR", "1.5"); }
  ~OnAScaledScreen() override { qunsetenv("QT_SCALE_FACTOR"); }
};

TEST_P(OnAScaledScreen, TheBrushPaintsWhereTheMouseIs) {
  User user({makeScan(scratch_ / "floor", squareOfPoints({691'000, 4'500'000, 0}, spacing, 200), spacing, {},
                      [](const Vector&) { return Colour{0, 0, 120}; })},
            options());
  ASSERT_EQ(user.workspace().viewport.devicePixelRatioF(), 1.5);
  const QImage plain = user.sees();
  const QPoint at = user.inView(0.62, 0.55);
  user.press(Qt::Key_B);
  user.drag(at, at);
  user.press(Qt::Key_Escape);
  user.photograph("scaled");
  const auto changedAt = [&](QPoint offset) {
    return changedPixels(plain, user.sees(), {(at + offset) * 1.5, QSize(3, 3)}) > 0;
  };
  int left = 0;
  int right = 0;
  while (changedAt({-left - 1, 6})) left += 2;
  while (changedAt({right - 1, 6})) right += 2;
  EXPECT_GT(left, 8);
  EXPECT_NEAR(left, right, 6);
}

RUN_ON_EACH_DEVICE(OnAScaledScreen);

}  // namespace
}  // namespace lucerna::app::gui
