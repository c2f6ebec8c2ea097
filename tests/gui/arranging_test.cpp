#include <QBuffer>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <QTreeView>
#include <fstream>

#include "tests/gui/dig.h"

namespace lucerna::app::gui {
namespace {

using annotations::Priority;

class Arranging : public AtADig {
protected:
  std::filesystem::path threeFinds() {
    return dig({{.title = "Lamp", .position = {-0.6, 0, 0}, .type = "Find", .priority = Priority::High},
                {.title = "Jug", .type = "Find"},
                {.title = "Grave", .position = {0.6, 0, 0}, .type = "Burial"}});
  }

  static std::string groupOf(User& user, const std::string& title) {
    const std::vector<Annotation> all = user.annotations();
    const Group* group =
        user.workspace().document.notes().groupOf(*std::ranges::find(all, title, &Annotation::title));
    return group != nullptr ? group->name : "";
  }
  /// Above its plate.
  static QImage emblemOf(User& user, const std::string& title) {
    return user.sees().copy({plateOf(user, title) - QPoint(40, 96), QSize(80, 80)});
  }
};

TEST_P(Arranging, LabelsChosenInTheSceneBecomeAGroupThatHidesTogether) {
  User user({threeFinds()}, options());
  const QImage grave = emblemOf(user, "Grave");
  const QImage jug = emblemOf(user, "Jug");
  user.click(user.workspace().viewport, plateOf(user, "Lamp"));
  user.drag(plateOf(user, "Jug"), plateOf(user, "Jug"), Qt::LeftButton, Qt::ControlModifier);
  user.photograph("several");
  user.press(Qt::Key_G, Qt::ControlModifier);
  user.type("Pottery");
  user.press(Qt::Key_Return);
  user.photograph("group");
  EXPECT_EQ((std::array{groupOf(user, "Lamp"), groupOf(user, "Jug"), groupOf(user, "Grave")}),
            (std::array<std::string, 3>{"Pottery", "Pottery", ""}));
  EXPECT_GT(changedPixels(jug, emblemOf(user, "Jug")), 100) << "it takes the group's colour";

  user.clickRow("Pottery", true);
  user.press(Qt::Key_Escape);
  user.drag(user.inView(0.02, 0.2), user.inView(0.98, 0.8), Qt::LeftButton, Qt::ControlModifier);
  ASSERT_NE(user.workspace().document.chosen(), nullptr) << "the others are hidden";
  EXPECT_EQ(user.workspace().document.chosen()->title, "Grave");
  EXPECT_EQ(changedPixels(grave, emblemOf(user, "Grave")), 0);
  QTest::keyClick(&user.find<QComboBox>("annotationGroup"), Qt::Key_Down);
  EXPECT_EQ(groupOf(user, "Grave"), "Pottery");

  user.clickRow("Pottery");
  user.press(Qt::Key_Delete);
  EXPECT_EQ(user.annotations().size(), 3);
  EXPECT_EQ(changedPixels(jug, emblemOf(user, "Jug")), 0);
}

TEST_P(Arranging, AllAreGroupedByTypeOrPriorityAndDraggedElsewhere) {
  User user({threeFinds()}, options());
  const auto groups = [&] {
    return groupOf(user, "Lamp") + "," + groupOf(user, "Jug") + "," + groupOf(user, "Grave");
  };
  user.find<QAction>("groupByPriority").trigger();
  EXPECT_EQ(groups(), "Priority 3,Priority 2,Priority 2");
  user.find<QAction>("groupByType").trigger();
  EXPECT_EQ(groups(), "Find,Find,Burial");
  EXPECT_EQ(user.workspace().document.notes().groups.copy().size(), 2) << "emptied groups go";

  user.clickRow("Jug");
  auto& explorer = user.find<QTreeView>("explorer");
  const std::unique_ptr<QMimeData> dragged(explorer.model()->mimeData({explorer.currentIndex()}));
  const QPoint target = user.row("Grave").center();
  QDragEnterEvent enter(target, Qt::MoveAction, dragged.get(), Qt::LeftButton, {});
  QDropEvent release(target, Qt::MoveAction, dragged.get(), Qt::LeftButton, {});
  QApplication::sendEvent(explorer.viewport(), &enter);
  QApplication::sendEvent(explorer.viewport(), &release);
  user.settle();
  EXPECT_EQ(groups(), "Find,Burial,Burial");
  EXPECT_GT(user.row("Jug").top(), user.row("Burial").top());
  EXPECT_EQ(explorer.selectionModel()->selectedIndexes().value(0).data(), "Jug");
  EXPECT_EQ(stored("Jug").group, stored("Grave").group);
}

TEST_P(Arranging, ALabelIsPlacedByNumbersByAClickAndByItsHandles) {
  User user({threeFinds()}, options());
  const auto position = [&] { return Vector(stored("Jug").position - middle_); };
  user.clickRow("Jug");
  user.find<QDoubleSpinBox>("position1").setValue(middle_.y() + 0.25);
  user.settle();
  EXPECT_EQ(position(), Vector(0, 0.25, 0));

  user.press(Qt::Key_M);
  user.photograph("handles");
  const QPoint pin = pinOf(user, "Jug");
  user.drag(pin + QPoint(50, 0), pin + QPoint(130, 15));
  EXPECT_EQ(position().tail<2>(), Eigen::Vector2d(0.25, 0)) << "only along x";
  EXPECT_NEAR(pinOf(user, "Jug").x(), pin.x() + 80, 4);
  user.press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(position(), Vector(0, 0.25, 0)) << "a drag is one edit";

  user.drag(pin, pin + QPoint(-60, 60));
  EXPECT_LT((pinOf(user, "Jug") - pin - QPoint(-60, 60)).manhattanLength(), 6);
  user.click(user.workspace().viewport, user.inView(0.7, 0.65));
  EXPECT_LT((pinOf(user, "Jug") - user.inView(0.7, 0.65)).manhattanLength(), 6);
  EXPECT_EQ(position().z(), 0);
  user.press(Qt::Key_Escape);
  EXPECT_FALSE(user.find<QWidget>("manipulator").isVisible());
}

TEST_P(Arranging, ATypeTakesTheUsersMeshAndAPictureTakesAnIconsPlace) {
  const std::filesystem::path project = threeFinds();
  std::ofstream(scratch_ / "flag.obj") << "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  QImage own;
  {
    User user({project}, options());
    const QImage builtIn = emblemOf(user, "Jug");
    user.clickRow("Lamp");
    user.choose("iconFromFile", scratch_ / "flag.obj");
    if (user.workspace().banner.warning().contains("plug-in"))
      GTEST_SKIP() << "OpenSceneGraph has no plug-ins here";
    own = emblemOf(user, "Jug");
    EXPECT_GT(changedPixels(builtIn, own), 100);
  }
  std::filesystem::remove(scratch_ / "flag.obj");
  User user({project}, options());
  EXPECT_EQ(changedPixels(own, emblemOf(user, "Jug")), 0);

  QImage green(600, 400, QImage::Format_RGB32);
  green.fill(Qt::green);
  QBuffer png;
  ASSERT_TRUE(green.save(&png, "PNG"));
  const annotations::Attachment photo{
      .file = user.workspace().document.media().blobs()->store(std::as_bytes(std::span(png.data()))),
      .mediaType = "image/png"};
  const auto show = [&](Annotation& jug) {
    jug.attachments = {photo};
    jug.billboard = photo.id;
  };
  user.workspace().edits.changeEach({stored("Jug").id}, show, "");
  user.settle();
  user.photograph("billboard");
  EXPECT_EQ(emblemOf(user, "Jug").pixelColor(40, 60), QColor(Qt::green));
}

TEST_P(Arranging, SearchingListsHitsAsOneTypesAndFliesToThem) {
  User user({dig({{.title = "Hearth", .text = "Much CHARCOAL", .position = {0.8, 0.8, 0}},
                  {.title = "Grube Süd", .position = {-0.8, 0, 0}, .fields = {{"Fill", "chalk"}}}})},
            options());
  const QAbstractItemModel& rows = *user.find<QTreeView>("explorer").model();
  const auto heading = [&] { return rows.index(0, 0).data().toString().toStdString(); };
  user.press(Qt::Key_F, Qt::ControlModifier);
  user.type("cha");
  EXPECT_EQ(heading(), "2 found");
  user.photograph("search");
  user.type("r");
  EXPECT_EQ(heading(), "1 found");
  user.press(Qt::Key_Return);
  EXPECT_LT((user.workspace().viewport.camera().focus() - stored("Hearth").position).norm(), 1e-6);

  user.press(Qt::Key_F, Qt::ControlModifier);
  user.type("sud");
  user.clickRow("Grube Süd");
  EXPECT_LT((user.workspace().viewport.camera().focus() - stored("Grube Süd").position).norm(), 1e-6);
  user.press(Qt::Key_Delete);
  EXPECT_EQ(heading(), "Nothing found");
  user.press(Qt::Key_F, Qt::ControlModifier);
  user.press(Qt::Key_Escape);
  EXPECT_EQ(heading(), "Scans");
}

RUN_ON_EACH_DEVICE(Arranging);

}  // namespace
}  // namespace lucerna::app::gui
