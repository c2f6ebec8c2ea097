#pragma once

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <array>

#include "core/geometry.h"

namespace lucerna::app::gui {

/// A row of a form with a number for each of x, y and z.
class AxisFields {
public:
  AxisFields() = default;
  /// `edited` is called when the user has changed one.
  AxisFields(QFormLayout& form, const QString& label, const char* name, double limit, int decimals,
             const std::function<void()>& edited) {
    auto* row = new QHBoxLayout;
    for (QDoubleSpinBox*& field : boxes) {
      field = new QDoubleSpinBox;
      field->setObjectName(name + QString::number(row->count()));
      field->setRange(-limit, limit);
      field->setDecimals(decimals);
      field->setKeyboardTracking(false);
      field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
      QObject::connect(field, &QDoubleSpinBox::valueChanged, field, edited);
      row->addWidget(field);
    }
    form.addRow(label, row);
  }

  [[nodiscard]] Vector values() const { return {boxes[0]->value(), boxes[1]->value(), boxes[2]->value()}; }
  void show(const Vector& values) const {
    for (int axis = 0; axis < 3; ++axis) {
      const QSignalBlocker quiet(boxes[axis]);
      boxes[axis]->setValue(values[axis] + 0.0);  // Adding zero drops the sign of -0.
    }
  }

  std::array<QDoubleSpinBox*, 3> boxes{};
};

}  // namespace lucerna::app::gui
