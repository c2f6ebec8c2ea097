#include "cuda/kernels/brush.h"

#include <cmath>

#include "cuda/batch.h"
#include "cuda/collector.h"

namespace lucerna::cuda {
namespace {

using Point = std::array<double, 3>;

LUCERNA_PORTABLE Point mapped(const ToBrush& rows, double x, double y, double z) {
  const auto dot = [&](const auto& row) { return row[0] * x + row[1] * y + row[2] * z + row[3]; };
  return {dot(rows[0]), dot(rows[1]), dot(rows[2])};
}

LUCERNA_PORTABLE double larger(double a, double b) {
  return a > b ? a : b;
}

struct Dabs {
  BrushShape shape;
  std::span<const Point> centres;
  std::span<const std::array<double, 4>> cuts;

  /// To the surface of the dabs as they are clipped, negative inside. It never changes faster than `point`
  /// moves.
  [[nodiscard]] LUCERNA_PORTABLE double distance(const Point& point) const {
    double nearest = HUGE_VAL;
    for (const Point& centre : centres) {
      const double to = toDab(std::abs(point[0] - centre[0]), std::abs(point[1] - centre[1]),
                              std::abs(point[2] - centre[2]));
      nearest = to < nearest ? to : nearest;
    }
    for (const auto& cut : cuts)
      nearest = larger(nearest, cut[0] * point[0] + cut[1] * point[1] + cut[2] * point[2] + cut[3]);
    return nearest;
  }

  [[nodiscard]] LUCERNA_PORTABLE double toDab(double x, double y, double z) const {
    if (shape == BrushShape::Sphere) return std::sqrt(x * x + y * y + z * z) - 1;
    const double farthest = larger(x, larger(y, z));
    if (farthest <= 1) return farthest - 1;
    const auto beyond = [](double value) { return value > 1 ? (value - 1) * (value - 1) : 0; };
    return std::sqrt(beyond(x) + beyond(y) + beyond(z));
  }
};

/// The loaded points near the surface, as sorted Morton codes. Those inside the brush have the top bit set.
struct Shell {
  static constexpr std::uint64_t outside = 0;
  static constexpr std::uint64_t inside = mortonEnd;

  std::span<const std::uint64_t> keys;

  [[nodiscard]] LUCERNA_PORTABLE bool has(std::uint64_t side, Cell cell) const {
    const std::uint64_t begin = side + cell.begin();
    std::size_t first = 0;
    for (std::size_t left = keys.size(); left > 0; left /= 2) {
      first += keys[first + left / 2] < begin ? left - left / 2 : 0;
    }
    return first < keys.size() && keys[first] - begin < cell.length();
  }
};

Buffer<std::uint64_t> shellKeys(Here on, const BrushJob& job, Dabs dabs) {
  const Buffer<Page> pageBuffer(on.device, job.pages);
  const Page* pages = pageBuffer.data();
  Collector<std::uint64_t> collector(on.device, job.pages.size() * pageSize);
  const auto sink = collector.sink();
  forEach(on, job.pages.size() * Batch::perPage, [=] LUCERNA_PORTABLE(std::size_t call) {
    const Batch batch(pages[call / Batch::perPage], call);
    for (int lane = 0; lane < lanes && lane < batch.count; ++lane) {
      const StoredPosition position = batch.positions(job.positions).lane[lane];
      const double distance = dabs.distance(mapped(job.storedToBrush, position.x, position.y, position.z));
      if (std::abs(distance) > brushTolerance) continue;
      const MortonCode code = job.mapping.code(position);
      if (code != CellMapping::outside) sink.add(code + (distance <= 0 ? Shell::inside : Shell::outside));
    }
  });
  Buffer<std::uint64_t> keys = collector.take();
  sort(on, keys.span());
  return keys;
}

enum class Verdict { Take, Leave, Split };

/// `distance` is that of the cell's centre, and nothing in the cell is more than `reach` from there.
LUCERNA_PORTABLE Verdict judge(Cell cell, double distance, double reach, Shell shell) {
  if (distance + reach <= 0) return Verdict::Take;
  if (distance - reach > 0) return Verdict::Leave;
  const bool finest = cell.length() == 1;
  const bool mayTake = (finest || distance + reach <= brushTolerance) && !shell.has(Shell::outside, cell);
  const bool mayLeave = (finest || distance - reach >= -brushTolerance) && !shell.has(Shell::inside, cell);
  if (mayTake != mayLeave) return mayTake ? Verdict::Take : Verdict::Leave;
  if (mayTake || finest) return distance <= 0 ? Verdict::Take : Verdict::Leave;
  return Verdict::Split;
}

struct Level {
  Buffer<Cell> taken;
  Buffer<Cell> split;
};

/// Judges the children, `edge` finest cells wide, of the cells that the level above split.
Level judgeChildren(Here on, const BrushJob& job, Dabs dabs, Shell shell, std::span<const Cell> parents,
                    std::uint32_t edge) {
  Collector<Cell> taken(on.device, 8 * parents.size());
  Collector<Cell> split(on.device, 8 * parents.size());
  const auto takenSink = taken.sink();
  const auto splitSink = split.sink();
  forEach(on, 8 * parents.size(), [=] LUCERNA_PORTABLE(std::size_t index) {
    const Cell parent = parents[index / 8];
    const Cell cell = Cell::at(parent.begin() + index % 8 * (parent.length() / 8), parent.length() / 8);
    const GridPosition corner = gridPosition(cell.begin());
    const double half = edge / 2.0;
    const Point centre = mapped(job.cellToBrush, corner.x + half, corner.y + half, corner.z + half);
    const Verdict verdict = judge(cell, dabs.distance(centre), edge * job.cellHalfDiagonal, shell);
    if (verdict == Verdict::Take) takenSink.add(cell);
    if (verdict == Verdict::Split) splitSink.add(cell);
  });
  return {taken.take(), split.take()};
}

Buffer<Cell> sortedTogether(Here on, const std::vector<Buffer<Cell>>& lists) {
  std::size_t count = 0;
  for (const Buffer<Cell>& list : lists) count += list.size();
  Buffer<Cell> cells(on.device, count);
  Cell* next = cells.data();
  for (const Buffer<Cell>& list : lists) {
    on.device.copy(next, list.data(), list.span().size_bytes());
    next += list.size();
  }
  sort(on, {reinterpret_cast<std::uint64_t*>(cells.data()), count});
  return cells;
}

}  // namespace

template <Processor Kind>
Buffer<Cell> brushCells(On<Kind> on, const BrushJob& job) {
  const Buffer<Point> centres(on.device, job.centres);
  const Buffer<std::array<double, 4>> cuts(on.device, job.cuts);
  const Dabs dabs{job.shape, centres.span(), cuts.span()};
  const Buffer<std::uint64_t> keys = shellKeys(on, job, dabs);

  const Cell root = Cell::at(0, mortonEnd);
  Buffer<Cell> parents(on.device, std::span(&root, 1));
  std::vector<Buffer<Cell>> taken;
  for (std::uint32_t edge = 1U << (mortonLevels - 1); parents.size() > 0; edge /= 2) {
    Level level = judgeChildren(on, job, dabs, {keys.span()}, parents.span(), edge);
    taken.push_back(std::move(level.taken));
    parents = std::move(level.split);
  }
  return sortedTogether(on, taken);
}

template Buffer<Cell> brushCells(Here, const BrushJob&);

}  // namespace lucerna::cuda
