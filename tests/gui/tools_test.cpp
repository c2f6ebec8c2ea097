#include <QClipboard>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QSlider>
#include <thread>

#include "tests/gui/at_the_wall.h"

namespace lucerna::app::gui {
namespace {

using testing::HasSubstr;
using testing::Not;

/// It has a parameter and a result of each kind. Its fields tell how far east of the wall's middle a point
/// is.
class Gauge final : public plugins::Tool {
public:
  [[nodiscard]] plugins::Description description() const override {
    return {"gauge", "Gauge", "Measures <b>eastings</b>."};
  }

  void declare(plugins::Parameters& parameters) override {
    parameters.add("first", "First scan", "", first_);
    parameters.add("second", "Second scan", "", second_);
    parameters.add("reach", "Reach", "", reach_);
    parameters.add("share", "Share", "", share_).between(0, 1);
    parameters.add("pairs", "Point pairs", "", pairs_);
    parameters.choice("ending", "Ending", "", ending_, {"well", "badly", "never"});
    parameters.add("rounds", "Rounds", "", rounds_).atLeast(1).advanced();
    parameters.add("twice", "Twice", "", twice_).advanced();
  }

  [[nodiscard]] plugins::Result run(const plugins::Context& context) const override {
    using plugins::Unit;
    for (; ending_ == Ending::Never; std::this_thread::sleep_for(std::chrono::milliseconds(5)))
      context.progress.advance(0);
    if (ending_ == Ending::Badly) throw Error("The gauge is bent.");
    plugins::Result result{
        .remarks = {"Mind the <i>gap</i>."},
        .figures = {{"reach", "Reach used", reach_.value_or(0.5), Unit::Metres},
                    {"rounds", "Rounds made", std::int64_t{rounds_}, Unit::None, "Effort"}},
        .tables = {{"steps",
                    "Steps",
                    {{"name", "Name"}, {"rise", "Rise", Unit::Metres}},
                    {{"<u>low</u>", 0.002}, {"high", 0.17}}}},
        .charts = {{"Descent",
                    {"Round", Unit::None, {1, 2, 3, 4}},
                    {"Height", Unit::Metres, {0.009, 0.004, 0.002, 0.0015}}}}};
    if (!pairs_.empty()) {
      result.motion = {second_.id, Transform(Eigen::Translation3d(pairs_[0].first - pairs_[0].second))};
      return result;
    }
    using Scale = plugins::Field::Scale;
    const auto values = eastings(context.scratch / "eastings");
    result.fields = {{"east",
                      "Easting",
                      second_.id,
                      Unit::Metres,
                      Scale::Signed,
                      "Too high",
                      {-2, 2, {1, 50, 900, 4}},
                      values},
                     {"band", "Band", second_.id, Unit::None, Scale::Labels, "", {}, values}};
    return result;
  }

private:
  enum class Ending { Well, Badly, Never };

  [[nodiscard]] std::shared_ptr<plugins::FieldValues> eastings(const std::filesystem::path& file) const {
    const cloud::ScanInfo& info = second_.points->info();
    auto values = std::make_shared<plugins::FieldValues>(file, info.points);
    for (std::size_t block = 0; block < second_.points->blockCount(); ++block) {
      second_.points->read(block, [&](std::span<const std::byte> records) {
        std::vector<float> east(records.size() / info.layout.recordSize());
        for (std::size_t point = 0; point < east.size(); ++point) {
          const Vector at =
              info.quantisation.toScan(cloud::positionOf(&records[point * info.layout.recordSize()])) -
              info.bounds.min();
          east[point] = at.z() > 1.6 ? plugins::noValue : static_cast<float>(at.x() - 2);
        }
        values->write(second_.points->blocks()[block].first, east);
      });
    }
    return values;
  }

  plugins::InputScan first_;
  plugins::InputScan second_;
  plugins::OptionalMetres reach_;
  double share_ = 0.5;
  std::vector<plugins::PointPair> pairs_;
  Ending ending_ = Ending::Well;
  int rounds_ = 3;
  bool twice_ = false;
};

class Tools : public AtTheWall {
protected:
  [[nodiscard]] static analysis::Toolbox toolbox() {
    return {{analysis::ToolEntry::of([] { return std::make_unique<Gauge>(); })}};
  }

  [[nodiscard]] std::filesystem::path project(const Vector& laterShift = Vector::Zero()) const {
    db::Project project = db::Project::create(scratch_ / "Wall");
    project.save(db::ProjectScan{.name = "earlier", .folder = scanOf("earlier", wall(false))});
    project.save(db::ProjectScan{.name = "later",
                                 .folder = scanOf("later", wall(true)),
                                 .placement = Transform(Eigen::Translation3d(laterShift))});
    return project.folder();
  }

  static QLineEdit& reachOf(QDialog& dialog) {
    return *partOf<QWidget>(dialog, "reachRow").findChild<QLineEdit*>();
  }
  static bool isBlue(const QColor& colour) { return colour.blue() > colour.red() + 40; }
};

TEST_P(Tools, WaitForEnoughScansAndSkippedModulesAreReported) {
  analysis::Toolbox tools = toolbox();
  tools.failures = {"old.so is of another version."};
  User user({scanOf("earlier", wall(false))}, options(), tools);
  EXPECT_FALSE(user.find<QAction>("gaugeTool").isEnabled());
  EXPECT_FALSE(user.find<QAction>("flick").isEnabled());
  user.drop(scanOf("later", wall(true)));
  user.settle();
  EXPECT_TRUE(user.find<QAction>("gaugeTool").isEnabled());
  user.find<QAction>("skippedModules").trigger();
  EXPECT_EQ(user.workspace().banner.warning(), "old.so is of another version.");
}

TEST_P(Tools, HaveADialogThatFollowsTheirDeclarationAndRemembers) {
  {
    User user({project()}, options(), toolbox());
    faceTheWall(user);
    QDialog& dialog = openTool(user, "gauge");
    EXPECT_EQ(partOf<QComboBox>(dialog, "secondRow").currentText(), "later");
    EXPECT_FALSE(partOf<QWidget>(dialog, "roundsRow").isVisible());
    EXPECT_THAT(commandOf(dialog), Not(HasSubstr("--reach")));

    QTest::keyClicks(&reachOf(dialog), "wide");
    EXPECT_EQ(wordsOf(dialog, "problem"), "Reach: 'wide' is not a number.");
    EXPECT_FALSE(partOf<QPushButton>(dialog, "runTool").isEnabled());
    reachOf(dialog).setText("12,5");
    QTest::keyClick(dialog.findChild<QSlider*>(), Qt::Key_End);
    push(user, dialog, "advanced");
    partOf<QLineEdit>(dialog, "roundsRow").setText("0");
    EXPECT_NE(wordsOf(dialog, "problem"), "");
    partOf<QLineEdit>(dialog, "roundsRow").setText("7");
    push(user, dialog, "copyCommand");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
                testing::ContainsRegex("--reach.*--share.1.*--rounds.7"));
    user.photograph("tool-dialog");
    dialog.activateWindow();
    user.waitUntil([&] { return QApplication::activeWindow() == &dialog; });
    QTest::keyClick(&reachOf(dialog), Qt::Key_Return);
    user.activate();
    EXPECT_THAT(pageOf(user), testing::ContainsRegex("Reach used.12.50* mm"));
    for (const char* plain : {"<i>gap</i>", "<u>low</u>"}) EXPECT_THAT(pageOf(user), HasSubstr(plain));
    user.photograph("tool-result");
    user.quit();
  }
  User user({scratch_ / "Wall"}, options(), toolbox());
  faceTheWall(user);
  user.find<QDockWidget>("resultsDock").raise();
  user.settle();
  EXPECT_THAT(pageOf(user), testing::ContainsRegex("Rounds made.7"));
  select(user, user.find<QComboBox>("shownField"), "Easting");
  EXPECT_TRUE(isBlue(colourAt(user, 0.3, 1)));
  EXPECT_EQ(reachOf(openTool(user, "gauge")).text(), "12.5");
}

TEST_P(Tools, ShowFieldsWithALegendThatCanBeReadAndChanged) {
  User user({project()}, options(), toolbox());
  faceTheWall(user);
  const QColor brick = colourAt(user, 0.3, 1.1);
  push(user, openTool(user, "gauge"), "runTool");
  EXPECT_TRUE(isBlue(colourAt(user, 0.3, 1.1)));
  EXPECT_EQ(colourAt(user, 1, 1.8).saturation(), 0);
  EXPECT_EQ(wordsOf(user, "withoutValue"), "Too high");
  user.mouseTo(spot(user, 0.5, 1));
  EXPECT_THAT(wordsOf(user, "fieldReading"), testing::ContainsRegex("1\\.[45][0-9]* m"));
  user.mouseTo(spot(user, 0.5, 1.8));
  EXPECT_THAT(wordsOf(user, "fieldReading"), HasSubstr("no value"));

  EXPECT_FALSE(isBlue(colourAt(user, 1.85, 1)));
  user.find<QDoubleSpinBox>("rangeHigh").setValue(0.1);
  user.settle();
  EXPECT_TRUE(isBlue(colourAt(user, 1.85, 1)));
  select(user, user.find<QComboBox>("shownField"), "Band");
  EXPECT_GT(std::abs(colourAt(user, 1, 0.5).hue() - colourAt(user, 2, 0.5).hue()), 30);
  user.photograph("tool-labels");

  user.click(user.find<QWidget>("trueColoursButton"));
  EXPECT_NEAR(colourAt(user, 0.3, 1.1).hue(), brick.hue(), 3);
  EXPECT_EQ(wordsOf(user, "fieldTitle"), "");
  EXPECT_EQ(user.find<QComboBox>("shownField").currentIndex(), 0);
}

TEST_P(Tools, HaveResultsThatNoticeAMoveAndComeBackAfterDeleting) {
  User user({project()}, options(), toolbox());
  faceTheWall(user);
  push(user, openTool(user, "gauge"), "runTool");
  const ScanId later = user.workspace().document.site().scans[1].record.id;
  user.workspace().edits.place(later, Transform(Eigen::Translation3d(0, 0.1, 0)), "Move");
  user.settle();
  EXPECT_THAT(wordsOf(user, "resultNotice"), HasSubstr("has moved"));
  user.photograph("tool-moved");
  user.press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(wordsOf(user, "resultNotice"), "");

  user.workspace().edits.remove(later, "Remove");
  user.settle();
  select(user, user.find<QComboBox>("shownField"), "Easting");
  EXPECT_THAT(wordsOf(user, "resultNotice"), HasSubstr("missing"));
  EXPECT_NE(user.workspace().banner.warning(), "");
  user.press(Qt::Key_Z, Qt::ControlModifier);
  select(user, user.find<QComboBox>("shownField"), "Easting");
  EXPECT_TRUE(isBlue(colourAt(user, 0.3, 1)));

  user.click(user.find<QWidget>("copyResultButton"));
  EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("Reach used"));
  user.click(user.find<QWidget>("deleteResultButton"));
  EXPECT_EQ(pageOf(user), "");
  EXPECT_FALSE(isBlue(colourAt(user, 0.3, 1)));
  user.press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_THAT(pageOf(user), HasSubstr("Reach used"));
}

TEST_P(Tools, LeaveNothingBehindWhenTheyFailOrAreCancelled) {
  User user({project()}, options(), toolbox());
  QDialog& dialog = openTool(user, "gauge");
  select(user, partOf<QComboBox>(dialog, "endingRow"), "badly");
  push(user, dialog, "runTool");
  EXPECT_THAT(user.workspace().banner.warning().toStdString(), HasSubstr("The gauge is bent."));
  select(user, partOf<QComboBox>(openTool(user, "gauge"), "endingRow"), "never");
  dialog.accept();
  EXPECT_FALSE(user.workspace().jobs->isIdle());
  user.find<QAbstractButton>("cancelJob").click();
  user.settle();
  EXPECT_EQ(user.workspace().edits.history().count(), 0);
}

TEST_P(Tools, TakePairsFromOneScanAtATimeAndMoveAScanInOneEdit) {
  const Vector shift(40, 0, 0);
  User user({project(shift)}, options(), toolbox());
  faceTheWall(user);
  QDialog& dialog = openTool(user, "gauge");
  push(user, dialog, "pickPairs");
  for (const Vector& place : {Vector(0.5, 0, 1), Vector(1.8, 0, 1.2)}) {
    for (const auto& [name, offset] : {std::pair("earlier", Vector(0, 0, 0)), std::pair("later", shift)}) {
      EXPECT_EQ(wordsOf(user, "shownScan"), name);
      user.click(user.workspace().viewport, spot(user, place.x() + offset.x(), place.z()));
    }
  }
  auto& list = partOf<QListWidget>(dialog, "pairList");
  EXPECT_EQ(list.count(), 2);
  EXPECT_EQ(user.workspace().viewport.findChildren<QWidget*>("marker").size(), 2);
  user.photograph("tool-pairs");
  list.setCurrentRow(0);
  push(user, dialog, "removePair");
  EXPECT_EQ(list.count(), 1);

  push(user, dialog, "runTool");
  const auto placement = [&] {
    return user.workspace().document.site().scans[1].record.placement.translation();
  };
  EXPECT_LT(placement().norm(), 0.1);
  EXPECT_EQ(wordsOf(user, "shownScan"), "");
  EXPECT_EQ(wordsOf(user, "resultNotice"), "");
  EXPECT_TRUE(user.workspace().viewport.findChildren<QWidget*>("marker").empty());
  EXPECT_EQ(user.workspace().edits.history().count(), 1);
  user.press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(placement(), shift);
}

TEST_P(Tools, FlickWithoutEditingOrMovingTheCamera) {
  User user({project()}, options(), toolbox());
  faceTheWall(user);
  const cloud::View view = user.workspace().viewport.view();
  const auto seesThePole = [&] { return isBlue(user.sees().pixelColor(spot(user, poleX, 1, -0.25))); };
  for (const bool isLater : {false, true, false}) {
    user.press(Qt::Key_C);
    EXPECT_EQ(wordsOf(user, "shownScan"), isLater ? "later" : "earlier");
    EXPECT_EQ(seesThePole(), isLater);
    EXPECT_EQ(user.workspace().viewport.view(), view);
  }
  user.press(Qt::Key_C, Qt::ShiftModifier);
  EXPECT_TRUE(seesThePole());
  EXPECT_EQ(user.workspace().document.editCount(), 0);

  user.press(Qt::Key_C);
  user.clickRow("earlier", true);
  EXPECT_TRUE(seesThePole()) << "hiding a scan in the project ends the flicking";
}

RUN_ON_EACH_DEVICE(Tools);

}  // namespace
}  // namespace lucerna::app::gui
