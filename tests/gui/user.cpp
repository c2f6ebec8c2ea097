#include "tests/gui/user.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QSettings>
#include <QTest>
#include <QTreeView>

#include "app/demo_project.h"
#include "app/gui/application.h"

namespace lucerna::app::gui {

namespace {

void letGo(QWidget& target, const QList<QUrl>& urls) {
  QMimeData data;
  data.setUrls(urls);
  QDragEnterEvent enter(target.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent release(target.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(&target, &enter);
  QApplication::sendEvent(&target, &release);
}

}  // namespace

template <class Window>
Window& User::adopt() {
  auto& window = dynamic_cast<Window&>(window_);
  workspace_ = &window.workspace();
  guide_ = &window.guide();
  return window;
}

User::User(const std::vector<std::filesystem::path>& paths, const render::RenderOptions& options,
           analysis::Toolbox tools)
    : owned_(std::make_unique<MainWindow>(options, std::move(tools))) {
  FileActions& files = adopt<MainWindow>().files();
  if (paths.empty()) files.reopenLast();
  files.open(paths);
  window_.show();
  activate();
}

User::User(const std::filesystem::path& project, const render::RenderOptions& options, VisitorOptions visitor)
    : owned_(std::make_unique<VisitorWindow>(options, visitor)) {
  window_.resize(1280, 720);
  adopt<VisitorWindow>().open({project});
  window_.show();
  activate();
}

QPoint User::inView(double x, double y) {
  return QPointF(x * workspace().viewport.width(), y * workspace().viewport.height()).toPoint();
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  QTest::keyClick(window_.windowHandle(), key, modifiers);
  settle();
}

void User::hold(Qt::Key key, std::chrono::milliseconds time) {
  QTest::keyPress(window_.windowHandle(), key);
  QTest::qWait(static_cast<int>(time.count()));
  QTest::keyRelease(window_.windowHandle(), key);
  settle();
}

void User::type(const QString& text) {
  for (const QChar character : text)
    QTest::sendKeyEvent(QTest::Click, window_.windowHandle(), Qt::Key_A, character, {});
  settle();
}

void User::click(QWidget& widget, std::optional<QPoint> at) {
  QTest::mouseClick(window_.windowHandle(), Qt::LeftButton, {},
                    widget.mapTo(&window_, at.value_or(widget.rect().center())));
  settle();
}

void User::clickRow(const QString& text, bool checkBox) {
  const QRect place = row(text);
  click(*find<QTreeView>("explorer").viewport(),
        checkBox ? QPoint(place.left() + 10, place.center().y()) : place.center());
}

QRect User::row(const QString& text) {
  auto& explorer = find<QTreeView>("explorer");
  const QAbstractItemModel& rows = *explorer.model();
  const auto found =
      rows.match(rows.index(0, 0), Qt::DisplayRole, text, 2, Qt::MatchExactly | Qt::MatchRecursive);
  if (found.size() != 1) throw std::logic_error("There is not just one row " + text.toStdString());
  explorer.scrollTo(found.front());
  return explorer.visualRect(found.front());
}

void User::drop(const std::filesystem::path& path) {
  letGo(window_, {QUrl::fromLocalFile(QString::fromStdString(path))});
}

void User::dropOn(QWidget& target, const QList<QUrl>& urls) {
  letGo(target, urls);
  settle();
}

void User::choose(const char* action, const std::filesystem::path& path) {
  answer([&] { find<QAction>(action).trigger(); }, QString::fromStdString(path));
}

void User::answer(const std::function<void()>& ask, const QString& text) {
  QTimer typist;
  QObject::connect(&typist, &QTimer::timeout, &typist, [&] {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) return;
    typist.stop();
    dialog->findChild<QLineEdit*>(qobject_cast<QFileDialog*>(dialog) != nullptr ? "fileNameEdit" : nullptr)
        ->setText(text);
    dialog->accept();
  });
  typist.start(20);
  ask();
  activate();
}

void User::activate() {
  window_.activateWindow();
  EXPECT_TRUE(QTest::qWaitForWindowActive(&window_, 60'000));
  settle();
}

void User::quit() {
  QTest::keyClick(window_.windowHandle(), Qt::Key_Q, Qt::ControlModifier);
  waitUntil([this] { return !window_.isVisible(); });
}

void User::mouseDown(QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
  modifiers_ = modifiers;
  mouseTo(at);
  button_ = button;
  QTest::mousePress(window_.windowHandle(), button, modifiers, toWindow(at));
  settle();
}

void User::mouseTo(QPoint at) {
  mouse_ = at;
  QTest::mouseEvent(QTest::MouseMove, window_.windowHandle(), Qt::NoButton, modifiers_, toWindow(at));
  settle();
}

void User::mouseUp() {
  QTest::mouseRelease(window_.windowHandle(), button_, std::exchange(modifiers_, {}), toWindow(mouse_));
  settle();
}

void User::drag(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
  mouseDown(from, button, modifiers);
  mouseTo((from + to) / 2);
  mouseTo(to);
  mouseUp();
}

void User::doubleClick(QPoint at) {
  QTest::mouseDClick(window_.windowHandle(), Qt::LeftButton, {}, toWindow(at));
  settle();
}

void User::scroll(QPoint at, int notches, Qt::KeyboardModifiers modifiers) {
  QWheelEvent wheel(at, workspace().viewport.mapToGlobal(at), {}, {0, 120 * notches}, {}, modifiers,
                    Qt::NoScrollPhase, false);
  QApplication::sendEvent(&workspace().viewport, &wheel);
  settle();
}

QImage User::sees() {
  return workspace().viewport.grabFramebuffer();
}

void User::photograph(const QString& name) {
  const QString folder = qEnvironmentVariable("LUCERNA_SCREENSHOTS");
  if (folder.isEmpty()) return;
  QPixmap picture = window_.grab();
  for (QDialog* dialog : window_.findChildren<QDialog*>()) {
    if (dialog->isVisible())
      QPainter(&picture).drawPixmap(window_.mapFromGlobal(dialog->pos()), dialog->grab());
  }
  EXPECT_TRUE(picture.save(folder + "/" + name + ".png"));
}

void User::waitUntil(const std::function<bool()>& condition) {
  if (!QTest::qWaitFor(condition, 120'000)) throw std::runtime_error("The window never got there");
}

void User::settle() {
  QApplication::processEvents();
  waitUntil([this] { return workspace_->isSettled() && guide_->isIdle(); });
}

QPoint User::toWindow(QPoint inViewport) {
  return workspace().viewport.mapTo(&window_, inViewport);
}

void AtTheWindow::SetUp() {
  OnEachDevice::SetUp();
  if (IsSkipped()) return;
  if (qEnvironmentVariableIsEmpty("DISPLAY")) GTEST_SKIP() << "There is no display";
  application_.emplace(argumentCount_, arguments_.data());
  dressApplication();
  // The display's own pointer must not be over a panel that appears, or Qt takes the test's to have left the
  // view.
  QCursor::setPos(QGuiApplication::primaryScreen()->geometry().bottomRight());
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                     QString::fromStdString(scratch_ / "settings"));
}

std::filesystem::path AtTheWindow::demo(std::uint64_t points) {
  Progress progress;
  makeDemoProject(scratch_ / "Catacomb", points, 1, progress);
  return scratch_ / "Catacomb";
}

}  // namespace lucerna::app::gui
