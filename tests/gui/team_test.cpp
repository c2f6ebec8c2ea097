#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextEdit>

#include "tests/gui/dig.h"
#include "tests/support/team_database.h"

namespace lucerna::app::gui {
namespace {

using testing::HasSubstr;

class InATeam : public AtADig {
protected:
  /// The folder as a colleague is given it.
  [[nodiscard]] std::filesystem::path copyFor(const std::string& role) const {
    std::filesystem::copy(scratch_ / "Dig", scratch_ / role, std::filesystem::copy_options::recursive);
    return scratch_ / role;
  }
  [[nodiscard]] db::Project colleague() const {
    const std::filesystem::path folder = copyFor("ben");
    db::Project::setRole(folder, "ben");
    return db::Project::open(folder);
  }
  void share(User& user) const {
    user.answer([&] { user.find<QAction>("share").trigger(); }, QString::fromStdString(team_.uri()));
    ASSERT_EQ(user.workspace().banner.warning().toStdString(), "");
    ASSERT_TRUE(user.workspace().document.server());
    user.workspace().document.flush();
  }
  static void rewrite(db::Project& project, const std::string& title,
                      const std::function<void(Annotation&)>& change) {
    annotations::Change<Annotation> edit{project.annotationTitled(title), project.annotationTitled(title)};
    change(*edit.after);
    project.apply({.annotations = {edit}});
  }

  tests::TeamDatabase team_;
};

TEST_P(InATeam, AColleaguesChangesAppearAndSurviveMyUndo) {
  User user({dig({{.title = "Wall"}})}, options());
  share(user);
  db::Project ben = colleague();
  user.clickRow("Wall");
  user.click(user.find<QCheckBox>("annotationDraft"));
  EXPECT_FALSE(ben.annotationTitled("Wall").published);

  rewrite(ben, "Wall", [](Annotation& wall) { wall.text = "Opus reticulatum"; });
  user.waitUntil([&] { return user.find<QTextEdit>("annotationText").toPlainText() == "Opus reticulatum"; });
  user.press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_TRUE(ben.annotationTitled("Wall").published);
  EXPECT_EQ(ben.annotationTitled("Wall").text, "Opus reticulatum");
  EXPECT_EQ(user.workspace().banner.warning(), "");
}

TEST_P(InATeam, TwoTextsTypedAtOnceAreBothKeptAndBothPeopleTold) {
  User user({dig({{.title = "Wall"}})}, options());
  share(user);
  db::Project ben = colleague();
  user.clickRow("Wall");
  user.find<QTextEdit>("annotationText").insertPlainText("Mine");
  rewrite(ben, "Wall", [](Annotation& wall) { wall.text = "Theirs"; });
  user.waitUntil(
      [&] { return user.annotations().size() == 2 && !user.workspace().banner.warning().isEmpty(); });
  user.photograph("conflict");
  EXPECT_THAT(user.workspace().banner.warning().toStdString(), HasSubstr("Wall"));
  EXPECT_EQ(ben.annotationTitled("Wall").text, "Mine");
  EXPECT_EQ(ben.annotationTitled("Wall (other version)").text, "Theirs");
  user.waitUntil([&] { return !ben.news().conflicts.empty(); });
}

TEST_P(InATeam, WhatIsBeingTypedOutlivesAColleaguesDeletion) {
  User user({dig({{.title = "Wall"}})}, options());
  share(user);
  db::Project ben = colleague();
  user.clickRow("Wall");
  user.find<QTextEdit>("annotationText").insertPlainText("Mine");
  ben.apply({.annotations = {{ben.annotationTitled("Wall"), {}}}});
  user.waitUntil([&] { return ben.annotationCount() == 1; });
  EXPECT_EQ(ben.annotationTitled("Wall").text, "Mine");
}

TEST_P(InATeam, AnEditMadeWhileTheServerIsDownIsSavedWhenItIsBack) {
  User user({dig({{.title = "Wall"}})}, options());
  share(user);
  user.clickRow("Wall");
  team_.crash();
  user.find<QCheckBox>("annotationDraft").click();
  const QLabel& status = user.find<QLabel>("savedStatus");
  user.waitUntil([&] {
    return status.text().contains("no connection") && !user.workspace().banner.warning().isEmpty();
  });
  EXPECT_THAT(status.text().toStdString(), HasSubstr("Saving"));
  team_.start();
  user.waitUntil([&] { return status.text() == "Saved" && user.workspace().banner.warning().isEmpty(); });
  EXPECT_FALSE(colleague().annotationTitled("Wall").published);
}

TEST_P(InATeam, AGuestAgreesToTheServerAndCanLookAndHideButNotEdit) {
  {
    User owner({dig({{.title = "Wall"}})}, options());
    share(owner);
  }
  qputenv("PGUSER", "stranger");
  User user({copyFor("guest")}, options());
  user.photograph("consent");
  EXPECT_FALSE(user.workspace().document.isOpen());
  EXPECT_THAT(user.workspace().banner.warning().toStdString(),
              HasSubstr("wants to connect to postgresql://127.0.0.1"));
  user.click(user.find<QPushButton>("bannerAnswer"));
  EXPECT_FALSE(user.workspace().document.isOpen());
  user.answer([&] { user.find<QPushButton>("bannerAnswer").click(); }, "guest");
  ASSERT_TRUE(user.workspace().document.isReadOnly());

  user.clickRow("Wall");
  user.photograph("read-only");
  for (const char* action :
       {"sphere", "addNote", "delete", "rename", "move", "newGroup", "share", "addScans"})
    EXPECT_FALSE(user.find<QAction>(action).isEnabled()) << action;
  EXPECT_TRUE(user.find<QTextEdit>("annotationText").isReadOnly());
  EXPECT_TRUE(user.find<QLineEdit>("annotationTitle").isReadOnly());
  user.clickRow("Wall", true);
  EXPECT_FALSE(user.annotations().front().visible);
  EXPECT_EQ(user.workspace().banner.warning(), "");
  EXPECT_TRUE(colleague().annotationTitled("Wall").visible);
}

RUN_ON_EACH_DEVICE(InATeam);

}  // namespace
}  // namespace lucerna::app::gui
