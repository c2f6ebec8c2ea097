// The rows of a dialog that hold a plain value.

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>

#include "app/gui/analysis/rows.h"

namespace lucerna::app::gui {
namespace {

/// None if it is blank. A decimal comma does as well as a point.
std::optional<double> typedNumber(const QLineEdit& edit, const analysis::Input& input) {
  if (edit.text().trimmed().isEmpty()) return {};
  bool isNumber = false;
  const double value = edit.text().replace(',', '.').toDouble(&isNumber);
  if (!isNumber || !std::isfinite(value))
    throw Error("{}: '{}' is not a number.", input.label, edit.text().toStdString());
  return value;
}

QString numberText(double value) {
  return QString::number(value, 'g', 12);
}

QWidget* sideBySide(QWidget* wide, QWidget* narrow) {
  auto* both = new QWidget;
  auto* row = new QHBoxLayout(both);
  row->setContentsMargins({});
  row->addWidget(wide, 1);
  row->addWidget(narrow);
  return both;
}

QLineEdit* newNumberEdit(const RowContext& context, const analysis::Input& input) {
  auto* edit = new QLineEdit;
  edit->setAccessibleName(QString::fromStdString(input.label));
  QObject::connect(edit, &QLineEdit::textChanged, edit, context.edited);
  return edit;
}

QWidget* withSlider(QLineEdit* edit, const analysis::Input& input) {
  const double span = input.most - input.least;
  const double round = std::pow(10, std::floor(std::log10(span)) - 2);
  const double step = input.kind == analysis::Input::Kind::Count ? std::max(round, 1.0) : round;
  auto* slider = new QSlider(Qt::Horizontal);
  slider->setAccessibleName(edit->accessibleName());
  slider->setRange(0, static_cast<int>(std::ceil(span / step)));
  slider->setPageStep(std::max(1, slider->maximum() / 10));
  edit->setFixedWidth(70);
  QObject::connect(slider, &QSlider::valueChanged, edit,
                   [=](int at) { edit->setText(numberText(std::min(input.least + at * step, input.most))); });
  QObject::connect(edit, &QLineEdit::textChanged, slider, [=](QString text) {
    const QSignalBlocker quiet(slider);
    slider->setValue(qRound(std::clamp(text.replace(',', '.').toDouble() - input.least, 0.0, span) / step));
  });
  return sideBySide(slider, edit);
}

QComboBox* newChoiceBox(const RowContext& context, const QStringList& choices) {
  auto* box = new QComboBox;
  box->addItems(choices);
  QObject::connect(box, &QComboBox::currentIndexChanged, box, context.edited);
  return box;
}

}  // namespace

Row lengthRow(const RowContext& context, const analysis::Input& input) {
  static constexpr std::array perMetre{1000.0, 100.0, 1.0};
  QLineEdit* edit = newNumberEdit(context, input);
  const auto preset = argumentOf<double>({}, input);
  edit->setPlaceholderText(preset ? numberText(*preset) + " m" : QObject::tr("Automatic"));
  QComboBox* unit = newChoiceBox(context, {"mm", "cm", "m"});
  unit->setAccessibleName(QObject::tr("Unit"));
  const bool isLandscape = context.workspace.document.site().mainBounds().sizes().maxCoeff() > 200;
  unit->setCurrentText(isLandscape ? "m" : "mm");
  return {sideBySide(edit, unit),
          [=](Request& request) {
            if (const auto typed = typedNumber(*edit, input))
              setArgument(request, input, *typed / perMetre[unit->currentIndex()]);
          },
          [=](const Request& request) {
            const auto metres = argumentOf<double>(request, input);
            if (metres) unit->setCurrentText(*metres < 1 ? "mm" : "m");
            edit->setText(metres ? numberText(*metres * perMetre[unit->currentIndex()]) : QString());
          }};
}

Row numberRow(const RowContext& context, const analysis::Input& input) {
  QLineEdit* edit = newNumberEdit(context, input);
  const bool isCount = input.kind == analysis::Input::Kind::Count;
  const bool isBounded = std::isfinite(input.most - input.least) && input.most > input.least;
  return {isBounded ? withSlider(edit, input) : edit,
          [=](Request& request) {
            const auto typed = typedNumber(*edit, input);
            if (!typed) throw Error("{}: type a number.", input.label);
            if (!isCount) return setArgument(request, input, *typed);
            if (*typed != std::round(*typed) || std::abs(*typed) > INT_MAX)
              throw Error("{}: type a whole number.", input.label);
            setArgument(request, input, static_cast<int>(*typed));
          },
          [=](const Request& request) {
            edit->setText(numberText(
                argumentOf<double>(request, input).value_or(argumentOf<int>(request, input).value_or(0))));
          }};
}

Row flagRow(const RowContext& context, const analysis::Input& input) {
  auto* box = new QCheckBox;
  QObject::connect(box, &QCheckBox::toggled, box, context.edited);
  return {box, [=](Request& request) { setArgument(request, input, box->isChecked()); },
          [=](const Request& request) { box->setChecked(argumentOf<bool>(request, input).value_or(false)); }};
}

Row choiceRow(const RowContext& context, const analysis::Input& input) {
  QStringList names;
  for (const std::string& name : input.choices) names << QString::fromStdString(name);
  QComboBox* box = newChoiceBox(context, names);
  return {box, [=](Request& request) { setArgument(request, input, box->currentText().toStdString()); },
          [=](const Request& request) {
            box->setCurrentText(QString::fromStdString(argumentOf<std::string>(request, input).value_or("")));
          }};
}

Row deviceRow(const RowContext& context) {
  QComboBox* box = newChoiceBox(context, {QObject::tr("Automatic"), "CPU", "CUDA"});
  return {box,
          [=](Request& request) { request.device = static_cast<cuda::DeviceChoice>(box->currentIndex()); },
          [=](const Request& request) { box->setCurrentIndex(static_cast<int>(request.device)); }};
}

Row memoryRow(const RowContext& context) {
  auto* box = new QSpinBox;
  box->setRange(analysis::leastMemoryBytes >> 20, 1 << 22);
  box->setSingleStep(256);
  box->setSuffix(" MB");
  QObject::connect(box, &QSpinBox::valueChanged, box, context.edited);
  return {box, [=](Request& request) { request.memoryBytes = static_cast<std::size_t>(box->value()) << 20; },
          [=](const Request& request) { box->setValue(static_cast<int>(request.memoryBytes >> 20)); }};
}

}  // namespace lucerna::app::gui
