#pragma once

#include "app/gui/analysis/results.h"

namespace lucerna::app::gui {

/// The field of the open result that the view shows, on its scan alone, and the range of its colours.
class ShownField : public QObject {
  Q_OBJECT

public:
  ShownField(Workspace& workspace, const Results& results);

  /// Its place among the result's fields. None is true colours. Throws Error if its scan is gone.
  void show(std::optional<std::size_t> index);
  [[nodiscard]] std::optional<std::size_t> index() const { return index_; }
  /// Null while there is none. What follows needs one.
  [[nodiscard]] const plugins::Field* field() const;

  [[nodiscard]] cloud::Range range() const { return range_; }
  void setRange(cloud::Range range);
  [[nodiscard]] const cloud::Colouring& colouring() const { return *colouring_; }
  /// None for a point of another scan; NaN for one without a value.
  [[nodiscard]] std::optional<float> valueOf(const render::Pick& point) const;

Q_SIGNALS:
  void changed();

private:
  void followResult();

  ScanDisplay& display_;
  const Results& results_;
  std::shared_ptr<const Findings> findings_;
  std::optional<std::size_t> index_;
  cloud::Range range_;
  std::shared_ptr<const cloud::Colouring> colouring_;
};

}  // namespace lucerna::app::gui
