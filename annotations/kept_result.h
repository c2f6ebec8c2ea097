#pragma once

#include "annotations/annotation.h"

namespace lucerna::annotations {

using ResultId = Id<struct ResultKind>;

/// A scan as it was when a tool measured it.
struct MeasuredScan {
  ScanId id;
  std::string name;
  std::string fingerprint;        ///< Another one means other points, or the same in another order.
  std::vector<double> placement;  ///< The three rows of its placement in the project.

  friend bool operator==(const MeasuredScan&, const MeasuredScan&) = default;
};

/// What a tool found, as a project lists it. Its contents are named and not held.
struct KeptResult {
  ResultId id = ResultId::random();
  std::string name;
  std::string tool;
  Stamp created;
  std::vector<MeasuredScan> scans;    ///< In the order in which the tool took them.
  std::optional<ContentHash> report;  ///< The parameters, and all of the result but its fields' values.
  std::vector<ContentHash> values;    ///< One for each field, then each volume, then each mesh.

  friend bool operator==(const KeptResult&, const KeptResult&) = default;
};

/// Throws Error if its name is blank or too long, it has no report, or a placement is not 12 finite numbers.
void check(const KeptResult& result);

}  // namespace lucerna::annotations
