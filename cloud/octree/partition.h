#pragma once

#include <filesystem>

#include "cloud/octree/batch.h"
#include "cloud/octree/cube.h"
#include "cloud/octree/spill_file.h"

namespace lucerna::cloud::octree {

/// Records that follow one another in a temporary file.
struct Extent {
  SpillFile* file;
  std::uint64_t byteOffset;
  std::uint64_t points;

  /// Hands them to `sink` in pieces, once.
  void take(std::size_t recordSize, const RecordSink& sink) const;
};

/// All points of one cube.
struct Bin {
  Cube cube;
  std::uint64_t points = 0;
  std::vector<Extent> extents;
};

/// Divides the points of a cube into bins in one pass, knowing nothing of them beforehand. Each thread writes
/// runs sorted by Morton code, so any smaller cube is one extent of each run, and the bins can be chosen
/// afterwards from exact counts.
class Partition {
public:
  /// Borrows a batch for each thread until `finish`. `expectedPoints` only tunes the length of the runs.
  Partition(const Grid& grid, Cube cube, std::uint64_t expectedPoints, std::span<Batch> batches,
            const std::filesystem::path& folder);

  void add(std::span<const std::byte> records, unsigned worker);
  /// The bins in Morton order, which last as long as this does. Those that exceed a batch need dividing
  /// again.
  [[nodiscard]] std::vector<Bin> finish();

private:
  /// Where the points of one cell end within a run.
  struct Mark {
    std::uint32_t cell;
    std::uint32_t end;
  };
  /// Sorted records and then their marks.
  struct Run {
    std::uint64_t byteOffset;
    std::uint64_t marksOffset;
    std::size_t marks;
  };
  struct Spill {
    explicit Spill(const std::filesystem::path& folder) : file(folder) {}

    SpillFile file;
    std::vector<Run> runs;
  };
  struct Cut {
    std::vector<Bin> bins;
    std::vector<std::uint32_t> endCells;
  };

  void writeRun(unsigned worker);
  void cut(Cube cube, std::uint32_t firstCell, std::uint32_t cells, std::uint64_t mostPoints,
           Cut& result) const;
  [[nodiscard]] Cut chooseBins() const;
  void findExtents(Spill& spill, Cut& cut) const;

  const Grid& grid_;
  Cube cube_;
  std::span<Batch> batches_;
  std::size_t runPoints_;
  std::deque<Spill> spills_;
  std::vector<std::uint64_t> counts_;  ///< Of each cell, from index 1; in `finish`, of all cells before it.
};

}  // namespace lucerna::cloud::octree
