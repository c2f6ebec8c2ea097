#include "cloud/octree/subtree.h"

namespace lucerna::cloud::octree {
namespace {

/// The bits of a key that tell its cell `levels` below the keys' cube.
Key cellMask(int levels) {
  return levels <= 0 ? 0 : ~Key{0} << cellShift(levels);
}

std::size_t countCells(std::span<const Key> keys, Key mask) {
  std::size_t cells = 1;
  for (std::size_t i = 1; i < keys.size(); ++i) cells += ((keys[i] ^ keys[i - 1]) & mask) != 0 ? 1 : 0;
  return cells;
}

/// Moves one key of each cell to `sample`, and returns the others, still sorted. On a surface, the point a
/// fifth of the way along the Morton curve is a third of the way across the cell, so samples lie evenly.
std::span<Key> takeSample(std::span<Key> keys, Key mask, std::vector<Key>& sample) {
  sample.clear();
  Key* kept = keys.data();
  for (const Key *next = kept, *end = next + keys.size(); next != end;) {
    Key* first = kept;
    const Key cell = *next & mask;
    const Key firstKey = *next++;
    while (next != end && (*next & mask) == cell) *kept++ = *next++;
    const std::size_t chosen = (kept - first + 1) / 5;
    sample.push_back(chosen == 0 ? firstKey : first[chosen - 1]);
    if (chosen == 0) continue;
    std::copy_backward(first, first + chosen - 1, first + chosen);
    *first = firstKey;
  }
  return {keys.data(), kept};
}

class Subtree {
public:
  Subtree(const Grid& grid, std::size_t leafPoints, Batch& batch, NodeWriter& writer)
      : grid_(grid), leafPoints_(leafPoints), batch_(batch), writer_(writer) {}

  void build(const Bin& bin, BinPlace place) {
    const std::vector<Extent> overflow = load(bin);
    std::span<Key> keys = batch_.sort(grid_, bin.cube.level, keyLevels);
    // Where an ancestor's cell spans several bins, the first of them gives the sample.
    const int firstLevel = std::max(0, place.levelSharedWithPrevious + 1 - sampleLevels);
    for (int level = firstLevel; level < bin.cube.level; ++level) {
      keys = takeSample(keys, cellMask(level + sampleLevels - bin.cube.level), sample_);
      std::vector<std::byte> records;
      batch_.gather(sample_, [&](auto piece) { records.insert(records.end(), piece.begin(), piece.end()); });
      writer_.contribute(bin.cube.ancestor(level), place.order, std::move(records));
    }
    if (overflow.empty()) {
      descend(bin.cube, keys, bin.cube.level);
      return;
    }
    const RecordSink leaf = writer_.open(bin.cube, keys.size() + bin.points - batch_.size());
    batch_.gather(keys, leaf);
    for (const Extent& extent : overflow) extent.take(batch_.recordSize(), leaf);
  }

private:
  /// Returns what does not fit.
  std::vector<Extent> load(const Bin& bin) {
    std::vector<Extent> overflow;
    batch_.clear();
    for (const Extent& extent : bin.extents) {
      const std::uint64_t points = std::min(extent.points, batch_.capacity() - batch_.size());
      const std::span<std::byte> room = batch_.extend(points);
      extent.file->take(extent.byteOffset, room);
      if (points < extent.points) {
        overflow.push_back({extent.file, extent.byteOffset + room.size(), extent.points - points});
      }
    }
    return overflow;
  }

  /// A node that its own sample would nearly empty stays whole, or its children would be tiny.
  [[nodiscard]] bool isLeaf(Cube cube, std::span<const Key> keys, Key mask) const {
    return keys.size() <= leafPoints_ || cube.level == grid_.deepestLevel() ||
           (keys.size() <= 4 * leafPoints_ && keys.size() <= 2 * countCells(keys, mask));
  }

  /// `keyLevel` is that of the cube within which the keys were made.
  void descend(Cube cube, std::span<Key> keys, int keyLevel) {
    if (keys.empty()) return;
    if (cube.level + sampleLevels > keyLevel + keyLevels) {
      keyLevel = cube.level;
      batch_.sortAgain(keys, grid_, keyLevel, keyLevels);
    }
    const int depth = cube.level - keyLevel;
    const Key mask = cellMask(depth + sampleLevels);
    if (isLeaf(cube, keys, mask)) {
      batch_.gather(keys, writer_.open(cube, keys.size()));
      return;
    }
    keys = takeSample(keys, mask, sample_);
    batch_.gather(sample_, writer_.open(cube, sample_.size()));
    for (unsigned octant = 0; octant < 8; ++octant) {
      const auto end = std::ranges::partition_point(
          keys, [&](Key key) { return (key >> cellShift(depth + 1) & 7) == octant; });
      descend(cube.child(octant), {keys.begin(), end}, keyLevel);
      keys = {end, keys.end()};
    }
  }

  const Grid& grid_;
  std::size_t leafPoints_;
  Batch& batch_;
  NodeWriter& writer_;
  std::vector<Key> sample_;
};

}  // namespace

void buildSubtree(const Bin& bin, BinPlace place, const Grid& grid, std::size_t leafPoints, Batch& batch,
                  NodeWriter& writer) {
  Subtree(grid, leafPoints, batch, writer).build(bin, place);
}

}  // namespace lucerna::cloud::octree
