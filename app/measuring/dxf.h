#pragma once

#include <ostream>
#include <span>
#include <string>

#include "core/geometry.h"

namespace lucerna::app {

/// Writes a drawing as DXF of AutoCAD R12, which every CAD and GIS program reads. It has no unit of its own.
/// A layer's name has capitals, digits and underscores.
class DxfWriter {
public:
  explicit DxfWriter(std::ostream& out);

  void point(const std::string& layer, const Vector& position);
  void polyline(const std::string& layer, std::span<const Vector> points, bool isClosed = false);
  /// Any text, as one line that starts at `position`.
  void text(const std::string& layer, const Vector& position, double height, const std::string& words);
  /// Once, after all else.
  void finish();

private:
  void begin(const char* entity, const std::string& layer, const Vector& position);

  std::ostream& out_;
};

}  // namespace lucerna::app
