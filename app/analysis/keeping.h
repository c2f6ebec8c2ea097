#pragma once

#include "annotations/kept_result.h"
#include "app/analysis/findings.h"

// Results in a project. One is added, renamed and deleted by a `Changes`, like everything else.
namespace lucerna::app::analysis {

using annotations::KeptResult;

/// Stores the result's contents, and returns what to add to the project. `site` is the one that it was found
/// on. A scan that the result moves counts as measured where it is moved to. Slow: for a worker.
[[nodiscard]] KeptResult keep(const Findings& findings, const Site& site, annotations::Blobs& blobs,
                              Progress& progress);

/// Reads a result back, with its scans as they stand now, or for one that it moves, before that. Its fields
/// stay on the disk: the values of a scan's node n are those of `points->blocks()[n]`. For a worker.
[[nodiscard]] Findings recall(const KeptResult& kept, const Site& site, annotations::Blobs& blobs,
                              Progress& progress);

/// From the best to the worst.
enum class Standing {
  Current,
  ScanMoved,     ///< Its fields still lie on their points, but a new run would give other values.
  ScanReplaced,  ///< By other points.
  ScanMissing,   ///< It was removed, or cannot be opened.
};
/// It reads nothing from the disk.
[[nodiscard]] Standing standingOf(const KeptResult& kept, const Site& site);

}  // namespace lucerna::app::analysis
