#pragma once

#include "app/analysis/report.h"
#include "app/gui/analysis/shown_field.h"

namespace lucerna::app::gui {

/// A field's histogram over its colour scale, with the values at the ends.
class HistogramBar : public QWidget {
  Q_OBJECT

public:
  explicit HistogramBar(const ShownField& shown);

  /// Of what the axis covers.
  [[nodiscard]] analysis::ShownUnit unit() const;
  /// Marks a value on the axis.
  void point(std::optional<float> value);

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  [[nodiscard]] cloud::Range axis() const;

  const ShownField& shown_;
  std::optional<float> pointed_;
};

}  // namespace lucerna::app::gui
