#include "app/gui/scan_panel.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include "app/gui/scan_facts.h"
#include "core/turn.h"

namespace lucerna::app::gui {
namespace {

Vector degreesOf(const Eigen::Matrix3d& rotation) {
  const double aboutY = std::asin(std::clamp(-rotation(2, 0), -1.0, 1.0));
  const bool locked = std::abs(rotation(2, 0)) > 1 - 1e-12;  // Then x and z turn about the same line.
  const Vector radians = locked ? Vector(0, aboutY, std::atan2(-rotation(0, 1), rotation(1, 1)))
                                : Vector(std::atan2(rotation(2, 1), rotation(2, 2)), aboutY,
                                         std::atan2(rotation(1, 0), rotation(0, 0)));
  return radians / radiansPerDegree;
}

}  // namespace

ScanPanel::ScanPanel(Workspace& workspace)
    : workspace_(workspace), facts_(new QLabel), controls_(new QWidget), colouring_(new QComboBox) {
  facts_->setTextFormat(Qt::PlainText);
  facts_->setWordWrap(true);
  facts_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  colouring_->setObjectName("colourBy");
  colouring_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  auto* upright = new QPushButton(tr("Turn Y-Up Scan Upright"));
  upright->setObjectName("upright");

  auto* form = new QFormLayout(controls_);
  form->setContentsMargins({});
  form->setRowWrapPolicy(QFormLayout::WrapAllRows);
  form->addRow(tr("Colour by"), colouring_);
  shiftMetres_ = {*form, tr("Shift along x, y, z (m)"), "shift", 1e8, 3, [this] { place(); }};
  turnDegrees_ = {*form, tr("Turn about x, y, z (°)"), "turn", 360, 2, [this] { place(); }};
  form->addRow(upright);
  auto* column = new QVBoxLayout(this);
  column->addWidget(facts_);
  column->addWidget(controls_);
  column->addStretch();

  connect(colouring_, &QComboBox::textActivated, this, [this](const QString& attribute) {
    workspace_.document.colourBy(workspace_.document.chosenScan()->record.id, attribute.toStdString());
  });
  connect(upright, &QPushButton::clicked, this, [this] { turnDegrees_.boxes[0]->setValue(90); });
  connect(&workspace.document, &Document::chosenChanged, this, &ScanPanel::showChosen);
  connect(&workspace.document, &Document::siteChanged, this, &ScanPanel::showChosen);
  hide();
}

void ScanPanel::showChosen() {
  const SiteScan* scan = workspace_.document.chosenScan();
  setVisible(scan != nullptr);
  if (scan == nullptr) return;
  controls_->setVisible(scan->isOpen());
  facts_->setText(scan->isOpen() ? factsOf(*scan) : QString::fromStdString(scan->failure));
  if (!scan->isOpen()) return;
  for (QWidget* control : controls_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
    control->setEnabled(control == colouring_ || !workspace_.document.isReadOnly());

  colouring_->clear();
  for (const std::string& choice : cloud::Colouring::choices(scan->placed.scan->info(), *scan->sample)) {
    colouring_->addItem(QString::fromStdString(choice));
  }
  colouring_->setCurrentText(QString::fromStdString(scan->placed.colouring->by()));
  shiftMetres_.show(scan->record.placement.translation());
  turnDegrees_.show(degreesOf(scan->record.placement.linear()));
}

void ScanPanel::place() {
  const SiteScan* scan = workspace_.document.chosenScan();
  if (scan == nullptr) return;
  Transform placement(rotationOf(turnDegrees_.values()));
  placement.translation() = shiftMetres_.values();
  workspace_.banner.attempt([&] { workspace_.edits.place(scan->record.id, placement, tr("Move Scan")); });
}

}  // namespace lucerna::app::gui
