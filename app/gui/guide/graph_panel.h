#pragma once

#include "app/gui/guide/guide.h"

class QListWidget;

namespace lucerna::app::gui {

/// The state of the graph, and what the curator should mend: separate parts, and annotations that it does not
/// reach. Choosing one of those goes there.
class GraphPanel : public QWidget {
  Q_OBJECT

public:
  GraphPanel(Workspace& workspace, Wayfinder& wayfinder);

private:
  void follow();

  Workspace& workspace_;
  Wayfinder& wayfinder_;
  QLabel* state_;
  QListWidget* lost_;
  std::vector<AnnotationId> lostIds_;
};

}  // namespace lucerna::app::gui
