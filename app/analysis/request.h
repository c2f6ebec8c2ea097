#pragma once

#include <map>

#include "annotations/annotation.h"
#include "app/analysis/toolbox.h"
#include "app/project_meshes.h"
#include "app/site.h"

namespace lucerna::app::analysis {

/// A scan of the project, or any readable file or Potree folder.
using ScanChoice = std::variant<ScanId, std::filesystem::path>;

/// An annotation's region, as it was when it was chosen.
struct Region {
  AnnotationId id;
  std::string title;
  annotations::ContentHash cells;
  bool sharesTitle = false;  ///< With another annotation, so that a command line has to give its id.

  /// Throws Error if the annotation has no region.
  [[nodiscard]] static Region of(const annotations::Annotation& note, bool sharesTitle = false);

  friend bool operator==(const Region&, const Region&) = default;
};

/// A file, or of the project a mesh as it was when it was chosen, a scan or a region.
using ShapeChoice = std::variant<std::filesystem::path, ProjectMesh, ScanId, Region>;
/// By the names of their inputs.
using Shapes =
    std::map<std::string, std::variant<plugins::MeshOrScan, plugins::InputShape, plugins::ShapeLibrary>>;

/// All that it takes to run a tool, or to run it again.
struct Request {
  std::string tool;
  std::vector<ScanChoice> scans;              ///< In the order of the tool's inputs.
  std::map<std::string, Argument> arguments;  ///< By name. Those left out have their preset.
  std::vector<Region> within;                 ///< If any, only points in one of these take part.
  std::vector<Region> excluded;
  cuda::DeviceChoice device = cuda::DeviceChoice::Auto;
  std::size_t memoryBytes = plugins::defaultMemoryBytes;
  bool ignoresCrs = false;  ///< Takes coordinates as they are stored, as if they were metres. Only for files.
  std::map<std::string, ShapeChoice> shapes;  ///< By the names of their inputs.

  friend bool operator==(const Request&, const Request&) = default;
};

inline constexpr std::size_t leastMemoryBytes = std::size_t{16} << 20;

/// Throws Error, which says what to change, unless the request suits the tool. It is quick.
void check(const ToolEntry& tool, const Request& request);

/// A new tool, with the request's arguments and these scans. It checks the request first.
[[nodiscard]] std::unique_ptr<plugins::Tool> bound(const ToolEntry& tool, const Request& request,
                                                   std::span<const plugins::InputScan> scans,
                                                   const World& world, const Shapes& shapes = {});

/// The command that does the same in a project, safe to paste into a shell.
[[nodiscard]] std::string commandLine(const ToolEntry& tool, const Request& request, const Site& site,
                                      const std::filesystem::path& project);

}  // namespace lucerna::app::analysis
