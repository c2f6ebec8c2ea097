#pragma once

#include "app/gui/viewport.h"

namespace lucerna::app::gui {

/// A numbered ring over a place in the scene.
class Marker : public QWidget {
public:
  Marker(Viewport& viewport, Vector place, int number);

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  void follow();

  Viewport& viewport_;
  Vector place_;
  int number_;
};

}  // namespace lucerna::app::gui
