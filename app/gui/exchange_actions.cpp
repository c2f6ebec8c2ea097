#include "app/gui/exchange_actions.h"

namespace lucerna::app::gui {

void addExchangeActions(Workspace& /*workspace*/) {}

}  // namespace lucerna::app::gui
