#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QThreadPool>

#include "app/demo_project.h"
#include "tests/gui/with_attachments.h"
#include "tests/support/team_database.h"

namespace lucerna::app::gui {
namespace {

TEST_P(WithAttachments, DropsAreAttachedAsOneEditAndKept) {
  const auto folder = project();
  {
    User user({folder}, options());
    user.clickRow("Lamp");
    user.photograph("attachments-none");
    // On the panel even a scan is attached, and a text field does not take it for typing.
    user.dropOn(user.find<QLineEdit>("annotationTitle"),
                {photo("Photo.jpg"), file("points.xyz", "1 2 3\n"), QUrl("https://example.org/a")});
    EXPECT_EQ(shownAttachments(user), QStringList({"Photo", "points", "example.org/a"}));
    user.find<QAction>("undo").trigger();
    EXPECT_TRUE(shownAttachments(user).isEmpty());
    user.find<QAction>("redo").trigger();

    user.dropOn(user.workspace().window, {report(), file("more.xyz", "1 2 3\n4 5 6\n7 8 0\n")});
    EXPECT_EQ(user.workspace().document.site().scans.size(), 2U);
    user.clickRow("Lamp");
    user.choose("attach", toPath(file("Tool.sh", "exit").toLocalFile()));
    user.dropOn(attachmentsOf(user), {QUrl::fromLocalFile(toText(scratch_.path()))});
    EXPECT_TRUE(user.workspace().banner.warning().contains("is a folder"));
    user.quit();
  }
  const auto found = db::Project::open(folder).search("charcoal");
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found.front().title, "Lamp");
  EXPECT_EQ(found.front().attachments.size(), 5U);
}

TEST_P(WithAttachments, TheyAreDescribedSortedShownAndRemoved) {
  User user({project({photo("Photo 10.jpg"), report(), photo("Photo 2.jpg")})}, options());
  user.clickRow("Lamp");
  const auto arrange = [&](int entry) {
    user.find<QMenu>("arrangeAttachments").actions().at(entry)->trigger();
  };
  arrange(4);
  EXPECT_EQ(shownAttachments(user), QStringList({"Photo 2", "Photo 10", "Report"}));
  const QModelIndex first = attachmentsOf(user).model()->index(0, 0);
  user.waitUntil([&] {
    const QImage tile = first.data(Qt::DecorationRole).value<QIcon>().pixmap(76, 58).toImage();
    return tile.pixelColor(38, 10).red() > 200 && tile.pixelColor(38, 48).blue() > 200 &&
           tile.pixelColor(38, 48).red() < 50;
  });

  clickAttachment(user, 0);
  QTimer::singleShot(0, [&] {
    user.find<QLineEdit>("captionTitle").setText("<b>Spout</b>");
    user.find<QComboBox>("captionCategory").setCurrentText("Detail");
    user.find<QPlainTextEdit>("captionDescription").setPlainText("<img src=x>");
    static_cast<QDialog*>(user.find<QLineEdit>("captionTitle").window())->accept();
  });
  user.find<QAction>("describe").trigger();
  user.find<QAction>("billboard").trigger();
  const Annotation described = user.annotations().front();
  EXPECT_EQ(described.billboard, described.attachments[2].id);
  arrange(1);
  arrange(5);
  EXPECT_TRUE(shownAttachments(user).front().startsWith("★ <b>Spout</b> · Detail · "));
  EXPECT_TRUE(attachmentsOf(user)
                  .model()
                  ->index(0, 0)
                  .data(Qt::ToolTipRole)
                  .toString()
                  .contains("&lt;img src=x&gt;"));
  user.workspace().window.activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(&user.workspace().window));
  clickAttachment(user, 0);
  user.photograph("attachments-list");

  user.press(Qt::Key_Delete);
  ASSERT_EQ(user.annotations().size(), 1U);
  EXPECT_EQ(user.annotations().front().attachments.size(), 2U);
  EXPECT_FALSE(user.annotations().front().billboard);
  user.press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_THAT(user.annotations().front().attachments,
              testing::UnorderedElementsAreArray(described.attachments));
  EXPECT_EQ(user.annotations().front().billboard, described.billboard);
}

TEST_P(WithAttachments, MemoryDoesNotDependOnTheSizeOfUnopenedOnes) {
  const auto peakMegabytes = [] {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    status >> word;
    return std::stoi(word) / 1024;
  };
  User user({project({photo("Small.jpg"), report()})}, options());
  user.clickRow("Lamp");
  std::ofstream("/proc/self/clear_refs") << 5;  // Forgets the peak so far.
  const int before = peakMegabytes();
  const QList<QUrl> files{photo("Huge.jpg"), file("Huge.bin", "data")};
  for (const QUrl& url : files) std::filesystem::resize_file(toPath(url.toLocalFile()), 150 << 20);
  user.dropOn(attachmentsOf(user), files);
  attachmentsOf(user).grab();  // Asks for the thumbnails.
  QThreadPool::globalInstance()->waitForDone();
  user.workspace().document.flush();
  ASSERT_EQ(shownAttachments(user).size(), 4);
  RecordProperty("grownMegabytes", peakMegabytes() - before);
  EXPECT_LT(peakMegabytes() - before, 75);
}

TEST_P(WithAttachments, AReaderViewsButCannotChangeThem) {
  const auto folder = project({photo("Photo.jpg")});
  const tests::TeamDatabase team;
  Progress progress;
  db::Project::open(folder).moveToServer(team.uri(), progress);
  db::Project::setRole(folder, "guest");
  User user({folder}, options());
  ASSERT_TRUE(user.workspace().document.isReadOnly());
  user.clickRow("Lamp");
  clickAttachment(user, 0);
  for (const char* action : {"attach", "attachLink", "describe", "billboard", "detach", "importNotes"})
    EXPECT_FALSE(user.find<QAction>(action).isEnabled()) << action;
  user.dropOn(attachmentsOf(user), {report()});
  EXPECT_TRUE(user.workspace().banner.warning().contains("read-only"));
  user.choose("exportNotes", scratch_ / "notes.jsonld");
  EXPECT_GT(std::filesystem::file_size(scratch_ / "notes.jsonld"), 5'000U);
  openedAttachment(user, 0);
  EXPECT_FALSE(loadedPicture(user).place().isEmpty());
}

TEST_P(WithAttachments, AnImportIsOneEditThatKeepsItsAuthors) {
  Progress progress;
  makeDemoProject(scratch_ / "Full", 1'500'000, 1, progress, DemoNotes::With);
  std::size_t count = 0;
  {
    User user({scratch_ / "Full"}, options());
    count = user.annotations().size();
    user.choose("exportNotes", scratch_ / "notes.jsonld");
    user.clickRow("SU 104, burnt layer");
    QTest::qWait(300);
    user.photograph("attachments-demo");
    QDialog& window = openedAttachment(user, 0);
    loadedPicture(user);
    photographViewer(window, "picture");
  }
  User user({demo(100'000)}, options());
  user.choose("importNotes", toPath(file("bad.csv", "title,x,y\nGood,1,2\nBad,1,two\n").toLocalFile()));
  EXPECT_TRUE(user.workspace().banner.warning().contains("Row 3"));
  for (int time = 0; time < 2; ++time) user.choose("importNotes", scratch_ / "notes.jsonld");
  ASSERT_EQ(user.annotations().size(), count);
  EXPECT_EQ(user.annotations().front().created.author, "Lucerna demo");
  EXPECT_EQ(
      user.workspace().document.media().regionNow(*user.annotations().front().region).parts.at(0).scan(),
      user.workspace().document.site().scans.front().record.id);
  user.find<QAction>("undo").trigger();
  user.settle();
  EXPECT_TRUE(user.annotations().empty());
  EXPECT_TRUE(db::Project::open(scratch_ / "Catacomb").groups().empty());
}

RUN_ON_EACH_DEVICE(WithAttachments);

}  // namespace
}  // namespace lucerna::app::gui
