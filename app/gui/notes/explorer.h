#pragma once

#include <QTreeView>

#include "app/gui/notes/explorer_model.h"

namespace lucerna::app::gui {

/// The scene explorer. What is selected in it is what the document has chosen.
class Explorer : public QTreeView {
  Q_OBJECT

public:
  explicit Explorer(Workspace& workspace);

  [[nodiscard]] ExplorerModel& rows() { return *rows_; }

protected:
  void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  void showChoice();
  void restoreAfterReset();

  Workspace& workspace_;
  ExplorerModel* rows_;
  std::set<Document::Choice> collapsed_;
  int scrolled_ = 0;
  bool ours_ = false;  ///< The selection is following the document or the rows, and not the user.
};

}  // namespace lucerna::app::gui
