#include "app/gui/analysis/field_legend.h"

#include <QGridLayout>
#include <QMouseEvent>

#include "app/gui/analysis/plain_label.h"
#include "app/gui/icons.h"

namespace lucerna::app::gui {
namespace {

QDoubleSpinBox* newRangeEnd(const char* name, const QString& description) {
  auto* box = new QDoubleSpinBox;
  box->setObjectName(name);
  box->setAccessibleName(description);
  box->setToolTip(description);
  box->setKeyboardTracking(false);
  box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  return box;
}

}  // namespace

FieldLegend::FieldLegend(Workspace& workspace, ShownField& shown)
    : ViewPlate("fieldLegend"),
      workspace_(workspace),
      shown_(shown),
      title_(plainLabel("fieldTitle")),
      histogram_(new HistogramBar(shown)),
      low_(newRangeEnd("rangeLow", tr("The value at which the colours begin"))),
      high_(newRangeEnd("rangeHigh", tr("The value at which the colours end"))),
      grey_(new QLabel),
      withoutValue_(plainLabel("withoutValue")),
      reading_(plainLabel("fieldReading")) {
  setFixedWidth(260);
  title_->setStyleSheet("font-weight: bold");
  grey_->setPixmap(swatch(cloud::noValueColour).pixmap(20));
  auto* close = new QAction(icon("close"), tr("True Colours"), this);
  close->setObjectName("trueColours");

  auto* range = new QHBoxLayout(rangeRow_);
  range->setContentsMargins({});
  range->addWidget(new QLabel(tr("Range")));
  range->addWidget(low_, 1);
  range->addWidget(high_, 1);
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(10, 4, 10, 8);
  grid->setSpacing(4);
  grid->setColumnStretch(1, 1);
  grid->addWidget(title_, 0, 0, 1, 2);
  grid->addWidget(buttonFor(close), 0, 2, Qt::AlignTop);
  grid->addWidget(histogram_, 1, 0, 1, 3);
  grid->addWidget(rangeRow_, 2, 0, 1, 3);
  grid->addWidget(grey_, 3, 0);
  grid->addWidget(withoutValue_, 3, 1, 1, 2);
  grid->addWidget(reading_, 4, 0, 1, 3);
  reading_->setWordWrap(false);

  connect(close, &QAction::triggered, this, [this] { shown_.show({}); });
  for (QDoubleSpinBox* end : {low_, high_})
    connect(end, &QDoubleSpinBox::valueChanged, this, &FieldLegend::takeRange);
  connect(&shown, &ShownField::changed, this, &FieldLegend::follow);
  connect(&workspace.display, &ScanDisplay::changed, this, &FieldLegend::follow);
  workspace.viewport.installEventFilter(this);
}

void FieldLegend::follow() {
  const plugins::Field* field = shown_.field();
  const bool isSeen = field != nullptr &&
                      std::ranges::any_of(workspace_.display.placed(), [&](const cloud::PlacedScan& scan) {
                        return scan.id == field->scan && scan.visible;
                      });
  if (!isSeen && isAncestorOf(window()->focusWidget())) workspace_.viewport.setFocus();
  setVisible(isSeen);
  if (!isSeen) return;
  title_->setText(QString::fromStdString(field->title));
  withoutValue_->setText(QString::fromStdString(field->withoutValue));
  for (QLabel* part : {grey_, withoutValue_}) part->setVisible(!field->withoutValue.empty());
  histogram_->setVisible(field->scale != plugins::Field::Scale::Labels);
  rangeRow_->setVisible(field->scale != plugins::Field::Scale::Labels);
  read({});

  const bool isSigned = field->scale == plugins::Field::Scale::Signed;
  const analysis::ShownUnit unit = histogram_->unit();
  const double span = (field->histogram.to - field->histogram.from) * unit.factor;
  const int decimals = span > 0 ? std::clamp(3 - static_cast<int>(std::floor(std::log10(span))), 0, 9) : 2;
  for (const auto& [box, value] :
       {std::pair(low_, shown_.range().low), std::pair(high_, shown_.range().high)}) {
    const QSignalBlocker quiet(box);
    box->setDecimals(decimals);
    box->setRange(isSigned ? std::pow(10, -decimals) : -1e12, 1e12);
    box->setSuffix(unit.symbol.empty() ? QString() : " " + QString::fromStdString(unit.symbol));
    box->setPrefix(isSigned ? "± " : "");
    box->setValue(value * unit.factor);
  }
  low_->setVisible(!isSigned);
}

void FieldLegend::takeRange() {
  if (shown_.field() == nullptr) return;
  const double factor = histogram_->unit().factor;
  const double high = high_->value() / factor;
  const double low = low_->isHidden() ? -high : low_->value() / factor;
  if (low < high) return shown_.setRange({low, high});
  follow();
}

bool FieldLegend::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (isHidden()) return false;
  if (event->type() == QEvent::Leave) read({});
  if (event->type() == QEvent::MouseMove) {
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    if (mouse.buttons() == Qt::NoButton) workspace_.banner.attempt([&] { read(mouse.position()); });
  }
  return false;
}

void FieldLegend::read(std::optional<QPointF> cursor) {
  const auto picked = cursor ? workspace_.viewport.pick(*cursor) : std::nullopt;
  const std::optional<float> value = picked ? shown_.valueOf(*picked) : std::nullopt;
  histogram_->point(value);
  reading_->setEnabled(value.has_value());
  if (!value) return reading_->setText(tr("Point at the scan to read a value"));
  const bool isLabel = shown_.field()->scale == plugins::Field::Scale::Labels;
  reading_->setText(tr("At the cursor: %1")
                        .arg(std::isnan(*value) ? tr("no value")
                             : isLabel          ? QString::number(std::llround(*value))
                                                : QString::fromStdString(histogram_->unit().text(*value))));
}

}  // namespace lucerna::app::gui
