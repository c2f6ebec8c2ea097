#include "app/analysis/inputs.h"

#include <algorithm>

#include "core/error.h"
#include "plugins/api/volume_file.h"

namespace lucerna::app::analysis {

const SiteScan& openScan(const Site& site, ScanId id) {
  const SiteScan* scan = site.find(id);
  if (scan == nullptr) throw Error("The project no longer has that scan. Choose another.");
  if (!scan->isOpen()) throw Error("{}", scan->failure);
  return *scan;
}

plugins::InputScan inputOf(const SiteScan& scan) {
  return {scan.record.id, scan.record.name, std::make_shared<plugins::NumberedPoints>(scan.placed.scan),
          scan.placed.scanToScene};
}

void addRegion(plugins::RegionFilter& filter, const Selection& region, const plugins::InputScan& scan,
               const Site& site) {
  const Quantisation& quantisation = scan.points->info().quantisation;
  const bool hasOwn = std::ranges::count(region.parts, scan.id, &SelectionPart::scan) > 0;
  bool isPlaced = hasOwn;
  for (const SelectionPart& part : region.parts) {
    const SiteScan* owner = site.find(part.scan());
    if (part.scan() == scan.id) {
      filter.add(part, quantisation, Transform::Identity());
    } else if (!hasOwn && owner != nullptr && owner->isOpen()) {
      filter.add(part, quantisation, owner->placed.scanToScene.inverse() * scan.scanToScene);
      isPlaced = true;
    }
  }
  if (!isPlaced)
    throw Error("A region was painted on a scan that is missing. Paint it again, or leave it out.");
}

void checkResult(const plugins::Result& result, std::span<const plugins::InputScan> scans) {
  const auto require = [](bool holds, std::string_view fault) {
    if (!holds) throw Error("The result is damaged: {}. Run the tool again, or tell its maker.", fault);
  };
  for (const plugins::Table& table : result.tables) {
    for (const auto& row : table.rows)
      require(row.size() == table.columns.size(), "a row does not fit its table");
  }
  for (const plugins::Chart& chart : result.charts)
    require(chart.x.values.size() == chart.y.values.size(), "a chart's axes differ in length");
  for (const plugins::Field& field : result.fields) {
    const auto scan = std::ranges::find(scans, field.scan, &plugins::InputScan::id);
    const bool fits = scan == scans.end()
                          ? !field.values
                          : field.values && field.values->size() == scan->points->info().points;
    require(fits, "a field does not fit its scan");
  }
  std::uint64_t cells = 0;
  for (const plugins::Volume& volume : result.volumes) {
    const plugins::VolumeFile file(volume.file);
    require(cells == 0 ? !file.hasFloats() : cells == file.grid().cells(),
            "its volumes do not fit one another");
    cells = file.grid().cells();
  }
  for (const plugins::PosedMesh& posed : result.meshes) {
    require(posed.mesh && posed.pivot.value_or(Vector::Zero()).allFinite() &&
                std::ranges::all_of(posed.path, [&](std::uint32_t cell) { return cell < cells; }),
            "a mesh has no proper pose");
  }
  if (result.gallery) {
    const auto fits = [](const plugins::Gallery::Item& item) {
      return item.picture.empty() || item.picture.size() == std::size_t{plugins::Gallery::pictureSide} *
                                                                plugins::Gallery::pictureSide;
    };
    require(fits(result.gallery->query) && std::ranges::all_of(result.gallery->items, fits),
            "a picture has the wrong size");
  }
  if (result.motion) {
    const Transform& motion = result.motion->transform;
    require(
        motion.matrix().allFinite() && motion.linear().isUnitary(1e-6) && motion.linear().determinant() > 0,
        "its motion is not rigid");
  }
}

}  // namespace lucerna::app::analysis
