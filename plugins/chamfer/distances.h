#pragma once

#include "plugins/api/stopwatch.h"
#include "plugins/api/tiles.h"

namespace lucerna::chamfer {

/// How to look for a point's nearest neighbour.
struct Searching {
  bool testsAllPairs = false;
  std::optional<double> radiusMetres;  ///< A point with nothing nearer gets no value.
};

struct Distances {
  std::array<std::shared_ptr<plugins::FieldValues>, 2> fields;  ///< In metres, from each scan to the other.
  std::array<std::uint64_t, 2> points{};                        ///< That took part.
};

/// Measures both ways, a tile at a time. Each distance is the same whatever the budget and the device.
/// `computing` runs for all but the reading of points and the writing of fields.
[[nodiscard]] Distances measure(std::span<const plugins::GridScan, 2> scans, const plugins::Grid& grid,
                                const Searching& searching, const plugins::Context& context,
                                plugins::Stopwatch& computing);

}  // namespace lucerna::chamfer
