#pragma once

#include <QComboBox>

#include "app/gui/analysis/result_page.h"
#include "app/gui/analysis/shown_field.h"
#include "app/gui/analysis/tool_menu.h"

namespace lucerna::app::gui {

/// The project's results, one of which is open. It shares its place with the details of what is chosen, and
/// appears with the first result.
class ResultsPanel : public QWidget {
  Q_OBJECT

public:
  /// Adds itself to the window. It has buttons for the actions of the Analysis menu, which must exist.
  ResultsPanel(Workspace& workspace, Results& results, ShownField& shown, const ToolMenu& tools);

  [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

private:
  void layOut();
  void dock();
  void list();
  void openNewest();
  void showOpen();
  void showField();

  Workspace& workspace_;
  Results& results_;
  ShownField& shown_;
  const ToolMenu& tools_;
  std::vector<ResultId> listed_;  ///< The newest first.
  bool isInFront_ = false;
  QDockWidget* dock_ = nullptr;
  QComboBox* list_ = new QComboBox;
  QLabel* notice_;
  QWidget* fieldControls_ = new QWidget;
  QComboBox* fields_ = new QComboBox;
  ResultPage* page_ = new ResultPage;
};

}  // namespace lucerna::app::gui
