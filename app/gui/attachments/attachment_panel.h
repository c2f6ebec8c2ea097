#pragma once

#include "app/gui/workspace.h"

namespace lucerna::app::gui {

/// The files and links of the chosen annotation.
class AttachmentPanel : public QWidget {
public:
  explicit AttachmentPanel(Workspace& workspace);
};

}  // namespace lucerna::app::gui
