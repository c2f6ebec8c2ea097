#include "cloud/walkable/centre_lines.h"

#include "cloud/walkable/clearance.h"
#include "cloud/walkable/floor_parts.h"
#include "cloud/walkable/pruning.h"
#include "cloud/walkable/read_columns.h"
#include "cloud/walkable/waypoints.h"

namespace lucerna::cloud {

LineGraph centreLines(std::span<const PlacedScan> scans, Progress& progress) {
  using namespace walkable;
  const Columns columns = readColumns(scans, progress);
  Floor floor = findFloor(columns, progress);
  keepClearOfBorders(floor, progress);
  keepRealParts(floor, progress);
  Skeleton skeleton = thin(floor, progress);
  openSmallLoops(skeleton, floor.coarseness());
  trimUnscannedEnds(skeleton, floor);
  pruneSpurs(skeleton, floor.coarseness());
  return placeWaypoints(floor, skeleton, progress);
}

}  // namespace lucerna::cloud
