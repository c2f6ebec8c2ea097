#pragma once

#include <chrono>

namespace lucerna::app::gui {

struct VisitorOptions {
  std::chrono::milliseconds idleTime = std::chrono::seconds(90);
  bool isPreview = false;  ///< For the curator, who may close it.
};

}  // namespace lucerna::app::gui
