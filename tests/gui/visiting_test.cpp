#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

#include "app/demo_project.h"
#include "app/gui/attachments/picture_view.h"
#include "app/gui/guide/note_button.h"
#include "app/gui/guide/plan_inset.h"
#include "core/file.h"
#include "tests/gui/in_corridors.h"
#include "tests/support/report.h"

namespace lucerna::app::gui {
namespace {

using namespace std::chrono_literals;
using State = TourPlayer::State;

class Visiting : public InCorridors {
protected:
  /// A tour from the door to the niche, where the group "Works" is hidden; and a draft, with a stop of its
  /// own.
  std::filesystem::path withATour() {
    Changes contents = graphAndNotes();
    const Group works{.name = "Works"};
    contents.groups.push_back({{}, works});
    contents.annotations.push_back(
        {{}, Annotation{.title = "Scaffold", .position = {3, 4.4, 1}, .group = works.id}});
    contents.annotations.push_back(
        {{}, Annotation{.title = "Secret niche", .position = {4, 1, 0}, .published = false}});
    contents.tours.push_back(
        {{},
         Tour{.title = "Round the wall",
              .stops = {
                  {.text = "Come <b>in</b>",
                   .eye = {1.5, 1.5, 1.6},
                   .target = {1.5, 0, 1.2},
                   .annotation = contents.annotations[0].id()},
                  {.eye = {1, 3.9, 1.6},
                   .target = {1, 2.4, 1.2},
                   .annotation = contents.annotations[1].id(),
                   .hiddenGroups = {works.id}},
                  {.eye = {3, 1, 1.6}, .target = {4, 1, 0}, .annotation = contents.annotations[4].id()}}}});
    return corridors(contents);
  }

  /// However slow the machine is, the tour then never moves on by itself.
  static void lingerAtEachStop(User& user) {
    QObject::connect(&user.player(), &TourPlayer::changed, &user.player(), [&player = user.player()] {
      if (player.state() == State::AtStop && !player.isPaused()) player.setPaused(true);
    });
  }

  static void touch(User& user, const char* button) { user.click(user.find<QPushButton>(button)); }
  static QString wordsOf(User& user, const char* label) {
    return user.find<QWidget>("story").findChild<QLabel*>(label)->text();
  }
  static bool isShown(User& user, const std::string& title) {
    return std::ranges::any_of(user.annotations(), [&](const Annotation& one) {
      return one.title == title && user.workspace().document.notes().shows(one);
    });
  }
};

TEST_P(Visiting, TheDemosTourIsFollowedLeftAndRejoined) {
  Progress progress;
  makeDemoProject(scratch_ / "Catacomb", 3'000'000, 1, progress, DemoNotes::With);
  User user(scratch_ / "Catacomb", options(), {});
  Viewport& view = user.workspace().viewport;
  user.photograph("lobby");
  EXPECT_THAT(tests::reportOf({"graph", scratch_ / "Catacomb"})["unreachable"], testing::IsEmpty());
  EXPECT_THAT(user.find<QPushButton>("card").accessibleDescription().toStdString(),
              testing::MatchesRegex("[23] min.*4 stops"));

  const cloud::Occupancy walls = user.guide().guidance().space();
  QObject::connect(&view, &Viewport::drawn, &view, [&, before = view.camera().eye](quint64 points) mutable {
    EXPECT_GT(points, 0) << "no frame is blank";
    EXPECT_FALSE(walls.isSolid(view.camera().eye));
    EXPECT_LT((std::exchange(before, view.camera().eye) - view.camera().eye).norm(), 4)
        << "and none is a cut";
  });
  user.guide().walker().pace = 4;
  lingerAtEachStop(user);
  touch(user, "card");
  ASSERT_EQ(user.player().state(), State::AtStop);
  user.photograph("stop");
  EXPECT_EQ(user.workspace().document.chosen()->title, "Peacocks at a vase");
  EXPECT_FALSE(QRect(view.mapToGlobal(QPoint()), view.size())
                   .contains(user.find<QWidget>("story").mapToGlobal(QPoint())));

  const auto& text = user.find<QLabel>("storyText");
  EXPECT_GE(text.height(), text.heightForWidth(text.width())) << "no line is cut off";

  touch(user, "thumbnail");
  const auto widgets = user.find<QWidget>("exhibit").findChildren<QWidget*>();
  const auto* picture = dynamic_cast<PictureView*>(*std::ranges::find_if(
      widgets, [](QWidget* one) { return dynamic_cast<PictureView*>(one) != nullptr; }));
  user.waitUntil([&] { return picture->place().height() > 400; });
  user.photograph("exhibit");
  touch(user, "closeExhibit");
  for (int stop = 2; stop <= 4; ++stop) {
    touch(user, "next");
    EXPECT_EQ(wordsOf(user, "overline"), QString("Stop %1 of 4").arg(stop));
    user.photograph("stop" + QString::number(stop));
  }
  EXPECT_EQ(user.find<PlanInset>("plan").floorName(), "Floor 1 of 2");

  const Vector atTheStop = view.camera().eye;
  touch(user, "wander");
  for (int walks = 0; walks < 3 && user.find<QWidget>("signposts").findChild<NoteButton*>() == nullptr;
       ++walks)
    user.click(*user.find<QWidget>("signposts").findChildren<QPushButton*>("way").front());
  user.photograph("wandering");
  EXPECT_NE(user.find<QWidget>("signposts").findChild<NoteButton*>(), nullptr)
      << "there is a crossing, with signs";
  touch(user, "rejoin");
  EXPECT_EQ(view.camera().eye, atTheStop);
}

TEST_P(Visiting, TheDemosReportIsFoundAndPagedThrough) {
  Progress progress;
  makeDemoProject(scratch_ / "Catacomb", 300'000, 1, progress, DemoNotes::With);
  User user(scratch_ / "Catacomb", options(), {});
  user.guide().walker().pace = 8;
  user.click(*user.find<QWidget>("lobby").findChildren<QPushButton*>("card").back());
  user.click(user.find<QLineEdit>("visitorSearch"));
  user.type("SU 104");
  user.click(*user.find<QWidget>("story").findChild<NoteButton*>());
  const auto thumbnails = user.find<QWidget>("story").findChildren<QPushButton*>("thumbnail");
  for (int visit = 0; visit < 5; ++visit) {
    user.click(**std::ranges::find(thumbnails, "Sample report", &QWidget::accessibleName));
    const QSpinBox& page = *user.find<QWidget>("exhibit").findChild<QSpinBox*>();
    user.waitUntil([&] { return page.maximum() > 1; });
    user.press(Qt::Key_PageDown);
    user.waitUntil([&] { return page.value() == 2; });
    user.photograph("report");
    user.press(Qt::Key_Escape);
    user.waitUntil([&] { return thumbnails.front()->isEnabled(); });
  }
}

TEST_P(Visiting, ATourPlaysByItselfAndEachStopHasItsGroups) {
  User user(withATour(), options(), {});
  watchTheWalls(user.workspace().viewport);
  user.guide().walker().pace = 8;
  std::vector<std::tuple<std::string, bool>> stops;
  QObject::connect(
      &user.player(), &TourPlayer::changed, &user.player(),
      [&] {
        if (user.player().state() == State::AtStop)
          stops.emplace_back(wordsOf(user, "storyText").toStdString(), isShown(user, "Scaffold"));
      },
      Qt::QueuedConnection);
  touch(user, "card");
  user.waitUntil([&] { return user.player().state() == State::Off; });
  EXPECT_THAT(stops,
              testing::ElementsAre(std::tuple("Come <b>in</b>", true), std::tuple("Behind the wall", false)));
  EXPECT_TRUE(isShown(user, "Scaffold"));
}

TEST_P(Visiting, ByKeyboardWithLargeTextAndLessMotionUntilItResets) {
  User user(withATour(), options(), {.idleTime = 10s});
  lingerAtEachStop(user);
  const auto tabTo = [&](const char* button) {
    for (int tabs = 0; tabs < 12 && QApplication::focusWidget()->objectName() != button; ++tabs)
      user.press(Qt::Key_Tab);
    ASSERT_EQ(QApplication::focusWidget()->objectName(), button);
  };
  const auto textPixels = [&] { return user.find<QPushButton>("card").fontInfo().pixelSize(); };
  const int usual = textPixels();
  for (const char* setting : {"largeText", "lessMotion"}) {
    tabTo(setting);
    user.press(Qt::Key_Return);
  }
  EXPECT_GT(textPixels(), 1.25 * usual);
  user.photograph("large-lobby");

  int moves = 0;
  QObject::connect(&user.workspace().viewport, &Viewport::cameraChanged, &user.player(),
                   [&moves] { ++moves; });
  tabTo("card");
  user.press(Qt::Key_Return);
  user.press(Qt::Key_Return);
  EXPECT_EQ(wordsOf(user, "heading"), "Niche");
  EXPECT_EQ(moves, 2) << "a cut to each stop";
  user.photograph("large-stop");
  tabTo("wander");
  user.press(Qt::Key_Return);
  for (int turns = 0; turns < 2; ++turns) user.press(Qt::Key_Left);
  user.press(Qt::Key_Up);
  EXPECT_LT((user.workspace().viewport.camera().eye - Vector(11, 2.2, 1.6)).norm(), 1e-6);
  user.photograph("large-signs");

  user.waitUntil([&] { return user.player().state() == State::Off; });
  user.settle();
  EXPECT_EQ(textPixels(), usual);
  EXPECT_FALSE(user.guide().walker().reducesMotion);
}

TEST_P(Visiting, NobodyCanEditQuitOrSeeADraft) {
  const std::filesystem::path project = withATour();
  const std::string before = File(project / "project.json", File::Mode::Read).text();
  {
    User user(project, options(), {});
    user.guide().walker().pace = 8;
    user.click(*user.find<QWidget>("lobby").findChildren<QPushButton*>("card").back());
    user.click(user.find<QLineEdit>("visitorSearch"));
    user.type("niche");
    const auto hits = user.find<QWidget>("story").findChildren<NoteButton*>();
    ASSERT_EQ(hits.size(), 1);
    EXPECT_FALSE(isShown(user, "Secret niche"));
    user.click(*hits.front());
    touch(user, "takeMeThere");
    user.photograph("taken");
    EXPECT_LT((user.workspace().viewport.camera().focus() - Vector(1, 2.4, 1.2)).norm(), 1e-6);

    for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_B, Qt::Key_T, Qt::Key_F2, Qt::Key_Escape})
      user.press(key);
    for (const Qt::Key key : {Qt::Key_Q, Qt::Key_O, Qt::Key_Z}) user.press(key, Qt::ControlModifier);
    QCloseEvent fromTheDesktop;
    QSpontaneKeyEvent::setSpontaneous(&fromTheDesktop);
    qApp->notify(user.workspace().window.windowHandle(), &fromTheDesktop);
    user.settle();
    EXPECT_TRUE(user.workspace().window.isVisible());
    EXPECT_EQ(user.annotations().size(), 4);
  }
  EXPECT_EQ(File(project / "project.json", File::Mode::Read).text(), before);
}

TEST_P(Visiting, WithNoGraphTheStopsAreJoinedByFlights) {
  const Tour tour{.title = "Outside",
                  .stops = {{.title = "South", .eye = {9, -15, 5}, .target = {9, 2, 1}},
                            {.title = "North", .eye = {10, 19, 5}, .target = {9, 2, 1}}}};
  User user(corridors({.tours = {{{}, tour}}}), options(), {});
  lingerAtEachStop(user);
  touch(user, "card");
  std::vector<double> distances;
  Viewport& view = user.workspace().viewport;
  QObject::connect(&view, &Viewport::cameraChanged, &view,
                   [&] { distances.push_back((view.camera().eye - Vector(9, 2, 1)).norm()); });
  touch(user, "next");
  EXPECT_EQ(wordsOf(user, "heading"), "North");
  ASSERT_GT(distances.size(), 8);
  EXPECT_GT(std::ranges::min(distances), 16);

  user.find<QPushButton>("back").click();
  user.player().setPaused(false);
  user.find<QPushButton>("playPause").click();
  user.settle();
  EXPECT_EQ(user.player().state(), State::Travelling) << "it waits on the way";
  touch(user, "playPause");
  EXPECT_EQ(wordsOf(user, "overline"), "Stop 1 of 2");
}

TEST_P(Visiting, ItSpeaksGermanToo) {
  User user(withATour(), options(), {});
  touch(user, "language");
  user.photograph("german");
  EXPECT_EQ(user.find<QLabel>("invitation").text(), "Wählen Sie einen Rundgang");
  EXPECT_EQ(user.find<QPushButton>("language").text(), "English");
}

RUN_ON_EACH_DEVICE(Visiting);

}  // namespace
}  // namespace lucerna::app::gui
