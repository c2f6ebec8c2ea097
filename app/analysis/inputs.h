#pragma once

#include "app/site.h"
#include "plugins/api/input_scan.h"
#include "plugins/api/result.h"

// What a tool gets from a site, and what it has to give back.
namespace lucerna::app::analysis {

/// Throws Error if it is gone, or could not be opened.
[[nodiscard]] const SiteScan& openScan(const Site& site, ScanId id);
/// All of an open scan.
[[nodiscard]] plugins::InputScan inputOf(const SiteScan& scan);

/// Adds a region by its own parts on the scan, or if it has none there, by where the others lie in the scene.
/// Throws Error if none of its scans is open.
void addRegion(plugins::RegionFilter& filter, const Selection& region, const plugins::InputScan& scan,
               const Site& site);

/// Throws Error for a result whose parts do not fit one another or the scans, which may come from any plug-in
/// or any project.
void checkResult(const plugins::Result& result, std::span<const plugins::InputScan> scans);

}  // namespace lucerna::app::analysis
