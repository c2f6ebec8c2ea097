#include "cloud/build_scan.h"

#include "cloud/bad_file.h"
#include "cloud/octree/subtree.h"
#include "cloud/survey.h"

namespace lucerna::cloud {
namespace {

using namespace octree;

/// An external sort by Morton code, after Schütz et al., "Fast Out-of-Core Octree Generation for Massive
/// Point Clouds" (2020), but without their counting pass, and sampling from the top down.
class Builder {
public:
  Builder(const PointSource& source, const std::filesystem::path& folder, Progress& progress,
          const BuildOptions& options)
      : source_(source),
        folder_(folder),
        progress_(progress),
        options_(options),
        grid_(claimedBounds(source.info()), source.info()),
        writer_(folder, source.info().layout.recordSize()) {
    for (unsigned worker = 0; worker < options.threads; ++worker) {
      batches_.emplace_back(source.info().layout.recordSize(), options.memoryBytes / options.threads);
    }
  }

  PointCounts build() {
    std::optional<Partition> partition;
    const auto read = [&](std::uint64_t expectedPoints) {
      progress_.begin("Reading points", source_.blockCount());
      partition.emplace(grid_, Cube{}, expectedPoints, batches_, folder_);
      return survey(source_, progress_, options_.threads,
                    [&](std::span<const std::byte> records, std::size_t, unsigned worker) {
                      partition->add(records, worker);
                    });
    };
    Survey found = read(source_.info().points);
    if (found.info.points == 0) throw emptyFile(found.info.name);
    if (!grid_.suits(found.info.bounds, found.info)) {
      grid_ = Grid(found.info.bounds, found.info);
      found = read(found.info.points);
    }
    progress_.begin("Building the octree", found.info.points);
    buildBins(partition->finish());
    writer_.finish(found.info, grid_.cube());
    return {found.info.points, found.skipped};
  }

private:
  /// Any box will do in place of one that is no use: reading shows the right one.
  static Box claimedBounds(const ScanInfo& info) {
    const bool usable = !info.bounds.isEmpty() && info.bounds.sizes().allFinite();
    return usable ? info.bounds : Box(info.quantisation.offset);
  }

  /// Bins are finished roughly in Morton order, so few of the nodes above them are in memory at once.
  void buildBins(const std::vector<Bin>& bins) {
    for (const Bin& bin : bins) writer_.hold(bin.cube);
    const auto oversized = [this](const Bin& bin) {
      return bin.points > batches_.front().capacity() && bin.cube.level < grid_.deepestLevel();
    };
    for (auto first = bins.begin(); first != bins.end();) {
      const auto end = std::find_if(first, bins.end(), oversized);
      buildSubtrees({first, end});
      if (end == bins.end()) break;
      divide(*end);
      first = std::next(end);
    }
  }

  void buildSubtrees(std::span<const Bin> bins) {
    std::vector<BinPlace> places;
    for (const Bin& bin : bins) {
      places.push_back({binsPlaced_++, previousBin_ ? sharedLevel(*previousBin_, bin.cube) : -1});
      previousBin_ = bin.cube;
    }
    forEachIndex(bins.size(), options_.threads, [&](std::size_t index, unsigned worker) {
      buildSubtree(bins[index], places[index], grid_, options_.leafPoints, batches_[worker], writer_);
      writer_.release(bins[index].cube);
      progress_.advance(bins[index].points);
    });
  }

  void divide(const Bin& bin) {
    Partition partition(grid_, bin.cube, bin.points, batches_, folder_);
    forEachIndex(bin.extents.size(), options_.threads, [&](std::size_t index, unsigned worker) {
      progress_.advance(0);
      bin.extents[index].take(batches_[worker].recordSize(),
                              [&](auto records) { partition.add(records, worker); });
    });
    buildBins(partition.finish());
    writer_.release(bin.cube);
  }

  const PointSource& source_;
  std::filesystem::path folder_;
  Progress& progress_;
  BuildOptions options_;
  Grid grid_;
  NodeWriter writer_;
  std::vector<Batch> batches_;
  std::size_t binsPlaced_ = 0;
  std::optional<Cube> previousBin_;
};

}  // namespace

PointCounts buildScan(const PointSource& source, const std::filesystem::path& folder, Progress& progress,
                      const BuildOptions& options) {
  PendingPath pending(folder, options.ifExists);
  pending.removeAbandoned();
  std::filesystem::create_directory(pending.path());
  const PointCounts counts = Builder(source, pending.path(), progress, options).build();
  pending.commit();
  return counts;
}

}  // namespace lucerna::cloud
