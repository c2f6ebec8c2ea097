#include "app/gui/drawing/drawing_dialog.h"

#include <QDialogButtonBox>

#include "app/gui/analysis/plain_label.h"
#include "app/gui/paths.h"
#include "app/gui/save_dialog.h"

namespace lucerna::app::gui {
namespace {

/// The dialog lists the plan, these two, and then the elevations.
constexpr int levelCutRow = 1;
constexpr int sectionRow = 2;

}  // namespace

DrawingDialog::DrawingDialog(Workspace& workspace)
    : QDialog(&workspace.window),
      workspace_(workspace),
      picker_(new PointPicker(workspace)),
      place_(plainLabel("drawingPlace")) {
  using Side = cloud::StandardView;
  setObjectName("drawingDialog");
  setWindowTitle(tr("Plan or Section"));
  picker_->setParent(this);
  for (const auto& [text, side] : {std::pair(tr("Plan"), Side::Top),
                                   {tr("Plan, cut at a height"), Side::Top},
                                   {tr("Section along a line"), Side::Top},
                                   {tr("Elevation, looking north"), Side::Front},
                                   {tr("Elevation, looking east"), Side::Left},
                                   {tr("Elevation, looking south"), Side::Back},
                                   {tr("Elevation, looking west"), Side::Right}})
    kind_->addItem(text, static_cast<int>(side));
  for (QDoubleSpinBox* length : {thickness_, beyond_}) {
    length->setDecimals(3);
    length->setRange(length == thickness_ ? 0.001 : 0, 100'000);
    length->setSingleStep(length == thickness_ ? 0.01 : 0.5);
    length->setSuffix(" m");
  }
  thickness_->setValue(drawing::Aim().thicknessMetres);
  beyond_->setToolTip(tr("Also shows what lies so far behind the cut, such as the face of a wall."));
  scale_->addItem(tr("To fit one sheet"));
  for (const int scale : {1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 5000})
    scale_->addItem(QString("1:%1").arg(scale), scale);
  for (const char* name : drawing::paperNames) paper_->addItem(name);
  paper_->setCurrentText(QString::fromStdString(drawing::Request().paper));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  save_ = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
  save_->setDefault(true);
  kind_->setObjectName("drawingKind");
  scale_->setObjectName("drawingScale");
  save_->setObjectName("saveDrawing");

  form_->addRow(tr("&Drawing"), kind_);
  form_->addRow(tr("Cut"), place_);
  form_->addRow(QString(), pick_);
  form_->addRow(tr("&Thickness"), thickness_);
  form_->addRow(tr("Show &beyond"), beyond_);
  form_->addRow(tr("Sca&le"), scale_);
  form_->addRow(tr("Pape&r"), paper_);
  form_->addRow(buttons);
  form_->setSizeConstraint(QLayout::SetFixedSize);
  place_->setWordWrap(false);

  connect(kind_, &QComboBox::currentIndexChanged, this, &DrawingDialog::pick);
  connect(pick_, &QPushButton::clicked, this, &DrawingDialog::pick);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this,
          [this] { workspace_.banner.attempt([this] { save(); }); });
  connect(&workspace.document, &Document::opened, this, [this] {
    kind_->setCurrentIndex(0);
    hide();
  });
  follow();
}

void DrawingDialog::hideEvent(QHideEvent* event) {
  picker_->stop();
  mark({});
  QDialog::hideEvent(event);
}

void DrawingDialog::showEvent(QShowEvent* event) {
  mark(picked_);
  QDialog::showEvent(event);
}

void DrawingDialog::mark(std::span<const Vector> places) {
  for (const QPointer<Marker>& marker : std::exchange(markers_, {})) delete marker;
  markers_.reserve(places.size());
  for (const Vector& place : places)
    markers_.emplace_back(new Marker(workspace_.viewport, place, static_cast<int>(markers_.size()) + 1));
}

std::size_t DrawingDialog::pointsNeeded() const {
  return kind_->currentIndex() == sectionRow ? 2 : kind_->currentIndex() == levelCutRow ? 1 : 0;
}

void DrawingDialog::follow() {
  for (QWidget* part : std::initializer_list<QWidget*>{place_, pick_, thickness_, beyond_})
    form_->setRowVisible(part, pointsNeeded() > 0);
  const World& world = workspace_.document.site().world;
  QStringList lines;
  for (const Vector& point : picked_) lines << QString::fromStdString(world.text(world.toWorld(point)));
  if (picked_.size() < pointsNeeded())
    lines << (pointsNeeded() == 1 ? tr("Click a point at its height.")
              : picked_.empty()   ? tr("Click its left end in the view.")
                                  : tr("Click its right end."));
  place_->setText(lines.join('\n'));
  save_->setEnabled(picked_.size() == pointsNeeded());
  mark(picked_);
}

void DrawingDialog::pick() {
  picked_.clear();
  picker_->stop();
  follow();
  if (pointsNeeded() == 0) return;
  picker_->start(pointsNeeded() == 1 ? tr("Click a point at the height of the cut.")
                                     : tr("Click the left end of the section, and then its right end."),
                 [this](const render::Pick& point) {
                   picked_.push_back(point.position);
                   if (picked_.size() == pointsNeeded()) picker_->stop();
                   follow();
                 });
}

drawing::Request DrawingDialog::request() const {
  drawing::Request request{.aim = {static_cast<cloud::StandardView>(kind_->currentData().toInt()),
                                   thickness_->value(), beyond_->value()},
                           .paper = paper_->currentText().toStdString(),
                           .size = {4200, 2970}};
  if (picked_.size() == 1) request.aim.at = drawing::CutHeight{picked_[0].z()};
  if (picked_.size() == 2) request.aim.at = drawing::SectionLine{picked_[0].head<2>(), picked_[1].head<2>()};
  if (scale_->currentData().isValid()) request.scale = scale_->currentData().toDouble();
  return request;
}

void DrawingDialog::save() {
  const Document& document = workspace_.document;
  QStringList kinds{"PDF (*.pdf)", tr("PNG with a world file (*.png)")};
  if (pointsNeeded() > 0) kinds << tr("Outlines as SVG (*.svg)") << tr("Outlines as DXF (*.dxf)");
  const auto file = askWhereToSave(*this, tr("Save Drawing"), toText(document.folder().filename()), kinds);
  if (!file) return;
  const drawing::Subject seen{document.folder().filename(), document.site(), workspace_.viewport.clipping(),
                              workspace_.viewport.appearance().rakingLight};
  workspace_.startOnBlobs(
      toText(file->filename()),
      [&banner = workspace_.banner, seen, asked = request(), file = *file,
       notes = document.notes().annotations.copy(), groups = document.notes().groups.copy()](
          annotations::Blobs& blobs, Progress& progress) -> Jobs::Finish {
        drawing::Subject subject = seen;
        subject.addVisible(notes, groups, blobs, progress);
        return [&banner, file, saved = saveDrawing(subject, asked, file, progress)] {
          const QString scale = QString::number(saved.scale.value_or(0), 'g', 10);
          banner.inform(saved.sheets > 1 ? tr("Drew %1 at 1:%2, on %3 sheets.")
                                               .arg(toText(file), scale, QString::number(saved.sheets))
                        : saved.scale ? tr("Drew %1 at 1:%2.").arg(toText(file), scale)
                                      : tr("Drew %1.").arg(toText(file)));
        };
      });
}

}  // namespace lucerna::app::gui
