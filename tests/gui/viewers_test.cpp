#include <unistd.h>

#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>
#include <QTextBrowser>

#include "app/demo_project.h"
#include "app/gui/application.h"
#include "app/gui/attachments/links.h"
#include "tests/gui/with_attachments.h"
#include "tests/support/web_server.h"

namespace lucerna::app::gui {
namespace {

using InAViewer = WithAttachments;

TEST_P(InAViewer, APhotoStandsUprightAndZoomsAboutThePointer) {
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

TEST_P(InAViewer, APdfIsPagedAndSearched) {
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

TEST_P(InAViewer, OtherFilesAreOnlySavedAndOtherLinksRefused) {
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

RUN_ON_EACH_DEVICE(InAViewer);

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
