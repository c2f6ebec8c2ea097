#include "app/gui/guide/tour_panel.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QToolButton>

#include "app/gui/icons.h"
#include "app/gui/paths.h"
#include "app/gui/title_edit.h"
#include "app/gui/viewing/view_state.h"

namespace lucerna::app::gui {

TourPanel::TourPanel(Workspace& workspace, Guide& guide)
    : workspace_(workspace),
      guide_(guide),
      tours_(new QComboBox),
      details_(new QWidget),
      picture_(new QToolButton),
      title_(newTitleEdit()),
      summary_(new QLabel),
      stops_(new QListWidget),
      stopTitle_(newTitleEdit()),
      stopText_(new QPlainTextEdit),
      stopView_(new QComboBox),
      actions_(new QMenu(this)) {
  layOut();
  pause_.setSingleShot(true);
  pause_.setInterval(std::chrono::milliseconds(800));
  connect(&pause_, &QTimer::timeout, this, &TourPanel::commit);
  connect(&workspace.document, &Document::editsWanted, this, &TourPanel::commit);
  for (QLineEdit* line : {title_, stopTitle_})
    connect(line, &QLineEdit::textEdited, &pause_, qOverload<>(&QTimer::start));
  connect(stopText_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));

  connect(tours_, &QComboBox::activated, this, [this] {
    const QString id = tours_->currentData().toString();
    commit();
    tour_ = annotations::TourId::parse(id.toStdString());
    listTours();
  });
  connect(stopView_, &QComboBox::activated, this, [this] {
    const QString id = stopView_->currentData().toString();
    changeStop(tr("Stop's View"), [&](Tour&, auto stop) {
      stop->view.reset();
      const NamedView* view =
          id.isEmpty() ? nullptr
                       : workspace_.document.notes().views.find(annotations::ViewId::parse(id.toStdString()));
      if (view != nullptr) useView(*stop, *view, workspace_.document.site().world);
    });
    visitStop(stops_->currentRow());
  });
  connect(&workspace.document, &Document::viewsChanged, this, &TourPanel::showStop);
  // Later, since it lists the stops again under the view that is calling.
  connect(stops_, &QListWidget::currentRowChanged, this, &TourPanel::visitStop, Qt::QueuedConnection);
  connect(
      stops_, &QListWidget::clicked, this, [this] { visitStop(stops_->currentRow()); }, Qt::QueuedConnection);
  stops_->installEventFilter(this);
  connect(&workspace.document, &Document::annotationsChanged, this, &TourPanel::showTour);
  connect(&workspace.document, &Document::toursChanged, this, &TourPanel::listTours);
  connect(&guide.wayfinder(), &Wayfinder::guidanceChanged, this, &TourPanel::showTour);
  connect(&workspace.document.media(), &Media::loaded, this, [this](const ContentHash& hash) {
    if (hash == shown_.picture) showTour();
  });
  listTours();
}

// Or Delete would take the stop's annotation, which is what the document has chosen.
bool TourPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
  const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
  if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete)) return false;
  event->accept();
  if (event->type() == QEvent::KeyPress) workspace_.action("deleteStop")->trigger();
  return true;
}

void TourPanel::visitStop(int row) {
  if (row < 0 || row >= std::ssize(shown_.stops)) return;
  const Stop stop = shown_.stops[row];
  commit();
  stop_ = stop.id;
  showTour();
  const World& world = workspace_.document.site().world;
  const NamedView* view = stop.view ? workspace_.document.notes().views.find(*stop.view) : nullptr;
  guide_.walker().cutTo(view != nullptr ? cameraOf(*view, world) : cameraOf(stop, world));
  if (view != nullptr) stage(NamedView(*view), workspace_);
  workspace_.document.choose(stop.annotation ? Document::Choice(*stop.annotation) : Document::Choice());
}

void TourPanel::layOut() {
  setObjectName("tourPanel");
  const auto name = [](QWidget* widget, const char* forTests, const QString& forPeople) {
    widget->setObjectName(forTests);
    widget->setAccessibleName(forPeople);
    widget->setProperty("placeholderText", forPeople);
  };
  name(tours_, "tours", tr("No tours yet"));
  name(title_, "tourTitle", tr("The tour's title"));
  name(stops_, "stops", tr("Stops"));
  name(stopTitle_, "stopTitle", tr("The stop's title"));
  name(stopText_, "stopText", tr("What visitors read here, if not the annotation's text"));
  name(stopView_, "stopView", tr("The stop's named view"));
  for (QComboBox* box : {tours_, stopView_}) box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  stopText_->setTabChangesFocus(true);
  summary_->setObjectName("tourSummary");
  summary_->setWordWrap(true);
  picture_->setIconSize({72, 48});
  picture_->setToolTip(tr("The tour's picture"));
  picture_->setPopupMode(QToolButton::InstantPopup);
  picture_->setMenu(new QMenu(picture_));
  workspace_.addAction(*picture_->menu(), "pictureOfView", tr("Use This View"), {},
                       [this] { takeTourPicture(workspace_, tour_); });
  workspace_.addAction(*picture_->menu(), "pictureOfFile", tr("Choose a File…"), {}, [this] {
    const QString file = QFileDialog::getOpenFileName(this, tr("The tour's picture"));
    if (!file.isEmpty()) takeTourPicture(workspace_, tour_, toPath(file));
  });

  auto* grid = new QGridLayout(details_);
  grid->setContentsMargins({});
  grid->addWidget(picture_, 0, 0, 2, 1);
  grid->addWidget(title_, 0, 1);
  grid->addWidget(summary_, 1, 1);
  for (QWidget* row :
       std::initializer_list<QWidget*>{stopActions(), stops_, stopTitle_, stopView_, stopText_})
    grid->addWidget(row, grid->rowCount(), 0, 1, 2);
  auto* heading = new QHBoxLayout;
  heading->addWidget(tours_, 1);
  heading->addWidget(tourActions());
  auto* column = new QVBoxLayout(this);
  column->addLayout(heading);
  column->addWidget(details_, 1);
  column->addStretch();
}

QToolBar* TourPanel::tourActions() {
  auto* bar = new QToolBar;
  bar->setIconSize({18, 18});
  bar->addAction(workspace_.addAction(*actions_, "newTour", tr("New Tour"), {}, [this] {
    commit();
    const Tour added{.title = tr("Tour %1").arg(tours_->count() + 1).toStdString()};
    tour_ = added.id;
    workspace_.edits.apply({.tours = {{{}, added}}}, tr("New Tour"));
    Workspace::reveal(*title_);
    title_->selectAll();
  }));
  bar->addAction(workspace_.addAction(*actions_, "deleteTour", tr("Delete the Tour"), {}, [this] {
    commit();
    if (tour() != nullptr) workspace_.edits.apply({.tours = {{*tour(), {}}}}, tr("Delete Tour"));
  }));
  bar->actions().back()->setIcon(icon("delete"));
  for (QAction* action : bar->actions()) workspace_.needsWriting(action);
  return bar;
}

QToolBar* TourPanel::stopActions() {
  auto* bar = new QToolBar;
  bar->setIconSize({18, 18});
  const auto add = [&](const char* name, const QString& text, std::function<void()> run) {
    bar->addAction(workspace_.addAction(*actions_, name, text, {}, std::move(run)));
    workspace_.needsWriting(bar->actions().back());
  };
  add("addStop", tr("Add a Stop with This View and the Chosen Annotation"), [this] { addStop(); });
  add("retakeStop", tr("Give the Stop This View"),
      [this] { changeStop(tr("Stop's View"), [this](Tour&, auto stop) { takeView(*stop, workspace_); }); });
  add("earlier", tr("Earlier"), [this] { moveStop(-1); });
  add("later", tr("Later"), [this] { moveStop(1); });
  add("shortestOrder", tr("Order for the Shortest Walk"), [this] {
    commit();
    if (tour() != nullptr) orderStops(workspace_, guide_.guidance(), *tour());
  });
  add("deleteStop", tr("Delete the Stop"),
      [this] { changeStop(tr("Delete Stop"), [](Tour& one, auto stop) { one.stops.erase(stop); }); });
  bar->actions().back()->setIcon(icon("delete"));
  return bar;
}

void TourPanel::listTours() {
  tours_->clear();
  for (const Tour& one : workspace_.document.notes().tours.all()) {
    if (tour() == nullptr) tour_ = one.id;
    tours_->addItem(QString::fromStdString(one.title).simplified(), QString::fromStdString(one.id.text()));
    if (one.id == tour_) tours_->setCurrentIndex(tours_->count() - 1);
  }
  showTour();
}

void TourPanel::showTour() {
  if (title_->isModified() || stopTitle_->isModified() || stopText_->document()->isModified()) return;
  details_->setVisible(tour() != nullptr);
  if (tour() == nullptr) return;
  Document& document = workspace_.document;
  shown_ = *tour();
  if (title_->text().trimmed().toStdString() != shown_.title)
    title_->setText(QString::fromStdString(shown_.title));
  title_->setReadOnly(document.isReadOnly());
  picture_->setEnabled(!document.isReadOnly());
  const QImage picture = shown_.picture ? document.media().billboard(*shown_.picture) : QImage();
  picture_->setIcon(picture.isNull() ? icon("lucerna") : QIcon(QPixmap::fromImage(picture)));

  const QSignalBlocker quiet(stops_);
  stops_->clear();
  int lost = 0;
  for (const Stop& stop : shown_.stops) {
    auto* row =
        new QListWidgetItem(QString("%1. ").arg(stops_->count() + 1) + titleOf(stop, document), stops_);
    if (stop.id == stop_) stops_->setCurrentItem(row);
    if (isBlankForVisitors(stop, document)) {
      row->setIcon(icon("warning"));
      row->setToolTip(tr("Its annotation is deleted or a draft, so visitors skip it."));
    }
    if (!isOutOfReach(stop, guide_.guidance(), document.site().world)) continue;
    ++lost;
    row->setIcon(icon("warning"));
    row->setToolTip(tr("The graph does not lead here, so visitors get here with a cut."));
  }
  summary_->setText(tr("Stops: %1").arg(shown_.stops.size()) +
                    (lost > 0 ? tr(", out of reach: %1").arg(lost) : QString()));
  showStop();
}

void TourPanel::showStop() {
  const auto found = std::ranges::find(shown_.stops, stop_, &Stop::id);
  const bool isThere = found != shown_.stops.end();
  const QString title = isThere ? QString::fromStdString(found->title) : QString();
  const QString text = isThere ? QString::fromStdString(found->text) : QString();
  if (stopTitle_->text().trimmed() != title) stopTitle_->setText(title);
  if (stopText_->toPlainText() != text) stopText_->setPlainText(text);
  stopView_->clear();
  stopView_->addItem(tr("Its own view"));
  for (const NamedView& view : workspace_.document.notes().views.all()) {
    stopView_->addItem(QString::fromStdString(view.name).simplified(),
                       QString::fromStdString(view.id.text()));
    if (isThere && found->view == view.id) stopView_->setCurrentIndex(stopView_->count() - 1);
  }
  stopView_->setCurrentIndex(std::max(stopView_->currentIndex(), 0));
  stopView_->setVisible(stopView_->count() > 1);
  for (QWidget* editor : std::initializer_list<QWidget*>{stopTitle_, stopView_, stopText_})
    editor->setEnabled(isThere && !workspace_.document.isReadOnly());
}

void TourPanel::commit() {
  Tour typed = shown_;
  const auto stop = std::ranges::find(typed.stops, stop_, &Stop::id);
  if (title_->isModified() && !title_->text().trimmed().isEmpty())
    typed.title = title_->text().trimmed().toStdString();
  if (stop != typed.stops.end() && stopTitle_->isModified())
    stop->title = stopTitle_->text().trimmed().toStdString();
  if (stop != typed.stops.end() && stopText_->document()->isModified())
    stop->text = stopText_->toPlainText().toStdString();
  title_->setModified(false);
  stopTitle_->setModified(false);
  stopText_->document()->setModified(false);
  if (typed == shown_) return;
  workspace_.banner.attempt([&] { workspace_.edits.apply({.tours = {{shown_, typed}}}, tr("Typing")); });
}

void TourPanel::addStop() {
  Stop added;
  takeView(added, workspace_);
  if (!added.annotation) added.title = tr("Stop %1").arg(shown_.stops.size() + 1).toStdString();
  changeTour(workspace_, tour_, tr("Add Stop"), [&](Tour& one) {
    const auto current = std::ranges::find(one.stops, std::exchange(stop_, added.id), &Stop::id);
    one.stops.insert(current == one.stops.end() ? current : current + 1, added);
  });
  if (tour() != nullptr && !tour()->picture) takeTourPicture(workspace_, tour_);
}

void TourPanel::moveStop(int by) {
  changeStop(tr("Move Stop"), [by](Tour& one, auto stop) {
    const auto place = stop - one.stops.begin() + by;
    if (place >= 0 && place < std::ssize(one.stops)) std::iter_swap(stop, stop + by);
  });
}

void TourPanel::changeStop(const QString& action,
                           const std::function<void(Tour&, std::vector<Stop>::iterator)>& change) {
  changeTour(workspace_, tour_, action, [&](Tour& one) {
    if (const auto stop = std::ranges::find(one.stops, stop_, &Stop::id); stop != one.stops.end())
      change(one, stop);
  });
}

}  // namespace lucerna::app::gui
