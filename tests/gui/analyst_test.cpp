#include <wordexp.h>

#include <QDoubleSpinBox>

#include "app/demo_project.h"
#include "cloud/demo/later_catacomb.h"
#include "tests/gui/at_the_wall.h"
#include "tests/support/report.h"

namespace lucerna::app::gui {
namespace {

using testing::HasSubstr;

/// From two files in different units to an annotated dent, and the same numbers from a shell.
class AnAnalyst : public AtTheWall {
protected:
  [[nodiscard]] std::filesystem::path asLas(const std::filesystem::path& scan) const {
    const std::filesystem::path file = scan.string() + ".las";
    EXPECT_EQ(tests::runLucerna({"export", scan, "-o", file}).status, 0);
    return file;
  }

  /// Surveyed in feet, and set up 8 mm off.
  [[nodiscard]] std::filesystem::path thisYear() const {
    std::vector<Vector> points = wall(true);
    for (Vector& point : points) point.y() -= 0.008;
    return asLas(scanOf("this year", points, "EPSG:2263", 1200 / 3937.0));
  }

  static void paint(User& user, const QString& title, double radiusMetres,
                    const std::vector<QLine>& strokes) {
    user.press(Qt::Key_B);
    user.find<QDoubleSpinBox>("brushRadius").setValue(radiusMetres);
    for (const QLine& stroke : strokes) user.drag(stroke.p1(), stroke.p2());
    user.press(Qt::Key_Return);
    user.type(title);
    user.press(Qt::Key_Return);
    user.press(Qt::Key_Escape);
  }

  /// In metres, from the legend.
  [[nodiscard]] double readingAt(User& user, double x, double z) const {
    user.mouseTo(spot(user, x, z));
    const QString words = user.find<QLabel>("fieldReading").text().replace(u'−', '-');
    EXPECT_TRUE(words.endsWith(" mm")) << words.toStdString();
    return words.section(' ', -2, -2).toDouble() / 1000;
  }

  /// Each measure that the command prints must be on the page.
  static void expectTheSameNumbers(const std::string& command, const std::string& page) {
    wordexp_t words;
    ASSERT_EQ(wordexp(command.c_str(), &words, WRDE_NOCMD), 0);
    const tests::Outcome outcome = tests::runLucerna({words.we_wordv + 1, words.we_wordv + words.we_wordc});
    wordfree(&words);
    ASSERT_EQ(outcome.status, 0) << outcome;
    int measures = 0;
    for (const auto& match : QRegularExpression(R"([-\d.,]+ (mm|m|%)²?(?!\w))")
                                 .globalMatch(QString::fromStdString(outcome.out))) {
      EXPECT_THAT(page, HasSubstr(match.captured().toStdString()));
      ++measures;
    }
    EXPECT_GE(measures, 5);
  }
};

TEST_P(AnAnalyst, FindsTheDentInAWall) {
  User user({}, options());
  user.choose("newProject", scratch_ / "Süd's wall");
  for (const auto& file : {asLas(scanOf("last year", wall(false), "EPSG:32118")), thisYear()}) {
    user.drop(file);
    user.settle();
  }
  faceTheWall(user);
  for (const char* name : {"last year", "this year"}) {
    user.press(Qt::Key_C);
    EXPECT_EQ(wordsOf(user, "shownScan"), name);
  }
  paint(user, "Stable masonry", 0.2,
        {{spot(user, 0.2, 0.2), spot(user, 3.3, 0.2)}, {spot(user, 0.2, 1.8), spot(user, 3.3, 1.8)}});
  paint(user, "Scaffolding", 0.15, {{spot(user, poleX, 0.53, -0.258), spot(user, poleX, 1.47, -0.258)}});

  QDialog& align = openTool(user, "align");
  EXPECT_THAT(wordsOf(align, "systemsNotice"), testing::AllOf(HasSubstr("ftUS"), HasSubstr("converted")));
  select(user, partOf<QComboBox>(align, "withinRow"), "Stable masonry");
  user.photograph("analyst-1-align");
  push(user, align, "runTool");
  const auto shift = [&] { return user.workspace().document.site().scans[1].record.placement.translation(); };
  EXPECT_LT((shift() - Vector(0, 0.008, 0)).norm(), 0.0005) << shift();
  EXPECT_THAT(pageOf(user), HasSubstr("RMS"));
  user.photograph("analyst-2-aligned");
  user.press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(shift(), Vector(0, 0, 0));
  user.press(Qt::Key_Y, Qt::ControlModifier);

  std::vector<std::pair<std::string, std::string>> commandsAndPages;
  const auto compare = [&](const std::string& tool) {
    QDialog& dialog = openTool(user, tool);
    select(user, partOf<QComboBox>(dialog, "excludedRow"), "Scaffolding");
    const std::string command = commandOf(dialog);
    user.photograph("analyst-3-dialog-" + QString::fromStdString(tool));
    push(user, dialog, "runTool");
    user.photograph("analyst-4-" + QString::fromStdString(tool));
    commandsAndPages.emplace_back(command, pageOf(user));
  };
  compare("chamfer");
  for (const char* figure : {"Median", "RMS", "95th percentile", "Maximum", "Hausdorff", " mm"})
    EXPECT_THAT(pageOf(user), HasSubstr(figure));

  compare("change");
  EXPECT_NEAR(std::abs(readingAt(user, dentX, 1)), 0.028, 0.003);
  user.photograph("analyst-5-reading");
  EXPECT_GT(colourAt(user, dentX, 1).saturation(), 150);
  EXPECT_NEAR(readingAt(user, 2.1, 1), 0, 0.001) << "the points' spacing is no change";
  EXPECT_GT(colourAt(user, 2.1, 1).value(), 180);
  EXPECT_THAT(wordsOf(user, "withoutValue"), HasSubstr("only once"));
  EXPECT_THAT(pageOf(user), HasSubstr("only once"));
  EXPECT_EQ(colourAt(user, 3.8, 1).saturation(), 0);
  EXPECT_LT(colourAt(user, 3.8, 1).value(), 130);

  user.click(user.find<QWidget>("annotatePatchButton"));
  user.click(user.workspace().viewport, spot(user, dentX, 1));
  user.type("Dent");
  user.press(Qt::Key_Return);
  user.photograph("analyst-6-patch");
  const Annotation dent = *user.workspace().document.chosen();
  EXPECT_EQ(dent.title, "Dent");
  EXPECT_LT((dent.position - corner_ - Vector(dentX, 0, 1)).norm(), 0.1);
  EXPECT_GE(dent.fields.size(), 4);
  EXPECT_TRUE(dent.region);
  user.clickRow("Stable masonry");
  user.find<QAction>("measureRegion").trigger();
  user.settle();
  EXPECT_EQ(user.workspace().document.chosen()->fields.size(), dent.fields.size());

  for (const char* name : {"change.las", "change.ply", "change.csv"}) {
    user.choose("exportResult", scratch_ / name);
    EXPECT_EQ(tests::reportOf({"info", scratch_ / name})["points"], 30'000);
  }
  EXPECT_EQ(user.workspace().banner.warning(), "");
  user.quit();
  for (const auto& [command, page] : commandsAndPages) expectTheSameNumbers(command, page);
}

TEST_P(AnAnalyst, FindsTheFallenPlasterInTheDemo) {
  Progress progress;
  makeDemoProject(scratch_ / "Catacomb", 2'000'000, 1, progress, DemoNotes::With);
  const cloud::demo::Damage loss = cloud::demo::LaterCatacomb(1'000'000, 1).loss();
  User user({scratch_ / "Catacomb"}, options());
  user.workspace().window.resize(1280, 720);
  push(user, openTool(user, "change"), "runTool");
  user.photograph("demo-change");
  user.workspace().viewport.setCamera(
      cloud::Camera{.eye = loss.centre + 2 * loss.normal}.lookingAt(loss.centre));
  user.settle();
  const QColor colour = user.sees().pixelColor(user.inView(0.5, 0.5));
  EXPECT_GT(colour.blue(), 2 * colour.red()) << "a loss is blue";
  user.click(user.find<QWidget>("annotatePatchButton"));
  user.click(user.workspace().viewport);
  user.photograph("demo-patch");
  ASSERT_NE(user.workspace().document.chosen(), nullptr);
  EXPECT_LT((user.workspace().document.chosen()->position - loss.centre).norm(), loss.radiusMetres);
}

RUN_ON_EACH_DEVICE(AnAnalyst);

}  // namespace
}  // namespace lucerna::app::gui
