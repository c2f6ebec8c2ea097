#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lucerna::plugins {

/// Shapes in order of likeness to one. In JSON, an array of objects with `name`, `distance`, and `path` or
/// `id`. In the window, a click leads to a shape of the project.
struct Gallery {
  static constexpr int pictureSide = 96;

  struct Item {
    std::string name;  ///< These three are those of its InputShape.
    std::string path;
    std::string id;
    double distance = 0;
    /// Greys, row by row from the top, where 0 is the background. It may be empty.
    std::vector<std::uint8_t> picture;
  };

  std::string key;
  std::string title;
  Item query;
  std::vector<Item> items;
};

}  // namespace lucerna::plugins
