#include <gmock/gmock.h>

#include <QComboBox>
#include <QPushButton>
#include <QTest>
#include <QTextEdit>
#include <fstream>

#include "app/demo/plain_pdf.h"
#include "app/gui/paths.h"
#include "app/pdf.h"
#include "tests/gui/in_corridors.h"
#include "tests/support/made_project.h"
#include "tests/support/program.h"

namespace lucerna::app::gui {
namespace {

namespace fs = std::filesystem;

/// A day's work, from an empty window to a copy of the project on another machine.
class AnArchaeologist : public AtTheWindow {
protected:
  [[nodiscard]] fs::path scanFile() const {
    fs::create_directory(scratch_ / "Grabung Süd");
    std::ofstream file(scratch_ / "Grabung Süd/gang.xyz");
    for (const Vector& point : tests::wallsAround(tests::hairpin())) file << point.transpose() << '\n';
    return scratch_ / "Grabung Süd/gang.xyz";
  }

  [[nodiscard]] QList<QUrl> photosAndAPdf() const {
    QList<QUrl> urls;
    for (const char* name : {"north.jpg", "south.png", "report.pdf"})
      urls << QUrl::fromLocalFile(toText(scratch_ / name));
    QImage photo(300, 200, QImage::Format_RGB32);
    photo.fill(Qt::darkRed);
    EXPECT_TRUE(photo.save(urls[0].toLocalFile()) && photo.save(urls[1].toLocalFile()));
    std::ofstream(scratch_ / "report.pdf", std::ios::binary) << plainPdf({{"Samples", {"Oak heartwood"}}});
    return urls;
  }

  static void lookAtTheWall(User& user, const Vector& eye) {
    user.workspace().viewport.setCamera(cloud::Camera{.eye = eye}.lookingAt({5, 2, 1.2}));
    user.settle();
  }

  void drawAndReport(User& user) const {
    user.find<QAction>("drawPlan").trigger();
    user.find<QComboBox>("drawingKind").setCurrentText("Section along a line");
    user.find<QComboBox>("drawingScale").setCurrentText("1:20");
    user.activate();
    for (const double x : {0.3, 0.7}) user.click(user.workspace().viewport, user.inView(x, 0.5));
    user.answer([&] { user.find<QPushButton>("saveDrawing").click(); }, toText(scratch_ / "section.pdf"));
    user.settle();
    EXPECT_TRUE(Pdf::ofFile(scratch_ / "section.pdf").text(0).contains("1:20"));
    user.workspace().document.choose(user.workspace().document.notes().groups.copy().at(0).id);
    user.choose("saveReport", scratch_ / "trench.pdf");
    const Pdf report = Pdf::ofFile(scratch_ / "trench.pdf");
    QString words;
    for (int page = 0; page < report.pageCount(); ++page) words += report.text(page);
    EXPECT_TRUE(words.contains("A burnt layer"));
  }

  /// Its points at full resolution.
  [[nodiscard]] std::vector<Vector> pointsOf(const fs::path& project, const std::string& title) const {
    EXPECT_EQ(tests::runLucerna(
                  {"export", project, "--annotation", title, "-o", scratch_ / "region.xyz", "--overwrite"})
                  .status,
              0);
    std::ifstream file(scratch_ / "region.xyz");
    std::vector<Vector> points;
    for (Vector point; file.ignore(1000, '\n') >> point.x() >> point.y() >> point.z();)
      points.push_back(point);
    return points;
  }
};

TEST_P(AnArchaeologist, AnnotatesAScanAndTakesItAway) {
  const fs::path project = scratch_ / "Dig";
  {
    User user({}, options());
    user.choose("newProject", project);
    user.drop(scanFile());
    user.settle();
    const QPoint middle = user.inView(0.5, 0.5);
    for (const Qt::Key key : {Qt::Key_H, Qt::Key_J, Qt::Key_1, Qt::Key_P, Qt::Key_R}) user.press(key);
    const QImage lit = user.sees();
    user.click(user.find<QWidget>("lightDial"), QPoint(90, 52));
    EXPECT_GT(changedPixels(lit, user.sees()), 0);
    user.photograph("archaeologist-trench");
    user.press(Qt::Key_H, Qt::ShiftModifier);
    user.press(Qt::Key_R);
    lookAtTheWall(user, {4.5, 0.3, 1.5});
    user.press(Qt::Key_B);
    user.drag(middle - QPoint(60, 0), middle + QPoint(60, 0));
    lookAtTheWall(user, {6, 0.6, 1.2});
    user.drag(middle, middle + QPoint(0, 200));
    user.drag(middle + QPoint(0, 200), middle + QPoint(0, 200), Qt::LeftButton, Qt::ControlModifier);
    user.press(Qt::Key_Z, Qt::ControlModifier);
    user.press(Qt::Key_Y, Qt::ControlModifier);
    user.press(Qt::Key_Return);
    user.type("SU 104");
    user.press(Qt::Key_Return);

    user.click(user.find<QTextEdit>("annotationText"));
    user.type("A burnt layer");
    QTest::keyClick(&user.find<QComboBox>("annotationPriority"), Qt::Key_Down);
    user.dropOn(user.find<QWidget>("details"), photosAndAPdf());
    user.photograph("archaeologist");
    user.press(Qt::Key_G, Qt::ControlModifier);
    user.type("Trench 2");
    user.press(Qt::Key_Return);

    user.press(Qt::Key_N);
    user.drag(middle, middle);
    user.press(Qt::Key_Return);
    user.type("Nail");
    user.press(Qt::Key_Return);
    user.press(Qt::Key_I, Qt::ShiftModifier);
    for (const QPoint at : {middle - QPoint(0, 150), middle}) user.click(user.workspace().viewport, at);
    EXPECT_THAT(user.find<QLabel>("annotationMeasurements").text().toStdString(),
                testing::StartsWith("Height 1: -0."));
    user.press(Qt::Key_Escape);
    drawAndReport(user);
  }
  const std::vector<Vector> layer = pointsOf(project, "SU 104");
  const std::vector<Vector> find = pointsOf(project, "Nail");
  for (const Vector& point : layer) ASSERT_EQ(point.y(), 2) << "nothing of the corridor behind the wall";
  EXPECT_NE(std::ranges::find_first_of(find, layer), find.end())
      << "overlapping regions both keep their points";

  const fs::path stick = scratch_ / "Stick";
  fs::copy(project, stick, fs::copy_options::recursive);
  fs::remove_all(project);
  fs::remove_all(scratch_ / "Grabung Süd");
  tests::addAnnotations(stick, 5000);
  const tests::PrivateDatabase anotherMachine;
  User user({stick}, options());
  user.press(Qt::Key_F, Qt::ControlModifier);
  user.type("heartwood");
  user.press(Qt::Key_Return);
  const Annotation& hit = *user.workspace().document.chosen();
  EXPECT_EQ(hit.text, "A burnt layer");
  EXPECT_EQ(hit.priority, annotations::Priority::High);
  EXPECT_EQ(hit.attachments.size(), 3);
  EXPECT_EQ(user.workspace().document.notes().groupOf(hit)->name, "Trench 2");
  EXPECT_NE(hit.created, annotations::Stamp());
  EXPECT_LT((user.workspace().viewport.camera().focus() - hit.position).norm(), 0.6);
  EXPECT_EQ(pointsOf(stick, hit.id.text()), layer);
}

RUN_ON_EACH_DEVICE(AnArchaeologist);

}  // namespace
}  // namespace lucerna::app::gui
