#include "app/gui/attachments/attachment_panel.h"

namespace lucerna::app::gui {

AttachmentPanel::AttachmentPanel(Workspace& /*workspace*/) {}

}  // namespace lucerna::app::gui
