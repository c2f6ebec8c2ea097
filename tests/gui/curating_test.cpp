#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

#include "app/graph_file.h"
#include "app/gui/guide/note_button.h"
#include "app/gui/guide/plan_inset.h"
#include "tests/gui/in_corridors.h"

namespace lucerna::app::gui {
namespace {

using testing::HasSubstr;

class Curating : public InCorridors {
protected:
  static QPoint placeOf(User& user, const Vector& place) {
    const Vector at = user.workspace().viewport.view().project(place);
    return QPointF(at.x(), at.y()).toPoint();
  }
  static QPoint ballOf(User& user, const Vector& waypoint) {
    return placeOf(user, waypoint + Vector::UnitZ() * render::GraphPicture::liftMetres);
  }
  static std::string stateOf(User& user) { return user.find<QLabel>("graphState").text().toStdString(); }
  static std::vector<std::string> rowsOf(User& user, const char* list) {
    std::vector<std::string> rows;
    for (const QListWidgetItem* row : user.find<QListWidget>(list).findItems("", Qt::MatchContains))
      rows.push_back(row->text().toStdString());
    return rows;
  }
  static void press(User& user, const char* action) {
    user.find<QAction>(action).trigger();
    user.settle();
  }
};

TEST_P(Curating, WaypointsAreAddedSplitMovedLinkedAndDeletedWithUndo) {
  User user({corridors({})}, options());
  Viewport& view = user.workspace().viewport;
  const QImage plain = user.sees();
  user.press(Qt::Key_K);
  for (const Vector& place : {Vector(3, 0.5, 0), Vector(5, 1.5, 0), Vector(4.5, 0, 0.8)})
    user.click(view, placeOf(user, place));
  EXPECT_EQ(stateOf(user), "3 waypoints and 2 links.");
  const auto waypoints = [&] { return user.workspace().document.notes().waypoints.copy(); };
  EXPECT_NEAR(waypoints()[2].position.z(), 0, 0.06) << "a click on a wall means the floor beside it";
  EXPECT_GT(changedPixels(plain, user.sees()), 1000);

  user.drag(ballOf(user, waypoints()[0].position), ballOf(user, waypoints()[0].position), Qt::LeftButton,
            Qt::ShiftModifier);
  EXPECT_EQ(stateOf(user), "3 waypoints and 3 links.");
  user.click(view, ballOf(user, (waypoints()[0].position + waypoints()[1].position) / 2));
  EXPECT_EQ(stateOf(user), "4 waypoints and 4 links.");
  user.drag(ballOf(user, waypoints()[3].position), placeOf(user, {3, 1.6, 0}));
  EXPECT_LT((waypoints()[3].position - Vector(3, 1.6, 0)).norm(), 0.1);
  user.photograph("graph");
  user.press(Qt::Key_Delete);
  EXPECT_EQ(stateOf(user), "3 waypoints and 2 links.");
  user.press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(stateOf(user), "4 waypoints and 4 links.");

  user.choose("exportGraph", scratch_ / "graph");
  EXPECT_EQ(readGraphFile(scratch_ / "graph.obj").points[3], waypoints()[3].position);
  EXPECT_EQ(db::Project::open(scratch_ / "Hairpin").waypoints().size(), 4);
  for (int edit = 0; edit < 6; ++edit) user.press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(changedPixels(plain, user.sees()), 0);
  user.choose("importGraph", scratch_ / "graph.obj");
  EXPECT_EQ(stateOf(user), "4 waypoints and 4 links.");
}

TEST_P(Curating, WhatTheGraphMissesIsShownUntilItIsDetected) {
  Changes contents = graphAndNotes();
  contents.waypoints[4].after->links.clear();
  User user({corridors(contents)}, options());
  EXPECT_THAT(stateOf(user), HasSubstr("2 separate parts"));
  EXPECT_THAT(rowsOf(user, "unreachable"), testing::ElementsAre("Niche"));
  user.clickRow("Niche");
  user.press(Qt::Key_Space, Qt::ShiftModifier);
  EXPECT_THAT(user.workspace().banner.warning().toStdString(), HasSubstr("does not lead to 'Niche'"));

  press(user, "detectGraph");
  user.photograph("detected");
  EXPECT_THAT(stateOf(user), testing::MatchesRegex("[0-9]+ waypoints and [0-9]+ links."));
}

TEST_P(Curating, GuidanceWalksToACrossingWhoseSignsListWhatLiesEachWay) {
  User user({corridors(graphAndNotes())}, options());
  Viewport& view = user.workspace().viewport;
  user.guide().walker().pace = 4;
  watchTheWalls(view);
  user.press(Qt::Key_U);
  EXPECT_LT((view.camera().eye - Vector(1, 1, 1.6)).norm(), 1e-6);
  user.press(Qt::Key_Up);
  EXPECT_LT((view.camera().eye - Vector(11, 2.2, 1.6)).norm(), 1e-6);
  user.photograph("signs");

  std::vector<std::string> listed;
  const QWidget& signs = user.find<QWidget>("signposts");
  for (const NoteButton* entry : signs.findChildren<NoteButton*>())
    listed.push_back((entry->text() + " " + entry->accessibleDescription()).toStdString());
  EXPECT_THAT(listed, testing::UnorderedElementsAre("Door ★★  11 m", "Niche ★★  11 m", "Apse ★★★  5 m"));
  NoteButton* apse =
      signs.findChildren<NoteButton*>().at(std::ranges::find(listed, "Apse ★★★  5 m") - listed.begin());
  user.click(*apse);
  EXPECT_EQ(user.find<QLineEdit>("annotationTitle").text(), "Apse");
  user.click(*apse->parentWidget()->findChild<QPushButton*>("way"));
  EXPECT_LT((view.camera().eye - Vector(16, 2.2, 1.6)).norm(), 1e-6);

  user.clickRow("Door");
  user.press(Qt::Key_Space, Qt::ShiftModifier);
  user.clickRow("Niche");
  user.press(Qt::Key_Space, Qt::ShiftModifier);
  EXPECT_LT((view.camera().focus() - Vector(1, 2.4, 1.2)).norm(), 1e-6);
  EXPECT_GT(view.camera().eye.y(), 3) << "it is seen from its own side of the wall";
  EXPECT_TRUE(user.find<PlanInset>("plan").isVisible());
}

TEST_P(Curating, ATourIsMadeOrderedAndWarnedOfAStopOutOfReach) {
  User user({corridors(graphAndNotes())}, options());
  Workspace::reveal(user.find<QWidget>("tourPanel"));
  press(user, "newTour");
  user.type("Highlights");
  const auto addStop = [&](const Vector& eye, const char* note) {
    Document& document = user.workspace().document;
    document.choose(note == nullptr ? Document::Choice()
                                    : db::Project::open(scratch_ / "Hairpin").annotationTitled(note).id);
    user.workspace().viewport.setCamera(
        cloud::Camera{.eye = eye}.lookingAt(note == nullptr ? Vector(9, 2, 1) : document.chosen()->position));
    press(user, "addStop");
  };
  addStop({1, 1, 1.6}, "Door");
  addStop({5, -6, 1.6}, nullptr);
  addStop({1, 3.4, 1.6}, "Niche");
  addStop({15, 2.2, 1.6}, "Apse");
  user.click(user.find<QPlainTextEdit>("stopText"));
  user.type("The far end");
  EXPECT_EQ(user.find<QLabel>("tourSummary").text(), "Stops: 4, out of reach: 1");
  press(user, "shortestOrder");
  user.photograph("tours");
  EXPECT_THAT(rowsOf(user, "stops"), testing::ElementsAre("1. Door", "2. Apse", "3. Niche", "4. Stop 2"));
  auto& stops = user.find<QListWidget>("stops");
  user.click(*stops.viewport(), stops.visualItemRect(stops.item(2)).center());
  EXPECT_EQ(user.workspace().viewport.camera().eye, Vector(1, 3.4, 1.6));
  press(user, "earlier");
  user.press(Qt::Key_Delete);
  EXPECT_EQ(stops.count(), 3);
  EXPECT_EQ(user.annotations().size(), 3) << "the stop goes, and not its annotation";
  user.press(Qt::Key_Z, Qt::ControlModifier);
  user.quit();

  db::Project project = db::Project::open(scratch_ / "Hairpin");
  const annotations::Tour tour = project.tours().at(0);
  EXPECT_EQ(tour.title, "Highlights");
  EXPECT_EQ(tour.stops.at(1).annotation, project.annotationTitled("Niche").id);
  EXPECT_EQ(tour.stops.at(2).text, "The far end");
  EXPECT_FALSE(
      QImage(QString::fromStdString(project.folder() / "blobs" / tour.picture.value().text()), "JPEG")
          .isNull());
}

RUN_ON_EACH_DEVICE(Curating);

}  // namespace
}  // namespace lucerna::app::gui
