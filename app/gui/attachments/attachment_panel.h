#pragma once

#include "app/gui/attachments/attachment_list.h"
#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// The files and links of the chosen annotation.
class AttachmentPanel : public QWidget {
  Q_OBJECT

public:
  explicit AttachmentPanel(Workspace& workspace);

private:
  QAction* command(const char* name, const QString& text, std::function<void()> run);
  void addListActions();
  [[nodiscard]] QMenu* arrangingMenu();
  void refresh();
  void enableActions();

  void attachFiles();
  void addLink();
  void describe();
  void toggleBillboard();
  void removeSelected();

  Workspace& workspace_;
  AttachmentList* list_ = new AttachmentList;
  AttachmentModel::Order order_;
  AttachmentModel::Look look_;
  std::map<std::string_view, QAction*> commands_;
};

}  // namespace lucerna::app::gui
