#pragma once

#include "app/drawing/subject.h"
#include "core/temporary_folder.h"

namespace lucerna::app {

/// What there is to draw at a path: a project with its visible annotations, or a scan.
class DrawnPath {
public:
  /// A point cloud file is imported into a temporary folder beside `output`.
  DrawnPath(const std::filesystem::path& path, const std::optional<std::string>& namedView,
            const std::optional<std::string>& colourBy, const std::filesystem::path& output,
            Progress& progress);

  [[nodiscard]] const drawing::Subject& subject() const { return subject_; }
  [[nodiscard]] const std::optional<Viewpoint>& home() const { return home_; }
  /// That of the named view.
  [[nodiscard]] const std::optional<cloud::Camera>& camera() const { return camera_; }

private:
  std::optional<TemporaryFolder> imported_;
  drawing::Subject subject_;
  std::optional<Viewpoint> home_;
  std::optional<cloud::Camera> camera_;
};

}  // namespace lucerna::app
