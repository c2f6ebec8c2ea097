#pragma once

#include "annotations/blobs.h"
#include "app/analysis/shapes.h"
#include "core/temporary_folder.h"

// Running a tool. It needs no database connection of the caller's, so any thread may do it.
namespace lucerna::app::analysis {

/// A result with what it was found on, fresh from its tool or read from a project. Copies share their points.
struct Findings {
  std::shared_ptr<const TemporaryFolder> scratch;  ///< Holds the files of a fresh result.
  std::string title;                               ///< Of the tool.
  Request request;
  World world;
  std::vector<plugins::InputScan> scans;  ///< Of a kept result, those that still have the same points.
  plugins::Result result;                 ///< A field whose scan is not among `scans` has no `values`.

  /// Throws Error, which says why, if the field can no longer be laid on its scan.
  [[nodiscard]] const plugins::InputScan& scanOf(const plugins::Field& field) const;
};

/// What a run on scans of a project will convert or assume about their coordinates. Throws Error, as the run
/// would, if they cannot be compared.
[[nodiscard]] std::vector<std::string> remarksOnCoordinates(const Request& request, const Site& site);

/// On scans of a project, whose `blobs` have the regions. Throws Error or Cancelled.
[[nodiscard]] Findings run(const ToolEntry& tool, const Request& request, const Site& site,
                           annotations::Blobs& blobs, Progress& progress, const ProjectShapes& own = {});
/// On files, in the world of the first.
[[nodiscard]] Findings run(const ToolEntry& tool, const Request& request, Progress& progress);

/// The scan's record, with the placement that the motion gives it. Throws Error if the site lacks the scan.
[[nodiscard]] db::ProjectScan movedScan(const Site& site, const plugins::Motion& motion);

}  // namespace lucerna::app::analysis
