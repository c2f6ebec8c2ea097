#include "render/plan/nearest_points.h"

#include <atomic>

#include "cloud/parallel.h"
#include "core/error.h"
#include "render/plan/spacing.h"

#ifdef __x86_64__
#define LUCERNA_WIDE_VECTORS [[gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define LUCERNA_WIDE_VECTORS
#endif

namespace lucerna::render {
namespace {

using PixelCell = NearestPoints::Cell;
using Row = std::array<double, 4>;

constexpr std::size_t runLength = 256;
constexpr int widestGapPixels = 32;

/// Points on their way to pixels, laid out for vector instructions.
struct Run {
  std::array<std::int32_t, runLength> x{}, y{}, z{};
  std::array<std::int32_t, runLength> pixel{};  ///< Within the window.
  std::array<std::uint32_t, runLength> key{};   ///< The upper half of a cell. 0 if it is not drawn.
};

/// The pixels that a node may reach.
struct Window {
  int left, top, width, height;
};

/// `rows` give sixteenths of a pixel within the window, and nearness.
LUCERNA_WIDE_VECTORS void project(Run& run, std::array<Row, 3> rows, int width, int height,
                                  std::span<const Row> planes) {
  const auto dot = [&run](const Row& row, std::size_t at) {
    return row[0] * run.x[at] + row[1] * run.y[at] + (row[2] * run.z[at] + row[3]);
  };
  // g++ vectorises the limits and the casts only in loops of their own. A pixel is added and taken away
  // again, so that the casts round down.
  const auto limited = [](double value, double low, double high) {
    return std::min(high, std::max(low, value));
  };
  std::array<std::array<double, runLength>, 3> places;  // NOLINT(*-member-init): it is filled at once.
  rows[0][3] += 16;
  rows[1][3] += 16;
  for (std::size_t at = 0; at < runLength; ++at) {
    places[0][at] = limited(dot(rows[0], at), 0, 1e9);
    places[1][at] = limited(dot(rows[1], at), 0, 1e9);
    places[2][at] = limited(dot(rows[2], at), 1, NearestPoints::nearest);
  }
  for (std::size_t at = 0; at < runLength; ++at) {
    const int x = static_cast<int>(places[0][at]) - 16;
    const int y = static_cast<int>(places[1][at]) - 16;
    const auto nearness = static_cast<std::uint32_t>(static_cast<int>(places[2][at]));
    const std::uint32_t inside =
        -(static_cast<std::uint32_t>(static_cast<unsigned>(x >> 4) < static_cast<unsigned>(width)) &
          static_cast<std::uint32_t>(static_cast<unsigned>(y >> 4) < static_cast<unsigned>(height)));
    run.pixel[at] = static_cast<int>((static_cast<unsigned>(y >> 4) * width + (x >> 4)) & inside);
    run.key[at] = (nearness << 8 | (x & 15) << 4 | (y & 15)) & inside;
  }
  for (const Row plane : planes) {
    for (std::size_t at = 0; at < runLength; ++at)
      run.key[at] &= -static_cast<std::uint32_t>(dot(plane, at) >= 0);
  }
}

Row rowOf(const Eigen::RowVector4d& row) {
  return {row[0], row[1], row[2], row[3]};
}

struct LitRegion {
  SelectionFilter filter;
  Colour tint;
};

/// The weakest first.
std::vector<LitRegion> litOn(const cloud::PlacedScan& placed, std::span<const Highlight> regions) {
  std::vector<Highlight> sorted(regions.begin(), regions.end());
  std::ranges::stable_sort(
      sorted, {}, [](const Highlight& region) { return std::pair(region.emphasis, region.priority); });
  std::vector<LitRegion> lit;
  lit.reserve(sorted.size());
  for (const Highlight& region : sorted) {
    Colour tint = region.colour;
    tint.alpha = region.emphasis == Emphasis::Active ? 220 : 130;
    lit.push_back({{region.selection, placed.id, placed.scan->info().quantisation}, tint});
  }
  return lit;
}

/// Near layers first, so that what they hide need not be read. Within each, the file's order lets the system
/// read ahead.
void sortForReading(std::vector<cloud::NodeIndex>& nodes, const cloud::PlacedScan& placed,
                    const PlanFrame& frame) {
  constexpr double layers = 3;
  const Transform scanToDrawing = frame.sceneToDrawing * placed.scanToScene;
  std::vector<int> layerOf(placed.scan->nodes().size());
  for (const cloud::NodeIndex node : nodes) {
    const double depth = placed.scan->bounds(node).transformed(scanToDrawing).min().z() - frame.nearMetres;
    layerOf[node] =
        static_cast<int>(std::clamp(layers * depth / (frame.farMetres - frame.nearMetres), 0.0, layers - 1));
  }
  std::ranges::sort(nodes, {}, [&](cloud::NodeIndex node) {
    return std::pair(layerOf[node], placed.scan->nodes()[node].byteOffset);
  });
}

/// Draws nodes of one scan, for one thread. Most points are hidden by others, so only those that win a pixel
/// are coloured.
class NodeDrawer {
public:
  NodeDrawer(const PlanFrame& frame, const cloud::PlacedScan& placed, std::span<const LitRegion> lit,
             PixelCell* cells)
      : size_(frame.size),
        placed_(placed),
        lit_(lit),
        cells_(cells),
        kept_(frame.kept.before(placed.scanToScene)) {
    const Vector factors(1 / frame.pixelMetres, -1 / frame.pixelMetres,
                         -(NearestPoints::nearest - 1) / (frame.farMetres - frame.nearMetres));
    scanToPicture_ = Eigen::Translation3d(0, 0, NearestPoints::nearest) * Eigen::Scaling(factors) *
                     Eigen::Translation3d(-frame.topLeft.x(), -frame.topLeft.y(), -frame.nearMetres) *
                     frame.sceneToDrawing * placed.scanToScene;
  }

  void draw(cloud::NodeIndex node) {
    const Box bounds = placed_.scan->bounds(node);
    const Box reach = bounds.transformed(scanToPicture_);
    const auto within = [](double at, int side) { return static_cast<int>(std::clamp<double>(at, 0, side)); };
    const int left = within(reach.min().x(), size_.width);
    const int top = within(reach.min().y(), size_.height);
    const Window window{left, top, within(reach.max().x() + 1, size_.width) - left,
                        within(reach.max().y() + 1, size_.height) - top};
    if (window.width == 0 || window.height == 0) return;

    if (isHidden(window, reach.max().z())) return;

    const std::vector<std::byte> records = placed_.scan->read(node);
    ++nodesRead_;
    winners_.clear();
    if (static_cast<std::size_t>(window.width) * window.height <= 4 * records.size() / recordSize_) {
      findAmongDense(records, bounds, window);
    } else {
      forEachPoint(records, bounds, {0, 0, size_.width, size_.height},
                   [this](int pixel, std::uint32_t key, std::uint32_t point) { offer(pixel, key, point); });
    }
    const std::vector<Colour> colours = coloursOfWinners(node, records);
    for (std::size_t index = 0; index < winners_.size(); ++index) {
      const PixelCell cell =
          PixelCell{winners_[index].key} << 32 | std::bit_cast<std::uint32_t>(colours[index]);
      const std::atomic_ref shared(cells_[winners_[index].pixel]);
      PixelCell before = shared.load(std::memory_order_relaxed);
      while (before < cell && !shared.compare_exchange_weak(before, cell, std::memory_order_relaxed)) {
      }
    }
  }

  [[nodiscard]] std::size_t nodesRead() const { return nodesRead_; }

private:
  struct Winner {
    int pixel;
    std::uint32_t key;
    std::uint32_t point;
  };

  /// Whether every pixel has a point that is nearer than any of the node's can be.
  [[nodiscard]] bool isHidden(const Window& window, double nearness) const {
    const auto limit = static_cast<PixelCell>(std::clamp(nearness + 2, 2.0, NearestPoints::nearest + 1));
    for (int y = window.top; y < window.top + window.height; ++y) {
      for (int x = window.left; x < window.left + window.width; ++x) {
        if (std::atomic_ref(cells_[y * size_.width + x]).load(std::memory_order_relaxed) >> 40 < limit)
          return false;
      }
    }
    return true;
  }

  void forEachPoint(std::span<const std::byte> records, const Box& bounds, const Window& window, auto visit) {
    const Transform storedToScan = placed_.scan->info().quantisation.storedToScan();
    const Eigen::Matrix4d toWindow =
        (Eigen::Scaling(Vector(16, 16, 1)) *
         (Eigen::Translation3d(-window.left, -window.top, 0) * scanToPicture_ * storedToScan))
            .matrix();
    planes_.clear();
    for (const Eigen::RowVector4d& plane : kept_.inwardPlanes) {
      if (!HalfSpaces{{plane}}.contains(bounds)) planes_.push_back(rowOf(plane * storedToScan.matrix()));
    }
    const std::size_t stride = recordSize_;
    const std::size_t points = records.size() / stride;
    Run run;
    for (std::size_t first = 0; first < points; first += runLength) {
      const std::size_t count = std::min(runLength, points - first);
      const std::byte* record = &records[first * stride];
      for (std::size_t at = 0; at < count; ++at, record += stride) {
        std::memcpy(&run.x[at], record, 4);
        std::memcpy(&run.y[at], record + 4, 4);
        std::memcpy(&run.z[at], record + 8, 4);
      }
      project(run, {rowOf(toWindow.row(0)), rowOf(toWindow.row(1)), rowOf(toWindow.row(2))}, window.width,
              window.height, planes_);
      for (std::size_t at = 0; at < count; ++at)
        visit(run.pixel[at], run.key[at], static_cast<std::uint32_t>(first + at));
    }
  }

  /// They first compete in a small picture of their own, which takes no branch and no atomic operation.
  void findAmongDense(std::span<const std::byte> records, const Box& bounds, const Window& window) {
    own_.assign(static_cast<std::size_t>(window.width) * window.height, 0);
    forEachPoint(records, bounds, window,
                 [own = own_.data()](int pixel, std::uint32_t key, std::uint32_t point) {
                   own[pixel] = std::max(own[pixel], PixelCell{key} << 32 | point);
                 });
    const PixelCell* own = own_.data();
    for (int y = window.top; y < window.top + window.height; ++y) {
      for (int x = window.left; x < window.left + window.width; ++x, ++own)
        offer(y * size_.width + x, static_cast<std::uint32_t>(*own >> 32), static_cast<std::uint32_t>(*own));
    }
  }

  void offer(int pixel, std::uint32_t key, std::uint32_t point) {
    if (key != 0 && key >= std::atomic_ref(cells_[pixel]).load(std::memory_order_relaxed) >> 32)
      winners_.push_back({pixel, key, point});
  }

  std::vector<Colour> coloursOfWinners(cloud::NodeIndex node, std::span<const std::byte> records) {
    if (winners_.empty()) return {};
    const auto recordOf = [&](std::size_t winner) { return &records[winners_[winner].point * recordSize_]; };
    std::vector<Colour> colours(winners_.size());
    const bool hasValuesBeside = placed_.colouring->by().empty();
    if (hasValuesBeside || 2 * winners_.size() * recordSize_ > records.size()) {
      const std::vector<Colour> all = placed_.colouring->colours(node, records);
      std::ranges::transform(winners_, colours.begin(),
                             [&](const Winner& winner) { return all.at(winner.point); });
    } else {
      gathered_.resize(winners_.size() * recordSize_);
      for (std::size_t index = 0; index < winners_.size(); ++index)
        std::memcpy(&gathered_[index * recordSize_], recordOf(index), recordSize_);
      colours = placed_.colouring->colours(node, gathered_);
    }

    const Box bounds = placed_.scan->bounds(node);
    std::vector<const LitRegion*> reaching;
    for (const LitRegion& region : lit_) {
      if (region.filter.reaches(bounds)) reaching.push_back(&region);
    }
    for (std::size_t index = 0; index < winners_.size() && !reaching.empty(); ++index) {
      const StoredPosition position = cloud::positionOf(recordOf(index));
      const auto strongest = std::find_if(reaching.rbegin(), reaching.rend(), [&](const LitRegion* region) {
        return region->filter.contains(position);
      });
      if (strongest == reaching.rend()) continue;
      colours[index] = std::bit_cast<Colour>(cuda::glsl::highlighted(
          std::bit_cast<std::uint32_t>(colours[index]), std::bit_cast<std::uint32_t>((*strongest)->tint)));
    }
    return colours;
  }

  cloud::PixelSize size_;
  const cloud::PlacedScan& placed_;
  std::size_t recordSize_ = placed_.scan->info().layout.recordSize();
  std::span<const LitRegion> lit_;
  PixelCell* cells_;
  HalfSpaces kept_;  ///< In the scan's coordinates.
  Transform scanToPicture_;
  std::size_t nodesRead_ = 0;
  std::vector<Row> planes_;
  std::vector<PixelCell> own_;
  std::vector<Winner> winners_;
  std::vector<std::byte> gathered_;
};

}  // namespace

NearestPoints::NearestPoints(PlanFrame frame, std::span<const cloud::PlacedScan> scans,
                             std::span<const Highlight> regions, Progress& progress)
    : frame_(std::move(frame)),
      metresPerNearness_(static_cast<float>((frame_.farMetres - frame_.nearMetres) / (nearest - 1))),
      // The system zeroes its pages, and only those that get a point.
      cells_(static_cast<Cell*>(std::calloc(frame_.size.area(), sizeof(Cell))), std::free) {
  if (!cells_) throw Error("There is no memory for a picture this large. Ask for larger pixels.");
  HalfSpaces seen = frame_.kept;
  const Eigen::Vector2d bottomRight = frame_.toDrawing({frame_.size.width, frame_.size.height});
  keepBetween(seen, frame_.sceneToDrawing, 0, frame_.topLeft.x(), bottomRight.x());
  keepBetween(seen, frame_.sceneToDrawing, 1, bottomRight.y(), frame_.topLeft.y());

  for (const cloud::PlacedScan& placed : scans) {
    if (!placed.visible) continue;
    std::vector<cloud::NodeIndex> nodes = nodesWithin(placed, seen);
    const double spacing = spacingMetres(placed, nodes) / frame_.pixelMetres;
    sortForReading(nodes, placed, frame_);
    const std::vector<LitRegion> lit = litOn(placed, regions);
    // Two to a core, so that one draws while the other waits for the disk.
    std::vector<NodeDrawer> drawers(std::size_t{2} * cloud::availableThreads(),
                                    NodeDrawer(frame_, placed, lit, cells_.get()));
    progress.begin("Drawing", nodes.size());
    cloud::forEachIndex(nodes.size(), static_cast<unsigned>(drawers.size()),
                        [&](std::size_t index, unsigned worker) {
                          drawers[worker].draw(nodes[index]);
                          progress.advance();
                        });
    for (const NodeDrawer& drawer : drawers) nodesRead_ += drawer.nodesRead();
    if (spacing > 0.35)
      gapPixels_ =
          std::max(gapPixels_, static_cast<int>(std::min<double>(std::ceil(1.3 * spacing), widestGapPixels)));
  }
}

}  // namespace lucerna::render
