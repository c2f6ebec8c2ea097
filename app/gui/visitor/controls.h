#pragma once

#include <QFrame>

#include "app/gui/visitor/tour_player.h"

namespace lucerna::app::gui {

/// The bar under the view: back, pause and next on a tour; leaving it and rejoining it; and the way to the
/// lobby.
class Controls : public QFrame {
  Q_OBJECT

public:
  Controls(Workspace& workspace, TourPlayer& player);
};

}  // namespace lucerna::app::gui
