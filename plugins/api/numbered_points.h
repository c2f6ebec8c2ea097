#pragma once

#include "cloud/point_source.h"
#include "cloud/scan.h"
#include "core/progress.h"

namespace lucerna::plugins {

/// A scan's points, numbered block by block. In an octree, block n is node n. Safe to share between threads.
class NumberedPoints final : public cloud::PointSource {
public:
  struct Block {
    std::uint64_t first;  ///< The number of its first point.
    std::uint32_t count;
    Box bounds;  ///< In the scan's coordinates.
  };

  explicit NumberedPoints(std::shared_ptr<const cloud::Scan> scan);
  /// Any readable file or Potree folder. A file that fits `memoryBytes` is held, and keeps its order. A
  /// larger one is imported into a new folder below `scratch`.
  [[nodiscard]] static std::shared_ptr<const NumberedPoints> open(const std::filesystem::path& path,
                                                                  const std::filesystem::path& scratch,
                                                                  std::size_t memoryBytes,
                                                                  Progress& progress);
  /// Reads all of `source` into memory. Null if its records take more than `memoryBytes`.
  [[nodiscard]] static std::shared_ptr<const NumberedPoints> hold(const cloud::PointSource& source,
                                                                  std::size_t memoryBytes,
                                                                  Progress& progress);

  /// Its count, bounds and attributes' ranges are true.
  [[nodiscard]] const cloud::ScanInfo& info() const override { return info_; }
  [[nodiscard]] std::size_t blockCount() const override { return blocks_.size(); }
  /// Hands the block over in one piece, unless it is empty.
  std::uint64_t read(std::size_t block, const cloud::RecordSink& sink) const override;

  [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }
  [[nodiscard]] std::size_t heldBytes() const { return scan_ ? 0 : info_.points * info_.layout.recordSize(); }

private:
  NumberedPoints() = default;

  cloud::ScanInfo info_;
  std::vector<Block> blocks_;
  std::shared_ptr<const cloud::Scan> scan_;
  std::vector<std::vector<std::byte>> held_;
};

}  // namespace lucerna::plugins
