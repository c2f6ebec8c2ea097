#pragma once

#include "annotations/attachment.h"

class QWidget;

namespace lucerna::app::gui {

/// Asks for an attachment's title, category and description, and returns it with them. None if the user
/// cancels.
[[nodiscard]] std::optional<annotations::Attachment> askForCaptions(QWidget& parent,
                                                                    annotations::Attachment attachment);

}  // namespace lucerna::app::gui
