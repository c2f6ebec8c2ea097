#include "plugins/api/numbered_points.h"

#include "cloud/import_scan.h"
#include "core/id.h"
#include "core/stored_box.h"

namespace lucerna::plugins {
namespace fs = std::filesystem;

NumberedPoints::NumberedPoints(std::shared_ptr<const cloud::Scan> scan)
    : info_(scan->info()), scan_(std::move(scan)) {
  std::uint64_t first = 0;
  blocks_.reserve(scan_->nodes().size());
  for (cloud::NodeIndex node = 0; node < scan_->nodes().size(); ++node) {
    blocks_.push_back({first, scan_->nodes()[node].points, scan_->bounds(node).intersection(info_.bounds)});
    first += blocks_.back().count;
  }
}

std::shared_ptr<const NumberedPoints> NumberedPoints::open(const fs::path& path, const fs::path& scratch,
                                                           std::size_t memoryBytes, Progress& progress) {
  std::optional<fs::path> folder = cloud::scanFolderOf(path);
  if (!folder) {
    const auto source = cloud::openPoints({path, progress, cloud::availableThreads(), scratch});
    if (auto held = hold(*source, memoryBytes, progress)) return held;
    folder = scratch / Uuid::random().text();
    const std::size_t forBuilding = std::min(2 * memoryBytes, cloud::BuildOptions().memoryBytes);
    cloud::buildScan(*source, *folder, progress, {.memoryBytes = forBuilding});
  }
  return std::make_shared<NumberedPoints>(std::make_shared<cloud::Scan>(*folder));
}

std::shared_ptr<const NumberedPoints> NumberedPoints::hold(const cloud::PointSource& source,
                                                           std::size_t memoryBytes, Progress& progress) {
  struct TooLarge {};
  const std::size_t recordSize = source.info().layout.recordSize();
  if (source.info().points > memoryBytes / recordSize) return nullptr;

  // Each piece that the source hands over becomes a block.
  std::vector<std::vector<std::vector<std::byte>>> pieces(source.blockCount());
  std::vector<std::vector<StoredBox>> boxes(source.blockCount());
  std::atomic<std::size_t> bytes = 0;
  std::shared_ptr<NumberedPoints> points(new NumberedPoints);
  const auto keep = [&](std::span<const std::byte> records, std::size_t block) {
    if (bytes.fetch_add(records.size()) + records.size() > memoryBytes) throw TooLarge();
    pieces[block].emplace_back(records.begin(), records.end());
    StoredBox box;
    for (std::size_t at = 0; at < records.size(); at += recordSize)
      box.extend(cloud::positionOf(&records[at]));
    boxes[block].push_back(box);
  };
  try {
    progress.begin("Reading " + source.info().name, source.blockCount());
    points->info_ = cloud::survey(source, progress, cloud::availableThreads(),
                                  [&](std::span<const std::byte> records, std::size_t block, unsigned) {
                                    keep(records, block);
                                  })
                        .info;
  } catch (const TooLarge&) {
    return nullptr;
  }

  const Quantisation& quantisation = points->info_.quantisation;
  std::uint64_t first = 0;
  for (std::size_t block = 0; block < pieces.size(); ++block) {
    for (std::size_t piece = 0; piece < pieces[block].size(); ++piece) {
      const auto count = static_cast<std::uint32_t>(pieces[block][piece].size() / recordSize);
      const StoredBox& box = boxes[block][piece];
      points->blocks_.push_back(
          {first, count, Box(quantisation.toScan(box.min)).extend(quantisation.toScan(box.max))});
      points->held_.push_back(std::move(pieces[block][piece]));
      first += count;
    }
  }
  return points;
}

std::uint64_t NumberedPoints::read(std::size_t block, const cloud::RecordSink& sink) const {
  if (blocks_[block].count == 0) return 0;
  if (scan_) {
    sink(scan_->read(static_cast<cloud::NodeIndex>(block)));
  } else {
    sink(held_[block]);
  }
  return 0;
}

}  // namespace lucerna::plugins
