#pragma once

#include "app/analysis/keeping.h"
#include "core/clipping.h"

namespace lucerna::app::report {

/// A result's parameters, figures, tables and remarks, and a picture of each field with its legend and
/// histogram. Returns how many pages. Slow: for a worker. Throws Error or Cancelled.
int saveResultReport(const analysis::KeptResult& kept, const analysis::Findings& findings, const Site& site,
                     const Clipping& clipping, const std::filesystem::path& file, Progress& progress);

}  // namespace lucerna::app::report
