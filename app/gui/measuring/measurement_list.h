#pragma once

#include <QTreeWidget>

#include "app/gui/measuring/measure_overlay.h"

namespace lucerna::app::gui {

/// The project's measurements, to show, hide, rename, attach and delete.
class MeasurementList : public QTreeWidget {
  Q_OBJECT

public:
  MeasurementList(Workspace& workspace, MeasureOverlay& overlay);

  /// Its buttons.
  [[nodiscard]] QList<QAction*> commands() const { return commands_->actions(); }

protected:
  bool event(QEvent* event) override;

private:
  void list();
  void follow();
  void takeEdit(const QTreeWidgetItem& row);
  /// Of the chosen ones, as one edit. `change` may reset one to delete it.
  void changeChosen(const QString& action, const std::function<void(std::optional<Measurement>&)>& change);
  [[nodiscard]] const Measurement* measurementOf(const QTreeWidgetItem* row) const;

  Workspace& workspace_;
  MeasureOverlay& overlay_;
  QMenu* commands_;
};

}  // namespace lucerna::app::gui
