#include "app/gui/rotation/rotation_panel.h"

#include <QDockWidget>
#include <QGridLayout>
#include <QPushButton>
#include <QSlider>

#include "app/analysis/report.h"
#include "app/gui/icons.h"
#include "app/gui/meshes/mesh_presenter.h"
#include "render/vantage.h"

namespace lucerna::app::gui {

RotationPanel::RotationPanel(Workspace& workspace, Results& results)
    : workspace_(workspace), results_(results) {
  setObjectName("rotations");
  layOut();
  workspace.addPanel(this, tr("Rotation Space"), Qt::BottomDockWidgetArea);
  dock_ = qobject_cast<QDockWidget*>(parentWidget());
  dock_->hide();
  dock_->toggleViewAction()->setEnabled(false);
  connect(dock_->toggleViewAction(), &QAction::toggled, this, [this] { pick(cell_); });
  connect(&results, &Results::changed, this, &RotationPanel::load);
  connect(&results, &Results::presented, this, &RotationPanel::flyToBody);
  connect(&workspace.document, &Document::meshesChanged, this, [this] { pick(cell_); });
  connect(&playing_, &QVariantAnimation::valueChanged, this, [this](const QVariant& steps) {
    if (playing_.state() == QAbstractAnimation::Running) playTo(steps.toDouble());
  });
  connect(&playing_, &QVariantAnimation::stateChanged, this, [this](QAbstractAnimation::State state) {
    play_->setText(state == QAbstractAnimation::Running ? tr("Stop") : tr("Play"));
    play_->setIcon(icon(state == QAbstractAnimation::Running ? "pause" : "play"));
  });
}

void RotationPanel::layOut() {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(6, 2, 8, 4);
  for (SpaceView* view : views_) {
    view->setObjectName(QString("spaceView%1").arg(row->count()));
    view->setToolTip(tr("Click to pose the body. Each free region has its own colour, and red collides."));
    row->addWidget(view, 1);
    connect(view, &SpaceView::picked, this, &RotationPanel::pick);
  }
  row->addLayout(controls(), 2);
}

QLayout* RotationPanel::controls() {
  auto* grid = new QGridLayout;
  grid->setColumnStretch(1, 1);
  for (int axis = 0; axis < 3; ++axis) {
    QSlider* slider = sliders_[axis] = new QSlider(Qt::Horizontal);
    slider->setObjectName(QString("angle%1").arg(axis));
    slider->setAccessibleName(SpaceView::angleName(axis));
    degrees_[axis] = new QLabel;
    degrees_[axis]->setMinimumWidth(fontMetrics().horizontalAdvance("-174.4°"));
    degrees_[axis]->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    grid->addWidget(new QLabel(SpaceView::angleName(axis)), axis, 0);
    grid->addWidget(slider, axis, 1);
    grid->addWidget(degrees_[axis], axis, 2);
    connect(slider, &QSlider::valueChanged, this, [this] {
      if (space_)
        pick(space_->grid.cellAt({sliders_[0]->value(), sliders_[1]->value(), sliders_[2]->value()}));
    });
  }
  auto* buttons = new QHBoxLayout;
  const auto add = [&](const char* name, const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, run);
    buttons->addWidget(button);
    return button;
  };
  add("startHere", tr("Start Here"), [this] { setEnds(cell_, end_); });
  add("endHere", tr("End Here"), [this] { setEnds(start_, cell_); });
  play_ = add("playPath", tr("Play"), [this] { play(); });
  play_->setIcon(icon("play"));
  verdict_->setObjectName("verdict");
  verdict_->setStyleSheet("font-weight: bold");
  for (QLabel* label : {verdict_, ends_}) {
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid->addWidget(label, grid->rowCount(), 0, 1, 3);
  }
  grid->addLayout(buttons, grid->rowCount(), 0, 1, 3);
  return grid;
}

void RotationPanel::load() {
  const std::shared_ptr<const Findings>& open = results_.findings();
  if (open == findings_) return;
  const bool hasVolume = open && !open->result.volumes.empty();
  if (!hasVolume && !findings_) return;
  findings_ = hasVolume ? open : nullptr;
  adopt(nullptr);
  dock_->toggleViewAction()->setEnabled(hasVolume);
  if (!hasVolume) return dock_->hide();
  workspace_.jobs->start(tr("Rotation Space"), [this, findings = findings_](Progress&) -> Jobs::Finish {
    return [this, findings, space = std::make_shared<const Space>(findings->result.volumes)] {
      if (findings == findings_) adopt(space);
    };
  });
}

void RotationPanel::adopt(std::shared_ptr<const Space> space) {
  playing_.stop();
  space_ = std::move(space);
  for (SpaceView* view : views_) view->setSpace(space_);
  setEnabled(space_ != nullptr);
  if (!space_) return MeshPresenter::of(workspace_).showPosed({}, {});
  for (QSlider* slider : sliders_) {
    const QSignalBlocker quiet(slider);
    slider->setRange(0, space_->grid.side - 1);
  }
  cell_ = space_->grid.cellNear(Vector::Zero());
  setEnds(cell_, space_->grid.cellNear({180, 0, 0}));
  for (const plugins::PosedMesh& posed : findings_->result.meshes) {
    if (posed.path.empty()) continue;
    setEnds(posed.path.front(), posed.path.back());
    path_ = posed.path;
  }
  dock_->show();
  pick(start_);
}

void RotationPanel::flyToBody() {
  if (!findings_ || findings_->result.meshes.empty()) return;
  dock_->show();
  const Box body = findings_->result.meshes.front().mesh->box();
  const Vector room = Vector::Constant(body.diagonal().norm() / 3);
  Viewport& viewport = workspace_.viewport;
  viewport.inspect([&](render::SceneView& scene) {
    viewport.setCamera(render::vantage(scene.points(), viewport.camera(),
                                       {body.center() - room, body.center() + room},
                                       viewport.view().size().aspect()));
  });
}

void RotationPanel::pick(std::uint32_t cell) {
  playing_.stop();
  if (!space_) return;
  showCell(cell);
  pose(space_->grid.rotationOf(cell));
}

void RotationPanel::showCell(std::uint32_t cell) {
  cell_ = cell;
  for (SpaceView* view : views_) view->setCell(cell, path_);
  for (int axis = 0; axis < 3; ++axis) {
    const QSignalBlocker quiet(sliders_[axis]);
    sliders_[axis]->setValue(space_->grid.stepsOf(cell)[axis]);
    degrees_[axis]->setText(QString("%L1°").arg(space_->grid.degreesOf(cell)[axis], 0, 'g', 4));
  }
  QString verdict = tr("Collides");
  if (space_->blocked[cell] == 0) {
    verdict = tr("Free, in region %L1").arg(space_->regions.regionOf(cell) + 1);
    if (!space_->clearances.empty())
      verdict += "  ·  " + tr("%1 clear")
                               .arg(QString::fromStdString(analysis::textOf(double{space_->clearances[cell]},
                                                                            plugins::Unit::Metres)));
  }
  verdict_->setText(meshesHaveMoved() ? tr("%1, where the meshes stood then").arg(verdict) : verdict);
}

bool RotationPanel::meshesHaveMoved() const {
  return std::ranges::any_of(findings_->request.shapes, [this](const auto& shape) {
    const auto* then = std::get_if<ProjectMesh>(&shape.second);
    const ProjectMesh* now = then != nullptr ? workspace_.document.notes().meshes.find(then->id) : nullptr;
    return now != nullptr && (now->position != then->position || now->turnDegrees != then->turnDegrees ||
                              now->metresPerUnit != then->metresPerUnit);
  });
}

void RotationPanel::pose(const Eigen::Matrix3d& rotation) {
  if (dock_->isHidden()) return MeshPresenter::of(workspace_).showPosed({}, {});
  const Colour colour = space_->blocked[cell_] != 0 ? Colour{235, 100, 90} : Colour{120, 220, 175};
  std::vector<render::PlacedMesh> shown;
  std::set<Uuid> replaced;
  for (const plugins::PosedMesh& posed : findings_->result.meshes) {
    const ProjectMesh* own =
        posed.replaces ? workspace_.document.notes().meshes.find({*posed.replaces}) : nullptr;
    if (posed.replaces) replaced.insert(*posed.replaces);
    if (posed.pivot) {
      const Eigen::Translation3d pivot(*posed.pivot);
      shown.push_back({posed.mesh, pivot * Transform(rotation) * pivot.inverse(), colour});
    } else if (own == nullptr || own->visible) {
      shown.push_back({posed.mesh, Transform::Identity(), MeshPresenter::plain});
    }
  }
  MeshPresenter::of(workspace_).showPosed(std::move(shown), std::move(replaced));
}

QString RotationPanel::anglesOf(std::uint32_t cell) const {
  const Vector degrees = space_->grid.degreesOf(cell);
  return QString("%1°, %2°, %3°").arg(qRound(degrees[0])).arg(qRound(degrees[1])).arg(qRound(degrees[2]));
}

void RotationPanel::setEnds(std::uint32_t start, std::uint32_t end) {
  start_ = start;
  end_ = end;
  path_.clear();
  const int region = space_->regions.regionOf(start);
  const bool isJoined = region >= 0 && region == space_->regions.regionOf(end);
  ends_->setText((isJoined ? tr("A path from %1 to %2") : tr("No path from %1 to %2"))
                     .arg(anglesOf(start), anglesOf(end)));
  play_->setEnabled(isJoined && start != end);
  pick(cell_);
}

void RotationPanel::play() {
  if (playing_.state() == QAbstractAnimation::Running) return pick(cell_);
  if (path_.empty()) {
    workspace_.jobs->start(
        tr("Path"), [this, space = space_, start = start_, end = end_](Progress& progress) -> Jobs::Finish {
          return [=, this, path = plugins::freePath(space->grid, space->blocked, start, end, progress)] {
            if (space != space_ || start != start_ || end != end_ || path.empty() || !path_.empty()) return;
            path_ = path;
            play();
          };
        });
    return;
  }
  constexpr int millisecondsPerTurn = 6000;
  const auto steps = static_cast<int>(path_.size()) - 1;
  playing_.setStartValue(0.0);
  playing_.setEndValue(static_cast<double>(steps));
  playing_.setDuration(millisecondsPerTurn / space_->grid.side * steps);
  playing_.start();
}

void RotationPanel::playTo(double steps) {
  const auto turnAt = [this](double step) {
    return Eigen::Quaterniond(space_->grid.rotationOf(path_[std::lround(step)]));
  };
  showCell(path_[std::lround(steps)]);
  pose(turnAt(std::floor(steps)).slerp(steps - std::floor(steps), turnAt(std::ceil(steps))).matrix());
}

}  // namespace lucerna::app::gui
