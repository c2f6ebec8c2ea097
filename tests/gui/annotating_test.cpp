#include <gmock/gmock.h>

#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTextEdit>

#include "tests/gui/user.h"
#include "tests/support/program.h"
#include "tests/support/sample_data.h"

namespace lucerna::app::gui {
namespace {

using testing::HasSubstr;

class Annotating : public AtTheWindow {
protected:
  /// Below a stroke through `at`, where its label does not reach.
  static QRect under(QPoint at) { return {at + QPoint(-60, 8), QSize(120, 80)}; }

  static int amberPixels(const QImage& picture) {
    int count = 0;
    for (int index = 0; index < picture.width() * picture.height(); ++index) {
      const QColor colour = picture.pixelColor(index % picture.width(), index / picture.width());
      count += colour.red() > colour.blue() + 90 ? 1 : 0;
    }
    return count;
  }

  /// From a first start to finding the region lit after a second one.
  static void paintNameQuitAndReopen(const std::filesystem::path& path, const QString& name) {
    QImage plain;
    QImage lit;
    QPoint middle;
    {
      User user({path}, options());
      expectDeviceInUse(user);
      plain = user.sees();
      middle = user.inView(0.5, 0.5);
      user.press(Qt::Key_B);
      user.mouseDown(middle - QPoint(20, 0));
      user.mouseTo(middle + QPoint(20, 0));
      const QImage painting = user.sees();
      user.photograph(name + "-painting");
      user.mouseUp();
      EXPECT_EQ(changedPixels(painting, user.sees(), under(middle)), 0)
          << "nothing changes as the stroke ends";
      user.press(Qt::Key_Return);
      user.type("SU 104 <ä點>");
      user.press(Qt::Key_Return);
      lit = user.sees();
      EXPECT_GT(changedPixels(plain, lit, under(middle)), 100);
      EXPECT_EQ(user.workspace().banner.warning().toStdString(), "");
      user.quit();
    }
    User user({path}, options());
    ASSERT_EQ(user.annotations().size(), 1);
    EXPECT_EQ(user.annotations().front().title, "SU 104 <ä點>");
    EXPECT_GT(changedPixels(plain, user.sees(), under(middle)), 100) << "it is lit from the start";
    EXPECT_GT(changedPixels(lit, user.sees(), under(middle)), 100) << "but less than when chosen";
    user.click(user.workspace().viewport, middle - QPoint(20, 34));  // Its label.
    // Not pixel for pixel: of points at one position, as many of the lion's are, the first loaded shows.
    const int amber = amberPixels(lit.copy(under(middle)));
    EXPECT_GT(amber, 100);
    EXPECT_NEAR(amberPixels(user.sees().copy(under(middle))), amber, amber / 20.0);
    user.photograph(name + "-reopened");
  }

  static void expectDeviceInUse(User& user) {
    const std::string status = user.find<QLabel>("deviceStatus").text().toStdString();
    EXPECT_THAT(status, HasSubstr(device().name()));
    if (GetParam() == cuda::DeviceChoice::Cuda &&
        qEnvironmentVariable("__GLX_VENDOR_LIBRARY_NAME") == "nvidia") {
      EXPECT_THAT(status, HasSubstr("CUDA-GL interop"));
    }
  }

  /// Whether the first annotation's region holds the point that the view shows at `at`.
  static bool isPainted(User& user, QPoint at) {
    Document& document = user.workspace().document;
    const auto picked = user.workspace().viewport.pick(at);
    const std::vector<Annotation> all = user.annotations();
    if (all.empty() || !all.front().region) return false;
    const Quantisation& quantisation = document.site().scans.front().placed.scan->info().quantisation;
    const Eigen::Vector3i stored =
        (quantisation.storedToScan().inverse() * picked.value().position).array().round().cast<int>();
    return SelectionFilter(document.media().regionNow(*all.front().region), picked->scan, quantisation)
        .contains({stored.x(), stored.y(), stored.z()});
  }
};

TEST_P(Annotating, ARegionOnTheLionIsThereAfterQuitting) {
  SKIP_WITHOUT_SAMPLE_DATA();
  paintNameQuitAndReopen(tests::sampleData() / "scans/lion_takanawa.copc.laz", "lion");
}

TEST_P(Annotating, ARegionOnAHundredMillionPointsIsThereAfterQuitting) {
  paintNameQuitAndReopen(demo(100'000'000), "catacomb");
}

TEST_P(Annotating, StrokesAddEraseUndoAndRedoWithEitherWayOfDrawing) {
  const std::filesystem::path project = demo();
  for (const render::DrawMethod method : {render::DrawMethod::Splats, render::DrawMethod::GlPoints}) {
    User user({project}, {GetParam(), method, 100'000'000});
    const QImage plain = user.sees();
    const QPoint left = user.inView(0.45, 0.9);
    const QPoint right = user.inView(0.85, 0.9);
    const QPoint middle = (left + right) / 2;
    const auto painted = [&] {
      return std::array{isPainted(user, left), isPainted(user, middle), isPainted(user, right)};
    };

    user.press(Qt::Key_B);
    user.drag(left, right);
    EXPECT_EQ(painted(), (std::array{true, true, true}));
    user.press(Qt::Key_N);
    user.drag(middle, middle, Qt::LeftButton, Qt::ControlModifier);
    EXPECT_EQ(painted(), (std::array{true, false, true}));
    user.photograph("erased");
    user.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(painted(), (std::array{true, true, true}));
    user.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(user.annotations().empty());
    user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(painted(), (std::array{true, false, true}));

    user.press(Qt::Key_Escape);
    EXPECT_GT(changedPixels(plain, user.sees()), 3000);
    user.press(Qt::Key_Delete);
    EXPECT_LT(changedPixels(plain, user.sees()), 30);
  }
}

TEST_P(Annotating, ASavedRegionIsRepaintedAndHidden) {
  const std::filesystem::path project = demo();
  {
    User user({project}, options());
    user.press(Qt::Key_B);
    user.drag(user.inView(0.5, 0.9), user.inView(0.55, 0.9));
    user.click(user.find<QTextEdit>("annotationText"));
    user.type("typed just before quitting");
    user.quit();
  }
  User user({}, options());
  ASSERT_EQ(user.annotations().size(), 1);
  EXPECT_EQ(user.annotations().front().text, "typed just before quitting");
  user.clickRow("Region 1");
  user.find<QTabWidget>("annotationTabs").setCurrentIndex(2);
  user.settle();
  user.click(user.find<QPushButton>("repaint"));
  const double radius = user.find<QDoubleSpinBox>("brushRadius").value();
  user.scroll(user.inView(0.8, 0.9), -2, Qt::ControlModifier);
  EXPECT_LT(user.find<QDoubleSpinBox>("brushRadius").value(), 0.8 * radius);
  user.drag(user.inView(0.8, 0.9), user.inView(0.8, 0.9));
  user.press(Qt::Key_Escape);
  EXPECT_EQ(user.annotations().size(), 1);
  EXPECT_TRUE(isPainted(user, user.inView(0.5, 0.9)));
  EXPECT_FALSE(isPainted(user, user.inView(0.68, 0.9)));
  EXPECT_TRUE(isPainted(user, user.inView(0.8, 0.9)));

  user.clickRow("Region 1", true);
  const QImage hidden = user.sees();
  user.press(Qt::Key_Delete);
  EXPECT_TRUE(user.annotations().empty());
  EXPECT_EQ(changedPixels(hidden, user.sees()), 0);
}

TEST_P(Annotating, ANoteFromTheCommandLineAppearsInTheOpenWindow) {
  const std::filesystem::path project = demo();
  User user({project}, options());
  const QImage plain = user.sees();
  const Vector at = user.workspace().viewport.pick(user.inView(0.7, 0.85)).value().position;
  const std::string sphere =
      std::to_string(at.x()) + "," + std::to_string(at.y()) + "," + std::to_string(at.z()) + ",0.4";
  ASSERT_EQ(tests::runLucerna({"annotate", project, "--title", "Floor", "--sphere", sphere}).status, 0);
  user.waitUntil([&] { return !user.annotations().empty(); });
  user.settle();
  EXPECT_GT(changedPixels(plain, user.sees(), under(user.inView(0.7, 0.85))), 500);
}

RUN_ON_EACH_DEVICE(Annotating);

}  // namespace
}  // namespace lucerna::app::gui
