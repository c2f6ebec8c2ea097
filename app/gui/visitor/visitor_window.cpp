#include "app/gui/visitor/visitor_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QGridLayout>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>

#include "app/gui/guide/signposts.h"
#include "app/gui/languages.h"
#include "app/gui/visitor/controls.h"
#include "app/gui/visitor/exhibit.h"
#include "app/gui/visitor/lobby.h"
#include "app/gui/visitor/look.h"
#include "app/gui/visitor/story.h"
#include "app/kept_projects.h"

namespace lucerna::app::gui {

using PlayerState = TourPlayer::State;

VisitorWindow::VisitorWindow(const render::RenderOptions& rendering, VisitorOptions options, QWidget* parent)
    : QMainWindow(parent, Qt::Window), options_(options), workspace_(*this, rendering) {
  for (QWidget* bar : std::initializer_list<QWidget*>{menuBar(), statusBar(), &workspace_.toolBar})
    bar->hide();
  setContextMenuPolicy(Qt::NoContextMenu);
  resize(screen()->size());
  QApplication::instance()->installEventFilter(this);
  idle_.setInterval(options.idleTime);
  connect(&idle_, &QTimer::timeout, this, &VisitorWindow::reset);
  connect(&player_, &TourPlayer::changed, &idle_, qOverload<>(&QTimer::start));
  connect(&workspace_.document, &Document::opened, this, [this] {
    player_.end();
    setComfort({});
  });
}

VisitorWindow::~VisitorWindow() {
  delete exhibit_;
  for (QObject* child : findChildren<QObject*>()) child->blockSignals(true);
  if (comfort_.language != QLocale::AnyLanguage) speak(QLocale::system());
}

void VisitorWindow::open(std::vector<std::filesystem::path> paths) {
  workspace_.jobs->start({}, [this, paths = std::move(paths)](Progress& progress) {
    const auto project = std::make_shared<db::Project>(
        db::Project::isFolder(paths.front()) ? db::Project::open(paths.front())
                                             : keptProjectFor(paths, progress, [](const PreparedScan&) {}));
    const auto contents =
        std::make_shared<Document::Contents>(Document::Contents::of(*project, Audience::Visitors));
    contents->site.requireOpen();
    return Jobs::Finish(
        [this, project, contents] { workspace_.document.open(std::move(*project), std::move(*contents)); });
  });
}

bool VisitorWindow::isSettled() const {
  return workspace_.isSettled() && guide_.isIdle();
}

bool VisitorWindow::eventFilter(QObject* watched, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type != QEvent::MouseButtonPress && type != QEvent::KeyPress && type != QEvent::Wheel &&
      type != QEvent::TouchBegin && type != QEvent::MouseMove)
    return false;
  if (idle_.isActive()) idle_.start();
  if (watched != &workspace_.viewport || type == QEvent::MouseMove || type == QEvent::TouchBegin)
    return false;
  const int key = type == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : Qt::Key_Up;
  if (key == Qt::Key_Tab || key == Qt::Key_Backtab || key == Qt::Key_Shift) return false;
  if (player_.state() == PlayerState::Off) return true;

  player_.wander();  // Whoever takes hold of the view leaves the tour.
  if (type == QEvent::MouseButtonPress && !guide_.isOn()) {
    for (const AnnotationId id :
         workspace_.viewport.labelsWithin({static_cast<QMouseEvent*>(event)->pos(), QSize(1, 1)}) |
             std::views::take(1))
      workspace_.document.choose(id);
  }
  return false;
}

// The program itself may close it, as on a signal, and so may the curator her preview.
void VisitorWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(options_.isPreview || !event->spontaneous() || !workspace_.document.isOpen());
}

void VisitorWindow::setComfort(const Comfort& comfort, const char* focus) {
  if (std::exchange(comfort_, comfort).language != comfort.language)
    speak(comfort.language == QLocale::AnyLanguage ? QLocale::system() : QLocale(comfort.language));
  const double scale = comfort.largeText ? 1.35 : 1;
  const int em = qRound(scale * std::max(15.0, std::min(width() / 88.0, height() / 48.0)));
  pages_.clear();
  setStyleSheet(visitorStyleSheet(em));
  guide_.walker().reducesMotion = comfort.lessMotion;
  workspace_.viewport.change([em](render::SceneView& scene) { scene.labels().scale = em / 14.0; });

  auto* lobby = new Lobby(workspace_, guide_, player_, comfortButtons());
  auto* signs = new Signposts(workspace_, guide_);
  auto* story = new Story(workspace_, guide_, player_);
  pages_.emplace_back(lobby);
  pages_.emplace_back(signs);
  story->setFixedWidth(22 * em);
  addDock(story, Qt::RightDockWidgetArea);
  addDock(new Controls(workspace_, player_), Qt::BottomDockWidgetArea);
  // The lobby fills the view, and the overlay's margins too.
  lobby->setParent(&workspace_.viewport);
  connect(&workspace_.viewport, &Viewport::resized, lobby,
          [this, lobby] { lobby->setGeometry(workspace_.viewport.rect()); });
  lobby->setGeometry(workspace_.viewport.rect());
  connect(story, &Story::attachmentChosen, this, &VisitorWindow::showExhibit);

  const auto follow = [this, lobby, signs] {
    const bool isOff = player_.state() == PlayerState::Off;
    for (QDockWidget* dock : findChildren<QDockWidget*>()) dock->setVisible(!isOff);
    lobby->setVisible(isOff);
    signs->setWanted(player_.state() == PlayerState::Wandering);
    workspace_.viewport.setFocusPolicy(isOff ? Qt::NoFocus : Qt::StrongFocus);
  };
  // Before the pages hear of it, so that they can take the keyboard.
  connect(&player_, &TourPlayer::aboutToChange, lobby, follow);
  follow();
  workspace_.banner.raise();
  if (focus != nullptr) findChild<QWidget*>(focus)->setFocus();
  idle_.start();
}

QWidget* VisitorWindow::comfortButtons() {
  auto* bar = new QWidget;
  auto* row = new QHBoxLayout(bar);
  const auto add = [&](const char* name, const QString& text, std::optional<bool> isOn, Comfort then) {
    // Later, since it deletes this button.
    QPushButton* button = visitorButton(name, text, nullptr, [this, name, then] {
      QMetaObject::invokeMethod(this, [this, name, then] { setComfort(then, name); }, Qt::QueuedConnection);
    });
    button->setCheckable(isOn.has_value());
    button->setChecked(isOn.value_or(false));
    row->addWidget(button);
  };
  const auto [large, calm, language] = comfort_;
  add("largeText", tr("Large text"), large, {!large, calm, language});
  add("lessMotion", tr("Less motion"), calm, {large, !calm, language});
  const QLocale other = nextLanguage();
  add("language", nameOfLanguage(other), {}, {large, calm, other.language()});
  return bar;
}

void VisitorWindow::addDock(QWidget* page, Qt::DockWidgetArea side) {
  auto* dock = new QDockWidget;
  dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
  dock->setTitleBarWidget(new QWidget);
  (new QHBoxLayout(dock->titleBarWidget()))->setContentsMargins({});
  dock->setWidget(page);
  page->setSizePolicy(page->sizePolicy().horizontalPolicy(),
                      side == Qt::BottomDockWidgetArea ? QSizePolicy::Fixed : QSizePolicy::Ignored);
  addDockWidget(side, dock);
  pages_.emplace_back(dock);
}

void VisitorWindow::showExhibit(const annotations::Attachment& attachment) {
  const bool wasPaused = player_.isPaused();
  const QPointer<QWidget> focused = focusWidget();
  player_.setPaused(true);
  const auto cover = [this](bool covered) {
    workspace_.viewport.setEnabled(!covered);
    for (const auto& page : pages_) page->setEnabled(!covered);
  };
  cover(true);
  exhibit_ = new Exhibit(*this, workspace_.document.media().blobs(), attachment);
  connect(exhibit_, &QObject::destroyed, &player_, [this, cover, wasPaused, focused] {
    cover(false);
    player_.setPaused(wasPaused);
    if (focused) focused->setFocus();
  });
}

void VisitorWindow::reset() {
  if (player_.isPlaying()) return;
  delete exhibit_;
  if (player_.state() != PlayerState::Off) player_.end();
  if (comfort_ != Comfort()) setComfort({});
}

}  // namespace lucerna::app::gui
