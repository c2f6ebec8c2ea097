#include "app/gui/notes/place_form.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>

#include "app/gui/icons.h"

namespace lucerna::app::gui {

PlaceForm::PlaceForm(Workspace& workspace, BrushTool& brush)
    : workspace_(workspace), repaint_(new QPushButton(icon("sphere"), {})) {
  auto* form = new QFormLayout(this);
  for (int axis = 0; axis < 3; ++axis) {
    auto* box = coordinates_[axis] = new QDoubleSpinBox;
    box->setObjectName("position" + QString::number(axis));
    box->setRange(-1e10, 1e10);
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form->addRow(QChar('x' + axis), box);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, axis](double value) {
      workspace_.banner.attempt([&] {
        workspace_.edits.changeEach(
            workspace_.document.allChosen(),
            [&](Annotation& annotation) { annotation.position[axis] = value; }, tr("Move"));
      });
    });
  }
  form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  auto* move = new QPushButton(icon("move"), tr("Move"));
  move->setToolTip(tr("Drag the label, or click where it should be (M)"));
  repaint_->setObjectName("repaint");
  repaint_->setToolTip(tr("Add to this annotation's region, or erase from it"));
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(move);
  buttons->addWidget(repaint_);
  form->addRow(buttons);

  connect(move, &QPushButton::clicked, workspace.action("move"), &QAction::trigger);
  connect(repaint_, &QPushButton::clicked, this, [this, &brush] {
    brush.setShape(brush.shape().value_or(cuda::BrushShape::Sphere));
    workspace_.viewport.setFocus();
  });
  connect(&workspace.document, &Document::chosenChanged, this, &PlaceForm::showChosen);
  connect(&workspace.document, &Document::editsWanted, this, [this] {
    for (QDoubleSpinBox* box : coordinates_) {
      if (box->hasFocus()) box->interpretText();
    }
  });
}

void PlaceForm::showChosen() {
  const Annotation* chosen = workspace_.document.chosen();
  if (chosen == nullptr) return;
  setEnabled(!workspace_.document.isReadOnly());
  repaint_->setText(chosen->region ? tr("Repaint") : tr("Paint Region"));
  for (int axis = 0; axis < 3; ++axis) {
    const double metresPerUnit = workspace_.document.site().world.metresPerUnit[axis];
    const QSignalBlocker quiet(coordinates_[axis]);
    coordinates_[axis]->setDecimals(
        std::max(0, qRound(std::log10(metresPerUnit)) + 3));  // To the millimetre.
    coordinates_[axis]->setSingleStep(0.01 / metresPerUnit);
    coordinates_[axis]->setValue(chosen->position[axis]);
  }
}

}  // namespace lucerna::app::gui
