#pragma once

#include <filesystem>

#include "core/line_graph.h"
#include "core/pending_path.h"

// The guidance graph as OBJ polylines, in world coordinates.
namespace lucerna::app {

/// From the `v` and `l` lines. Vertices at one position become one. Throws Error, which names the line at
/// fault.
[[nodiscard]] LineGraph readGraphFile(const std::filesystem::path& file);

void writeGraphFile(const LineGraph& graph, const std::filesystem::path& file,
                    PendingPath::IfExists ifExists);

}  // namespace lucerna::app
