#include "cloud/octree/partition.h"

#include <atomic>
#include <numeric>

#include "cloud/parallel.h"
#include "cloud/read_records.h"

namespace lucerna::cloud::octree {
namespace {

constexpr int cellLevels = 7;
constexpr std::uint32_t cellCount = 1U << (3 * cellLevels);
/// Runs and bins of this size are sorted within the processor's cache.
constexpr std::uint64_t cachedPoints = 1 << 18;
/// Shuffled points put an extent of every bin in every run. Past this many, bins grow instead.
constexpr std::uint64_t mostExtents = 4 << 20;

}  // namespace

void Extent::take(std::size_t recordSize, const RecordSink& sink) const {
  readRecords(std::bind_front(&SpillFile::take, file), byteOffset, points, recordSize, sink);
}

Partition::Partition(const Grid& grid, Cube cube, std::uint64_t expectedPoints, std::span<Batch> batches,
                     const std::filesystem::path& folder)
    : grid_(grid),
      cube_(cube),
      batches_(batches),
      runPoints_(std::min(batches.front().capacity(), std::max(cachedPoints, expectedPoints / 400))),
      counts_(cellCount + 1) {
  for (Batch& batch : batches) {
    batch.clear();
    spills_.emplace_back(folder);
  }
}

void Partition::add(std::span<const std::byte> records, unsigned worker) {
  Batch& batch = batches_[worker];
  while (!records.empty()) {
    const auto room = batch.extend(std::min(runPoints_ - batch.size(), records.size() / batch.recordSize()));
    std::memcpy(room.data(), records.data(), room.size());
    records = records.subspan(room.size());
    if (batch.size() == runPoints_) writeRun(worker);
  }
}

void Partition::writeRun(unsigned worker) {
  Batch& batch = batches_[worker];
  Spill& spill = spills_[worker];
  const std::span<const Key> keys = batch.sort(grid_, cube_.level, cellLevels);
  std::vector<Mark> marks;
  for (std::uint32_t first = 0, end = 0; first < keys.size(); first = end) {
    const Key cell = keys[first] >> cellShift(cellLevels);
    while (end < keys.size() && keys[end] >> cellShift(cellLevels) == cell) ++end;
    marks.push_back({static_cast<std::uint32_t>(cell), end});
    std::atomic_ref(counts_[cell + 1]).fetch_add(end - first, std::memory_order_relaxed);
  }
  spill.runs.push_back(
      {spill.file.size(), spill.file.size() + keys.size() * batch.recordSize(), marks.size()});
  batch.gather(keys, std::bind_front(&SpillFile::append, &spill.file));
  spill.file.append(std::as_bytes(std::span(marks)));
  batch.clear();
}

void Partition::cut(Cube cube, std::uint32_t firstCell, std::uint32_t cells, std::uint64_t mostPoints,
                    Cut& result) const {
  const std::uint64_t points = counts_[firstCell + cells] - counts_[firstCell];
  if (points == 0) return;
  if (points <= mostPoints || cells == 1 || cube.level == grid_.deepestLevel()) {
    result.bins.push_back({cube, points});
    result.endCells.push_back(firstCell + cells);
    return;
  }
  for (unsigned octant = 0; octant < 8; ++octant) {
    cut(cube.child(octant), firstCell + octant * (cells / 8), cells / 8, mostPoints, result);
  }
}

Partition::Cut Partition::chooseBins() const {
  for (std::uint64_t mostPoints = runPoints_;; mostPoints *= 2) {
    Cut result;
    cut(cube_, 0, cellCount, mostPoints, result);
    std::uint64_t extents = 0;
    for (const Spill& spill : spills_) {
      for (const Run& run : spill.runs) extents += std::min(run.marks, result.bins.size());
    }
    if (extents <= mostExtents || 4 * mostPoints >= counts_.back()) return result;
  }
}

void Partition::findExtents(Spill& spill, Cut& cut) const {
  const std::size_t recordSize = batches_.front().recordSize();
  std::vector<Mark> marks;
  for (const Run& run : spill.runs) {
    marks.resize(run.marks);
    spill.file.take(run.marksOffset, std::as_writable_bytes(std::span(marks)));
    std::uint32_t first = 0;
    for (auto mark = marks.begin(); mark != marks.end();) {
      const auto endCell = std::ranges::upper_bound(cut.endCells, mark->cell);
      while (mark != marks.end() && mark->cell < *endCell) ++mark;
      const std::uint32_t end = std::prev(mark)->end;
      cut.bins[endCell - cut.endCells.begin()].extents.push_back(
          {&spill.file, run.byteOffset + first * recordSize, end - first});
      first = end;
    }
  }
}

std::vector<Bin> Partition::finish() {
  forEachIndex(batches_.size(), static_cast<unsigned>(batches_.size()),
               [this](std::size_t batch, unsigned) { writeRun(static_cast<unsigned>(batch)); });
  std::partial_sum(counts_.begin(), counts_.end(), counts_.begin());
  Cut cut = chooseBins();
  counts_ = std::vector<std::uint64_t>();
  for (Spill& spill : spills_) findExtents(spill, cut);
  return std::move(cut.bins);
}

}  // namespace lucerna::cloud::octree
