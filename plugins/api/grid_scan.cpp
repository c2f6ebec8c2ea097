#include "plugins/api/grid_scan.h"

#include "cloud/parallel.h"
#include "core/error.h"

namespace lucerna::plugins {

void LoadedPoints::store(std::span<const float> values, FieldValues& field, const StoredBox& box) const {
  // Writers of one file wait for each other, so more threads would gain little.
  cloud::forEachIndex(pieces_.size(), std::min(2U, cloud::availableThreads()),
                      [&](std::size_t index, unsigned) {
                        const Piece& piece = pieces_[index];
                        if (piece.count == 0) return;
                        const std::span<const float> own = values.subspan(piece.first, piece.count);
                        if (piece.isWhole && box.contains(piece.bounds))
                          return field.write(piece.block.first, own);
                        std::vector<float> all = field.read(piece.block.first, piece.block.count);
                        for (std::size_t at = 0; at < piece.count; ++at) {
                          if (box.contains(positions()[piece.first + at]))
                            all[piece.isWhole ? at : piece.kept[at]] = own[at];
                        }
                        field.write(piece.block.first, all);
                      });
}

GridScan::GridScan(InputScan scan, const Grid& grid)
    : scan_(std::move(scan)),
      storedToGrid_(Eigen::Translation3d(Vector::Constant(0.5)) * grid.sceneToGrid() *
                    scan_.storedToScene()) {
  bounds_.reserve(scan_.points->blockCount());
  for (const NumberedPoints::Block& block : scan_.points->blocks()) {
    const bool gives = block.count > 0 && scan_.reaches(block.bounds);
    bounds_.push_back(gives ? grid.around(block.bounds.transformed(scan_.scanToScene)) : StoredBox());
  }
}

void GridScan::refuseStray() const {
  throw Error("The scan '{}' has points outside the box that it declares. Import it again.", scan_.name);
}

GridScan::Blocks GridScan::blocksIn(const StoredBox& box) const {
  Blocks blocks;
  for (std::uint32_t block = 0; block < bounds_.size(); ++block) {
    if (!bounds_[block].isEmpty() && bounds_[block].intersects(box)) blocks.push_back(block);
  }
  return blocks;
}

std::optional<LoadedPoints> GridScan::load(const Blocks& blocks, const StoredBox& box, std::size_t most,
                                           Progress& progress) const {
  LoadedPoints loaded;
  std::atomic<std::size_t> total = 0;
  loaded.pieces_.reserve(blocks.size());
  for (const std::uint32_t block : blocks) {
    const bool isWhole = scan_.isWhole() && box.contains(bounds_[block]);
    loaded.pieces_.push_back({.number = block,
                              .block = scan_.points->blocks()[block],
                              .count = isWhole ? count(block) : 0,
                              .isWhole = isWhole,
                              .bounds = bounds_[block]});
    total += loaded.pieces_.back().count;
  }

  // Only reading tells how many points the others give.
  std::vector<std::vector<StoredPosition>> parts(blocks.size());
  cloud::forEachIndex(blocks.size(), cloud::availableThreads(), [&](std::size_t index, unsigned) {
    LoadedPoints::Piece& piece = loaded.pieces_[index];
    if (piece.isWhole || total > most) return;
    progress.advance(0);
    read(blocks[index], [&](StoredPosition position, const std::byte*, std::uint32_t inBlock) {
      if (!box.contains(position)) return;
      parts[index].push_back(position);
      piece.kept.push_back(inBlock);
    });
    parts[index].shrink_to_fit();
    piece.kept.shrink_to_fit();
    piece.count = piece.kept.size();
    total += piece.count;
  });
  if (total > most) return std::nullopt;

  std::size_t next = 0;
  for (LoadedPoints::Piece& piece : loaded.pieces_) piece.first = std::exchange(next, next + piece.count);
  loaded.positions_ = {cuda::Device::choose(cuda::DeviceChoice::Cpu), next};
  cloud::forEachIndex(blocks.size(), cloud::availableThreads(), [&](std::size_t index, unsigned) {
    progress.advance(0);
    StoredPosition* to = loaded.positions_.data() + loaded.pieces_[index].first;
    if (loaded.pieces_[index].isWhole) {
      read(blocks[index], [to](StoredPosition position, const std::byte*, std::uint32_t inBlock) {
        to[inBlock] = position;
      });
    } else {
      std::ranges::copy(std::exchange(parts[index], {}), to);
    }
  });
  return loaded;
}

std::vector<Colour> GridScan::coloursOf(const LoadedPoints& loaded,
                                        std::span<const std::uint32_t> indices) const {
  std::vector<Colour> colours(indices.size());
  const cloud::PointLayout& layout = scan_.points->info().layout;
  const cloud::Attribute* rgb = layout.find("rgb");
  if (rgb == nullptr || rgb->elements != 3) return colours;
  const double scale = 255 / cloud::fullColour(*rgb);
  cloud::forEachIndex(loaded.pieces_.size(), cloud::availableThreads(), [&](std::size_t index, unsigned) {
    const LoadedPoints::Piece& piece = loaded.pieces_[index];
    const auto first = std::ranges::lower_bound(indices, piece.first);
    const auto end = std::ranges::lower_bound(indices, piece.first + piece.count);
    if (first == end) return;
    scan_.points->read(piece.number, [&](std::span<const std::byte> records) {
      for (auto wanted = first; wanted != end; ++wanted) {
        const std::size_t inPiece = *wanted - piece.first;
        const std::byte* record =
            &records[(piece.isWhole ? inPiece : piece.kept[inPiece]) * layout.recordSize()];
        const auto channel = [&](int which) {
          return static_cast<std::uint8_t>(std::clamp(rgb->rawValue(record, which) * scale, 0.0, 255.0));
        };
        colours[wanted - indices.begin()] = {channel(0), channel(1), channel(2)};
      }
    });
  });
  return colours;
}

}  // namespace lucerna::plugins
