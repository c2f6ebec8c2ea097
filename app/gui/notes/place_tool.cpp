#include "app/gui/notes/place_tool.h"

#include <QApplication>
#include <QMouseEvent>

#include "app/annotate.h"

namespace lucerna::app::gui {

PlaceTool::PlaceTool(Workspace& workspace, LabelPresenter& labels)
    : workspace_(workspace),
      labels_(labels),
      handles_(new Manipulator(workspace.viewport)),
      add_(workspace.addAction(workspace.notesMenu, "addNote", tr("&Add Note"), Qt::Key_T,
                               [this] { setMode(mode_ == Mode::Adding ? Mode::Away : Mode::Adding); })),
      move_(workspace.addAction(workspace.notesMenu, "move", tr("&Move"), Qt::Key_M,
                                [this] { setMode(mode_ == Mode::Moving ? Mode::Away : Mode::Moving); })) {
  add_->setCheckable(true);
  move_->setCheckable(true);
  workspace.needsWriting(add_);
  workspace.needsChoice(move_, [&document = workspace.document] {
    return document.chosen() != nullptr && !document.isReadOnly();
  });
  workspace.viewport.installEventFilter(this);
  connect(&workspace.document, &Document::chosenChanged, this, &PlaceTool::followChosen);
}

void PlaceTool::setMode(Mode mode) {
  if (handles_->isGrabbed()) {
    handles_->drop();
    if (const Annotation* stored = workspace_.document.find(grabbed_.id)) labels_.preview(*stored);
  }
  mode_ = mode;
  add_->setChecked(mode == Mode::Adding);
  move_->setChecked(mode == Mode::Moving);
  if (mode == Mode::Away) {
    workspace_.hand.release(*this);
  } else {
    const QString hint = mode == Mode::Adding ? tr("Click on the scan to put a note there")
                                              : tr("Drag a handle, or click on the scan  ·  Esc ends");
    workspace_.hand.take(*this, hint, [this] { setMode(Mode::Away); });
    workspace_.viewport.setFocus();
  }
  followChosen();
}

void PlaceTool::followChosen() {
  const Annotation* chosen = workspace_.document.chosen();
  if (mode_ != Mode::Moving) {
    handles_->setPlace({});
  } else if (chosen == nullptr) {
    setMode(Mode::Away);
  } else if (!handles_->isGrabbed()) {
    handles_->setPlace(workspace_.document.site().world.toScene(chosen->position));
  }
}

bool PlaceTool::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride && handles_->isGrabbed()) event->accept();
  const auto* mouse = mode_ != Mode::Away ? dynamic_cast<QMouseEvent*>(event) : nullptr;
  if (mouse == nullptr) return false;
  const QPointF at = mouse->position();
  if (event->type() == QEvent::MouseMove) {
    if (!handles_->isGrabbed()) return false;
    Annotation moved = grabbed_;
    moved.position = workspace_.document.site().world.toWorld(handles_->dragTo(at));
    labels_.preview(moved);
    return true;
  }
  if (mouse->button() != Qt::LeftButton) return false;
  if (event->type() != QEvent::MouseButtonRelease) {
    pressedAt_ = at;
    if (handles_->grab(at)) grabbed_ = *workspace_.document.chosen();
    return handles_->isGrabbed() || event->type() == QEvent::MouseButtonDblClick;
  }
  const std::optional<QPointF> from = std::exchange(pressedAt_, {});
  const bool stayed = from && (at - *from).manhattanLength() < QApplication::startDragDistance();
  workspace_.banner.attempt([&] {
    if (handles_->isGrabbed()) return endDrag(at);
    if (stayed) click(at);
  });
  return true;
}

void PlaceTool::click(QPointF at) {
  const auto picked = workspace_.viewport.pick(at);
  if (!picked) return;
  Document& document = workspace_.document;
  if (mode_ == Mode::Moving) return moveTo(*document.chosen(), picked->position);

  Annotation note = nextAnnotation(document.notes().annotations.all(), tr("Note").toStdString());
  note.position = document.site().world.toWorld(picked->position);
  if (const Group* group = document.chosenGroup()) note.group = group->id;
  setMode(Mode::Away);
  document.choose(note.id);
  workspace_.edits.change({}, note, tr("Add Note"));
  workspace_.action("rename")->trigger();
}

void PlaceTool::endDrag(QPointF at) {
  const Vector place = handles_->dragTo(at);
  handles_->drop();
  moveTo(grabbed_, place);
}

void PlaceTool::moveTo(const Annotation& before, const Vector& place) {
  Annotation moved = before;
  moved.position = workspace_.document.site().world.toWorld(place);
  workspace_.edits.change(before, moved, tr("Move"));
}

}  // namespace lucerna::app::gui
