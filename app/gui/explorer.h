#pragma once

#include <QTreeWidget>

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// The scene explorer: the project's scans and annotations, to choose, show and hide.
class Explorer : public QTreeWidget {
  Q_OBJECT

public:
  explicit Explorer(Workspace& workspace);

Q_SIGNALS:
  /// The user wants to be taken to what is chosen.
  void visitRequested();

private:
  void listScans();
  void listAnnotations();
  void listAnnotation(AnnotationId id);
  void showChoice();
  void applyCheck(const QTreeWidgetItem* item);

  Workspace& workspace_;
  Document& document_;
  QTreeWidgetItem* scans_;
  QTreeWidgetItem* annotations_;
  std::map<AnnotationId, QTreeWidgetItem*> itemOf_;
  bool listing_ = false;  ///< Changes to items are ours, and not the user's.
};

}  // namespace lucerna::app::gui
