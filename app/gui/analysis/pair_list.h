#pragma once

#include <QListWidget>
#include <QPointer>
#include <QPushButton>

#include "app/gui/analysis/marker.h"
#include "app/gui/analysis/point_picker.h"
#include "app/gui/analysis/rows.h"

namespace lucerna::app::gui {

/// Point pairs, which the user picks in one scan and then in the other. They stay on their points when a scan
/// moves, and are forgotten when other scans are chosen.
class PairList : public QWidget {
  Q_OBJECT

public:
  explicit PairList(RowContext context);

  /// As the scans stand now.
  [[nodiscard]] std::vector<analysis::WorldPair> pairs() const;
  void setPairs(const std::vector<analysis::WorldPair>& pairs);

  /// Brings the list and the markers up to date.
  void refresh();

protected:
  void hideEvent(QHideEvent* event) override;
  void showEvent(QShowEvent* event) override;

private:
  /// Null unless the scan is there.
  [[nodiscard]] const SiteScan* scanAt(std::size_t side) const;
  [[nodiscard]] bool suitsTheDialog() const;
  [[nodiscard]] Vector inScene(std::size_t spot) const;
  void startOver();
  void prompt();
  void aimAt(std::size_t side);
  void take(const render::Pick& point);
  void endPicking();
  void removeChosen();

  RowContext context_;
  PointPicker picker_;
  QListWidget* list_ = new QListWidget;
  QPushButton* pick_;
  QPushButton* remove_;
  std::vector<ScanId> scans_;
  std::vector<Vector> spots_;  ///< In the first scan and in the second by turns, each in its own coordinates.
  std::array<std::optional<cloud::Camera>, 2> cameras_;  ///< For scans that lie apart.
  std::vector<QPointer<Marker>> markers_;
};

}  // namespace lucerna::app::gui
