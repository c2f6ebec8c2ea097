#pragma once

#include <algorithm>
#include <numbers>
#include <numeric>
#include <random>

#include "cloud/bytes.h"
#include "cloud/parallel.h"
#include "cloud/survey.h"

namespace lucerna::bench {

/// Points in memory, to be put in some order and written as a benchmark's input.
class HeldPoints final : public cloud::PointSource {
public:
  /// The source's points in its order, repeated side by side if they are fewer than `points`.
  HeldPoints(const cloud::PointSource& source, std::uint32_t points) : info_(source.info()), order_(points) {
    std::vector<std::vector<std::byte>> blocks(source.blockCount());
    cloud::forEachIndex(blocks.size(), cloud::availableThreads(), [&](std::size_t block, unsigned) {
      source.read(block,
                  [&](auto piece) { blocks[block].insert(blocks[block].end(), piece.begin(), piece.end()); });
    });
    records_.reserve(points * size_);
    for (const auto& block : blocks) records_.insert(records_.end(), block.begin(), block.end());
    repeat(points);
    std::iota(order_.begin(), order_.end(), 0);
    info_.points = points;
    Progress progress;
    info_ = survey(*this, progress, cloud::availableThreads()).info;
  }

  void shuffle() { std::ranges::shuffle(order_, std::mt19937_64(1)); }

  /// As from tripods 8 m apart: a station at a time, in vertical lines that turn about it.
  void sweep() {
    using std::numbers::pi;
    std::vector<std::pair<std::uint64_t, std::uint32_t>> keys(order_.size());
    for (std::uint32_t i = 0; i < keys.size(); ++i) {
      const Vector point =
          (info_.quantisation.toScan(cloud::positionOf(&records_[i * size_])) - info_.bounds.min()) / 8;
      const Vector station = point.array().floor();
      const Vector ray = point - station - Vector::Constant(0.5);
      const double line = std::floor(4096 * (std::atan2(ray.y(), ray.x()) / (2 * pi) + 0.5));
      const double height = 0.49 * ray.normalized().z() + 0.5;
      const double place = station.dot(Vector(1, 256, 65536)) * 8192 + line + height;
      keys[i] = {static_cast<std::uint64_t>(place * 65536), i};
    }
    std::ranges::sort(keys);
    for (std::size_t i = 0; i < keys.size(); ++i) order_[i] = keys[i].second;
  }

  [[nodiscard]] const cloud::ScanInfo& info() const override { return info_; }
  [[nodiscard]] std::size_t blockCount() const override { return (info_.points - 1) / blockPoints + 1; }
  std::uint64_t read(std::size_t block, const cloud::RecordSink& sink) const override {
    const std::size_t first = block * blockPoints;
    std::vector<std::byte> piece(std::min(blockPoints, order_.size() - first) * size_);
    for (std::size_t i = 0; i * size_ < piece.size(); ++i) {
      std::memcpy(&piece[i * size_], &records_[order_[first + i] * size_], size_);
    }
    sink(piece);
    return 0;
  }

private:
  static constexpr std::size_t blockPoints = 4096;

  void repeat(std::size_t points) {
    const std::size_t once = records_.size() / size_;
    const auto columns =
        static_cast<std::size_t>(std::sqrt(static_cast<double>(points) / static_cast<double>(once))) + 1;
    const Eigen::Vector3i reach = info_.bounds.sizes().cwiseQuotient(info_.quantisation.scale).cast<int>();
    records_.resize(points * size_);
    for (std::size_t i = once; i < points; ++i) {
      std::byte* record = &records_[i * size_];
      std::memcpy(record, &records_[i % once * size_], size_);
      StoredPosition position = cloud::positionOf(record);
      position.x += reach.x() * static_cast<int>(i / once % columns);
      position.y += reach.y() * static_cast<int>(i / once / columns);
      cloud::store(record, position);
    }
  }

  cloud::ScanInfo info_;
  std::size_t size_ = info_.layout.recordSize();
  std::vector<std::byte> records_;
  std::vector<std::uint32_t> order_;
};

}  // namespace lucerna::bench
