#include <unistd.h>

#include <QBuffer>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSpinBox>
#include <QTest>
#include <QTextBrowser>
#include <QThreadPool>
#include <fstream>

#include "app/attach.h"
#include "app/demo/plain_pdf.h"
#include "app/demo_project.h"
#include "app/gui/application.h"
#include "app/gui/attachments/attachment_list.h"
#include "app/gui/attachments/links.h"
#include "app/gui/attachments/picture_view.h"
#include "app/gui/paths.h"
#include "tests/gui/user.h"
#include "tests/support/team_database.h"
#include "tests/support/web_server.h"

namespace lucerna::app::gui {
namespace {

void dropOn(User& user, QWidget& target, const QList<QUrl>& urls) {
  QMimeData data;
  data.setUrls(urls);
  QDragEnterEvent enter(target.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent release(target.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(&target, &enter);
  QApplication::sendEvent(&target, &release);
  user.settle();
}

QListView& attachmentsOf(User& user) {
  return user.find<QListView>("attachments");
}

QStringList shownAttachments(User& user) {
  const QAbstractItemModel& rows = *attachmentsOf(user).model();
  QStringList texts;
  for (int row = 0; row < rows.rowCount(); ++row) texts << rows.index(row, 0).data().toString();
  return texts;
}

void clickAttachment(User& user, int row) {
  QListView& list = attachmentsOf(user);
  user.click(*list.viewport(), list.visualRect(list.model()->index(row, 0)).center());
}

QDialog& openedAttachment(User& user, int row) {
  clickAttachment(user, row);
  user.press(Qt::Key_Return);
  return user.find<QDialog>("viewerWindow");
}

PictureView& loadedPicture(User& user) {
  auto& view = static_cast<PictureView&>(user.find<QWidget>("pictureView"));
  user.waitUntil([&] { return view.message() != "Loading…"; });
  return view;
}

void photographViewer(QWidget& viewer, const QString& name) {
  if (const QString folder = qEnvironmentVariable("LUCERNA_SCREENSHOTS"); !folder.isEmpty())
    viewer.grab().save(folder + "/" + name + ".png");
}

struct WithAttachments : AtTheWindow {
  /// With one annotation, "Lamp".
  std::filesystem::path project(const std::vector<QUrl>& files = {}) {
    db::Project made = db::Project::open(demo(100'000));
    Annotation note{.title = "Lamp", .position = made.home()->target};
    Progress progress;
    for (const QUrl& url : files)
      note.attachments.push_back(attachFile(*made.blobs(), toPath(url.toLocalFile()), progress));
    made.apply({.annotations = {{{}, note}}});
    return made.folder();
  }

  QUrl file(const std::string& name, const std::string& bytes) {
    std::ofstream(scratch_ / name, std::ios::binary) << bytes;
    return QUrl::fromLocalFile(toText(scratch_ / name));
  }

  /// Stored 800 by 400, red on the left and blue on the right, by a camera that was held upright.
  QUrl photo(const std::string& name) {
    QImage image(800, 400, QImage::Format_RGB32);
    for (int at = 0; at < 800 * 400; ++at)
      image.setPixel(at % 800, at / 800, at % 800 < 400 ? 0xffff0000 : 0xff0000ff);
    QBuffer jpeg;
    image.save(&jpeg, "JPEG");
    const QByteArray turnRight =
        QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
    return file(name, QByteArray(jpeg.data()).insert(2, turnRight).toStdString());
  }

  QUrl report() {
    return file("Report.pdf", plainPdf({{"One", {"Nothing"}},
                                        {"Two", {"Charcoal and charcoal"}},
                                        {"Three", {"Ash"}},
                                        {"Four", {"More charcoal"}}}));
  }
};

TEST_P(WithAttachments, DropsAreAttachedAsOneEditAndKept) {
  const auto folder = project();
  {
    User user({folder}, options());
    user.clickRow("Lamp");
    user.photograph("attachments-none");
    // On the panel even a scan is attached, and a text field does not take it for typing.
    dropOn(user, user.find<QLineEdit>("annotationTitle"),
           {photo("Photo.jpg"), file("points.xyz", "1 2 3\n"), QUrl("https://example.org/a")});
    EXPECT_EQ(shownAttachments(user), QStringList({"Photo", "points", "example.org/a"}));
    user.find<QAction>("undo").trigger();
    EXPECT_TRUE(shownAttachments(user).isEmpty());
    user.find<QAction>("redo").trigger();

    dropOn(user, user.workspace().window, {report(), file("more.xyz", "1 2 3\n4 5 6\n7 8 0\n")});
    EXPECT_EQ(user.workspace().document.site().scans.size(), 2U);
    user.clickRow("Lamp");
    user.choose("attach", toPath(file("Tool.sh", "exit").toLocalFile()));
    dropOn(user, attachmentsOf(user), {QUrl::fromLocalFile(toText(scratch_.path()))});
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

TEST_P(WithAttachments, APhotoStandsUprightAndZoomsAboutThePointer) {
  User user({project({photo("Photo.jpg")})}, options());
  user.clickRow("Lamp");
  QDialog& window = openedAttachment(user, 0);
  PictureView& view = loadedPicture(user);
  const QRectF whole = view.place();
  EXPECT_NEAR(whole.height() / whole.width(), 2, 0.01);
  const QPointF pointer(whole.center().x(), whole.height() / 4);
  EXPECT_GT(view.grab().toImage().pixelColor(pointer.toPoint()).red(), 200);

  QWheelEvent wheel(pointer, {}, {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
  QApplication::sendEvent(&view, &wheel);
  const QRectF near = view.place();
  EXPECT_GT(near.height(), 3 * whole.height());
  EXPECT_NEAR((pointer.y() - near.top()) / near.height(), 0.25, 0.002);
  QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, {300, 300});
  QTest::mouseMove(window.windowHandle(), {300, 200});
  QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, {300, 200});
  EXPECT_NEAR(view.place().top(), near.top() - 100, 0.01);
  QTest::keyClick(&view, Qt::Key_0);
  EXPECT_EQ(view.place(), whole);
}

TEST_P(WithAttachments, APdfIsPagedAndSearched) {
  User user({project({report()})}, options());
  user.clickRow("Lamp");
  QDialog& window = openedAttachment(user, 0);
  PictureView& view = loadedPicture(user);
  const QImage first = view.grab().toImage();
  auto& words = user.find<QLineEdit>("pdfWords");
  const auto reaches = [&](const QString& page, const QString& hits) {
    user.waitUntil([&] {
      return user.find<QSpinBox>("pdfPage").text() == page && user.find<QLabel>("pdfHits").text() == hits;
    });
  };
  QTest::keyClick(&view, Qt::Key_End);
  reaches("4 of 4", "");
  user.waitUntil([&] { return view.grab().toImage() != first; });
  QTest::keyClick(&view, Qt::Key_PageUp);
  QTest::keyClicks(&words, "CHARCOAL");
  reaches("4 of 4", "1 on this page");
  QTest::keyClick(&words, Qt::Key_Return);
  reaches("2 of 4", "2 on this page");
  photographViewer(window, "pdf");
  QTest::keyClicks(&words, "x");
  reaches("2 of 4", "Not found");
}

TEST_P(WithAttachments, OtherFilesAreOnlySavedAndOtherLinksRefused) {
  User user({project({file("run.sh", "exit"), file("torn.jpg", "no picture")})}, options());
  user.clickRow("Lamp");
  clickAttachment(user, 0);
  user.choose("saveOut", scratch_ / "copy.sh");
  EXPECT_EQ(File(scratch_ / "copy.sh", File::Mode::Read).text(), "exit");
  for (const auto& [row, words] :
       {std::pair{0, "cannot be shown here"}, {1, "Cannot show an attached picture"}}) {
    clickAttachment(user, row);
    user.find<QAction>("enlarge").trigger();
    EXPECT_TRUE(loadedPicture(user).message().contains(words));
    delete &user.find<QDialog>("viewerWindow");
  }
  openLink(user.workspace(), QUrl::fromLocalFile(toText(scratch_ / "run.sh")));
  EXPECT_TRUE(user.workspace().banner.warning().contains("only http and https"));

  // This program has no name, so the embedded browser cannot run. A signal stands in for the system's.
  QTextBrowser system;
  QList<QUrl> opened;
  QObject::connect(&system, &QTextBrowser::anchorClicked, [&](const QUrl& url) { opened << url; });
  QDesktopServices::setUrlHandler("http", &system, "anchorClicked");
  const tests::WebServer server(scratch_.path());
  const QUrl page(QString::fromStdString(server.url() + "/page"));
  openLink(user.workspace(), page);
  QDesktopServices::unsetUrlHandler("http");
  EXPECT_EQ(opened, QList{page});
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
  dropOn(user, attachmentsOf(user), files);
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
  dropOn(user, attachmentsOf(user), {report()});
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

/// Qt WebEngine needs a program with a name, and can start only once in a process.
TEST(EmbeddedBrowser, LoadsOnlyWhenALinkIsOpenedAndStaysOnTheWeb) {
  if (qEnvironmentVariableIsEmpty("DISPLAY")) GTEST_SKIP() << "There is no display";
  // Root has no sandbox, and the only page is the one below.
  if (::geteuid() == 0) qputenv("QTWEBENGINE_DISABLE_SANDBOX", "1");
  const tests::PrivateDatabase database;
  const tests::ScratchFolder scratch;
  std::string name = "lucerna";
  std::array<char*, 2> arguments{name.data(), nullptr};
  int count = 1;
  const QApplication application(count, arguments.data());
  if (!canEmbedBrowser()) GTEST_SKIP() << "Qt WebEngine is missing, or cannot run here";
  dressApplication();
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, toText(scratch / "settings"));

  std::ofstream(scratch / "local.html") << "<title>Local</title>";
  std::ofstream(scratch / "page.html")
      << "<html><body style='background:#0f0'><h1>Finds</h1><script>location='file://"
      << (scratch / "local.html").string() << "'; setTimeout(() => document.title = 'Finds', 300)</script>";
  const tests::WebServer server(scratch.path());
  Progress progress;
  makeDemoProject(scratch / "project", 100'000, 1, progress);
  db::Project::open(scratch / "project")
      .apply(
          {.annotations = {
               {{}, Annotation{.title = "Lamp", .attachments = {attachLink(server.url() + "/page.html")}}}}});
  User user({scratch / "project"}, {cuda::DeviceChoice::Cpu});
  user.clickRow("Lamp");
  clickAttachment(user, 0);
  const QImage scene = user.sees();
  EXPECT_EQ(server.connections(), 0);
  std::ifstream maps("/proc/self/maps");
  EXPECT_EQ(std::string(std::istreambuf_iterator(maps), {}).find("WebEngine"), std::string::npos);

  QDialog& window = openedAttachment(user, 0);
  user.waitUntil([&] {
    return window.windowTitle() == "Finds" && window.grab().toImage().pixelColor(400, 400) == Qt::green;
  });
  EXPECT_EQ(user.find<QLineEdit>("webAddress").text().toStdString(), server.url() + "/page.html");
  photographViewer(window, "web");
  delete &window;
  EXPECT_EQ(user.sees(), scene);
}

}  // namespace
}  // namespace lucerna::app::gui
