#include "cloud/import_scan.h"

#include "cloud/crs.h"
#include "cloud/merged_points.h"
#include "cloud/potree/metadata.h"

namespace lucerna::cloud {
namespace {

namespace fs = std::filesystem;
using Part = MergedPoints::Part;

void refuseToReplaceOtherFiles(const fs::path& folder) {
  if (!fs::exists(folder)) return;
  const auto ofAScan = [](const fs::directory_entry& entry) {
    const fs::path name = entry.path().filename();
    return name == potree::metadataName || name == potree::hierarchyName || name == potree::pointsName ||
           name == "log.txt";
  };
  if (fs::is_directory(folder) && std::ranges::all_of(fs::directory_iterator(folder), ofAScan)) return;
  throw Error("'{}' holds more than a scan, so it is not replaced. Choose another name.", folder.string());
}

std::string commonCrs(std::span<const Part> parts, std::span<const fs::path> files) {
  std::optional<std::size_t> first;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (parts[i].info.crs.empty()) continue;
    first = first.value_or(i);
    if (sameCrs(parts[*first].info.crs, parts[i].info.crs)) continue;
    throw Error("'{}' is in {} but '{}' is in {}. Import them as separate scans.", files[*first].string(),
                crsName(parts[*first].info.crs), files[i].string(), crsName(parts[i].info.crs));
  }
  return first ? parts[*first].info.crs : "";
}

/// Gives the part the range of colours in its first block, which nearly always tells their depth.
void guessColourDepth(Part& part) {
  const Attribute* rgb = part.info.layout.find("rgb");
  if (rgb == nullptr || fullColour(*rgb) > 255) return;
  double brightest = 0;
  part.source->read(0, [&](std::span<const std::byte> records) {
    for (std::size_t at = 0; at < records.size(); at += part.info.layout.recordSize()) {
      brightest = std::max(brightest, rgb->rawValue(&records[at]));
    }
  });
  part.info.layout.setRange(rgb - part.info.layout.attributes().data(), 0, 0, brightest);
}

/// Exact, unlike a rotation by an angle.
Transform yUpToZUp() {
  return Transform(Eigen::Matrix3d{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}});
}

}  // namespace

PointCounts importScan(const std::vector<fs::path>& files, const fs::path& folder, Progress& progress,
                       const ImportOptions& options) {
  if (unitsAt(options.crs, Vector::Zero()).horizontal == "unknown") {
    throw Error("'{:.60}' is not a coordinate system. Give a code such as EPSG:32633, or WKT.", options.crs);
  }
  if (options.build.ifExists == PendingPath::IfExists::Replace) refuseToReplaceOtherFiles(folder);
  // Fails before a long reading if the folder is taken, and gives readers room on the same disk.
  const PendingPath room(folder, options.build.ifExists);
  room.removeAbandoned();
  fs::create_directory(room.path());  // Left empty by a kill, its folder would never count as abandoned.
  const auto reading = [&](const fs::path& file) {
    return Reading{file, progress, options.build.threads, room.path().parent_path()};
  };

  std::vector<Part> parts;
  for (const fs::path& file : files) {
    const std::shared_ptr<const PointSource> source = openPoints(reading(file));
    parts.push_back({source, source->info(), options.yUp ? yUpToZUp() : Transform::Identity()});
  }
  if (parts.size() == 1 && !options.yUp && options.crs.empty())
    return buildScan(*parts.front().source, folder, progress, options.build);

  // Believing the headers spares a reading of every file, and is safe for as long as nothing is rounded.
  const std::string crs = options.crs.empty() ? commonCrs(parts, files) : crsAsWkt(options.crs);
  if (options.yUp && options.crs.empty() && unitsAt(crs, Vector::Zero()).angular) {
    throw Error("'{}' has latitudes for y, so it is upright already. Import it without turning it.",
                files.front().string());
  }
  for (Part& part : parts) {
    progress.advance(0);
    guessColourDepth(part);
  }
  const auto measure = [&] {
    for (std::size_t i = 0; i < parts.size(); ++i)
      parts[i].info = trueContents(*parts[i].source, reading(files[i])).info;
  };
  try {
    const MergedPoints believed(parts, crs);
    if (believed.keepsPositionsExactly()) return buildScan(believed, folder, progress, options.build);
    measure();
  } catch (const MergedPoints::WrongInfo&) {
    measure();
  }
  return buildScan(MergedPoints(parts, crs), folder, progress, options.build);
}

}  // namespace lucerna::cloud
