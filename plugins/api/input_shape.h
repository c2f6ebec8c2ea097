#pragma once

#include <filesystem>
#include <functional>
#include <variant>

#include "core/colour.h"
#include "core/mesh.h"
#include "plugins/api/input_scan.h"

namespace lucerna::plugins {

/// In metres. Those of a project's shape are in its scene.
struct ShapePoints {
  std::vector<Vector> positions;
  std::vector<Colour> colours;  ///< One for each point, or none.
};

/// A mesh or a scan in a file, or a mesh, a scan or a painted region of a project. Nothing is read until it
/// is asked for, which any thread may do, and which throws Error if it fails.
struct InputShape {
  using Contents = std::variant<Mesh, ShapePoints>;

  std::string name;
  std::string path;     ///< Of a file, as the user wrote it or its folder.
  std::string id;       ///< Of a project's mesh, scan or annotation.
  std::string version;  ///< Differs once the shape has changed.
  /// A mesh whole, or up to `mostPoints` points, each as likely as any other. There is at least one.
  std::function<Contents(std::size_t mostPoints, Progress&)> read;

  /// As `read`, but a mesh gives `most` points, evenly by area.
  [[nodiscard]] ShapePoints points(std::size_t most, Progress& progress) const;
};

/// The shapes below a folder, or some of a project's. There is at least one.
struct ShapeLibrary {
  std::string name;
  std::vector<InputShape> shapes;  ///< Each has an id, or a name, that no other has.
  /// In the user's cache, for what tools keep about this library between runs. It may not exist yet.
  std::filesystem::path cache;
};

/// Up to `most` of the points that take part. A point's position alone decides whether it is among them.
[[nodiscard]] ShapePoints someOf(std::span<const InputScan> scans, std::size_t most, Progress& progress);
/// The same of a file, in one pass and in its own coordinates.
[[nodiscard]] ShapePoints someOf(const cloud::PointSource& source, std::size_t most, Progress& progress);

}  // namespace lucerna::plugins
