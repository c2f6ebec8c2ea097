#include "app/gui/measuring/measure_tool.h"

#include <QActionGroup>
#include <QKeyEvent>

#include "annotations/measured_points.h"
#include "app/author.h"

namespace lucerna::app::gui {

MeasureTool::MeasureTool(Workspace& workspace, QMenu& menu, MeasureOverlay& overlay)
    : QObject(&overlay),
      workspace_(workspace),
      overlay_(overlay),
      picker_(workspace),
      kinds_(new QActionGroup(this)) {
  kinds_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
  const auto addKind = [&](Measure measure, const char* name, const QString& text, const QKeySequence& keys) {
    QAction* action = workspace.addAction(menu, name, text, keys, [this, measure] { start(measure); });
    action->setCheckable(true);
    action->setData(static_cast<int>(measure));
    workspace.needsProject(kinds_->addAction(action));
  };
  addKind(Measure::Point, "measurePoint", tr("&Coordinates"), {});
  addKind(Measure::Distance, "measureDistance", tr("&Distance"), Qt::Key_I);
  addKind(Measure::Height, "measureHeight", tr("&Height Difference"), Qt::SHIFT | Qt::Key_I);
  addKind(Measure::Angle, "measureAngle", tr("A&ngle"), {});
  addKind(Measure::Area, "measureArea", tr("&Area"), {});
  workspace.toolBar.addAction(workspace.action("measureDistance"));
  connect(&picker_, &PointPicker::stopped, this, [this] {
    workspace_.viewport.removeEventFilter(this);
    aims_.clear();
    showDraft();
    for (QAction* action : kinds_->actions()) action->setChecked(false);
  });
}

QString MeasureTool::nounOf(Measure measure) {
  return std::array{tr("Point"), tr("Distance"), tr("Height"), tr("Angle"), tr("Area")}.at(
      static_cast<std::size_t>(measure));
}

void MeasureTool::start(Measure measure) {
  const bool wasInHand = picker_.isPicking() && measure_ == measure;
  picker_.stop();
  if (wasInHand) return;
  measure_ = measure;
  const std::array hints{tr("Click a point"),
                         tr("Click along the line  ·  Enter or a double click completes it"),
                         tr("Click from, and then to"), tr("Click an arm, the corner, and the other arm"),
                         tr("Click around the area  ·  Enter or a double click completes it")};
  picker_.start(hints.at(static_cast<std::size_t>(measure)) + tr("  ·  Esc ends"),
                [this](const render::Pick& pick) { add(pick); });
  kinds_->actions().at(static_cast<int>(measure))->setChecked(true);
  workspace_.viewport.installEventFilter(this);
  workspace_.viewport.setFocus();
}

bool MeasureTool::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress)
    return takeKey(*static_cast<QKeyEvent*>(event));
  const auto* mouse = dynamic_cast<QMouseEvent*>(event);
  if (mouse == nullptr) return false;
  mouse_ = mouse->position();
  if (event->type() == QEvent::MouseButtonDblClick && mouse->button() == Qt::LeftButton) {
    finish();
    return true;
  }
  if (event->type() == QEvent::MouseMove && mouse->buttons() == Qt::NoButton && !aims_.empty()) {
    const auto picked = workspace_.viewport.pick(mouse_);
    showDraft(picked ? std::optional(picked->position) : std::nullopt);
  }
  return false;
}

bool MeasureTool::takeKey(QKeyEvent& event) {
  const bool completes = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
  const bool takesBack = event.key() == Qt::Key_Backspace || event.matches(QKeySequence::Undo);
  if (aims_.empty() || (!completes && !takesBack)) return false;
  event.accept();
  if (event.type() != QEvent::KeyPress) return true;
  completes ? finish() : aims_.pop_back();
  showDraft();
  return true;
}

void MeasureTool::add(const render::Pick& pick) {
  if (!aims_.empty() && aims_.back().shown == pick.position) return;
  const cloud::View view = workspace_.viewport.view();
  const double depth = view.project(pick.position).z();
  const cloud::Pixel pixel = workspace_.viewport.toPixel(mouse_);
  aims_.push_back({workspace_.document.site().find(pick.scan)->placed, pick.position,
                   Eigen::ParametrizedLine<double, 3>::Through(view.unproject(pixel, depth),
                                                               view.unproject(pixel, 2 * depth)),
                   view.pixelMetres(depth), view.kept()});
  if (aims_.size() == mostPointsOf(measure_)) finish();
  showDraft();
}

void MeasureTool::showDraft(const std::optional<Vector>& next) {
  if (aims_.empty()) return overlay_.setDraft({});
  const World& world = workspace_.document.site().world;
  Measurement draft{.measure = measure_};
  draft.points.reserve(aims_.size() + 1);
  for (const Aim& aim : aims_) draft.points.push_back(world.toWorld(aim.shown));
  if (next) draft.points.push_back(world.toWorld(*next));
  overlay_.setDraft(std::move(draft));
}

void MeasureTool::finish() {
  if (aims_.size() < fewestPointsOf(measure_)) return;
  const Annotation* chosen = workspace_.document.chosen();
  const Measurement blank{.measure = measure_,
                          .annotation = chosen != nullptr ? std::optional(chosen->id) : std::nullopt,
                          .created = stampNow()};
  workspace_.startOnBlobs(
      nounOf(measure_),
      [this, blank, aims = std::exchange(aims_, {}), world = workspace_.document.site().world](
          annotations::Blobs&, Progress&) -> Jobs::Finish {
        Measurement taken = blank;
        taken.points.reserve(aims.size());
        for (const Aim& aim : aims) taken.points.push_back(world.toWorld(snapped(aim)));
        return [this, taken, world]() mutable {
          Document& document = workspace_.document;
          auto all = document.notes().measurements.all();
          for (auto number = std::ranges::count(all, taken.measure, &Measurement::measure) + 1;
               taken.name.empty() || std::ranges::count(all, taken.name, &Measurement::name) > 0; ++number) {
            taken.name = QString("%1 %2").arg(nounOf(taken.measure)).arg(number).toStdString();
          }
          // Those who may only look can measure too, until they close the project.
          const Changes changes{.measurements = {{{}, taken}}};
          document.isReadOnly() ? workspace_.edits.applyAsGiven(changes, tr("Measure"))
                                : workspace_.edits.apply(changes, tr("Measure"));
          workspace_.banner.inform(QString::fromStdString(taken.name + ": " + summaryOf(taken, world)));
        };
      });
  showDraft();
}

}  // namespace lucerna::app::gui
