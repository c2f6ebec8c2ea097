#include "app/gui/meshes/mesh_panel.h"

#include <QLineEdit>
#include <QPushButton>

namespace lucerna::app::gui {

MeshPanel::MeshPanel(Workspace& workspace) : workspace_(workspace), name_(new QLineEdit) {
  name_->setObjectName("meshName");
  name_->setAccessibleName(tr("Name"));
  scale_->setObjectName("meshScale");
  scale_->setDecimals(5);
  scale_->setRange(1e-5, 1e4);
  scale_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
  scale_->setKeyboardTracking(false);
  auto* put = new QPushButton(tr("Place by Clicking"));
  put->setObjectName("placeMesh");

  auto* form = new QFormLayout(this);
  form->setRowWrapPolicy(QFormLayout::WrapAllRows);
  form->addRow(name_);
  form->addRow(facts_);
  position_ = {*form, tr("Its middle: x, y, z"), "meshPosition", 1e10, 3, [this] {
                 change(tr("Move Mesh"), [this](ProjectMesh& mesh) { mesh.position = position_.values(); });
               }};
  turnDegrees_ = {*form, tr("Turn about x, y, z (°)"), "meshTurn", 360, 2, [this] {
                    change(tr("Turn Mesh"),
                           [this](ProjectMesh& mesh) { mesh.turnDegrees = turnDegrees_.values(); });
                  }};
  form->addRow(tr("Metres for each of its units"), scale_);
  form->addRow(put);

  connect(name_, &QLineEdit::editingFinished, this, [this] {
    change(tr("Rename"), [this](ProjectMesh& mesh) { mesh.name = name_->text().trimmed().toStdString(); });
  });
  connect(scale_, &QDoubleSpinBox::valueChanged, this, [this](double scale) {
    change(tr("Scale Mesh"), [scale](ProjectMesh& mesh) { mesh.metresPerUnit = scale; });
  });
  connect(put, &QPushButton::clicked, this, [this] {
    picker_.start(tr("Click where the mesh should stand  ·  Esc ends"),
                  [this](const render::Pick& pick) { standOn(pick.position); });
  });
  connect(workspace.action("rename"), &QAction::triggered, this, [this] {
    if (!isHidden()) Workspace::reveal(*name_);
  });
  connect(&workspace.document, &Document::chosenChanged, this, &MeshPanel::showChosen);
  connect(&MeshPresenter::of(workspace), &MeshPresenter::loaded, this, &MeshPanel::showChosen);
  hide();
}

void MeshPanel::showChosen() {
  const ProjectMesh* mesh = workspace_.document.chosenMesh();
  setVisible(mesh != nullptr);
  if (mesh == nullptr) return picker_.stop();
  setEnabled(!workspace_.document.isReadOnly());
  name_->setText(QString::fromStdString(mesh->name));
  const auto triangles = MeshPresenter::of(workspace_).trianglesOf(*mesh);
  const Vector size = MeshPresenter::of(workspace_).boundsOf(*mesh).sizes();
  facts_->setText(triangles ? tr("%L1 triangles\n%L2 × %L3 × %L4 m")
                                  .arg(triangles->triangles.size())
                                  .arg(size.x(), 0, 'g', 3)
                                  .arg(size.y(), 0, 'g', 3)
                                  .arg(size.z(), 0, 'g', 3)
                            : QString());
  for (int axis = 0; axis < 3; ++axis) {
    const double metresPerUnit = workspace_.document.site().world.metresPerUnit[axis];
    const QSignalBlocker quiet(position_.boxes[axis]);
    position_.boxes[axis]->setDecimals(std::max(0, qRound(std::log10(metresPerUnit)) + 3));
    position_.boxes[axis]->setSingleStep(0.05 / metresPerUnit);
  }
  position_.show(mesh->position);
  turnDegrees_.show(mesh->turnDegrees);
  const QSignalBlocker quiet(scale_);
  scale_->setValue(mesh->metresPerUnit);
}

void MeshPanel::change(const QString& action, const std::function<void(ProjectMesh&)>& edit) {
  const ProjectMesh* before = workspace_.document.chosenMesh();
  if (before == nullptr) return;
  ProjectMesh after = *before;
  edit(after);
  workspace_.banner.attempt([&] { workspace_.edits.apply({.meshes = {{*before, after}}}, action); });
}

void MeshPanel::standOn(const Vector& place) {
  change(tr("Move Mesh"), [&](ProjectMesh& mesh) {
    const double height = std::max(0.0, MeshPresenter::of(workspace_).boundsOf(mesh).sizes().z());
    mesh.position = workspace_.document.site().world.toWorld(place + Vector::UnitZ() * height / 2);
  });
}

}  // namespace lucerna::app::gui
