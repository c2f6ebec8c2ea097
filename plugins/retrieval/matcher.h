#pragma once

#include "cuda/buffer.h"
#include "plugins/retrieval/kernels/clock_matching.h"

namespace lucerna::retrieval {

/// A library's descriptors, laid out in a device's memory for any number of queries.
class Matcher {
public:
  /// Their groups of bins are then numbered within 32 bits.
  static constexpr std::size_t mostShapes = 1'000'000;

  Matcher(const cuda::Device& device, std::span<const Descriptor> shapes);

  /// To each shape: from 0 for the same to `viewCount` for one with no word in common. Two views without
  /// features, for which the paper has no answer, are the same.
  [[nodiscard]] std::vector<float> distancesTo(const Descriptor& query) const;

private:
  const cuda::Device& device_;
  std::size_t shapes_;
  cuda::Buffer<BinGroup> groups_;
  cuda::Buffer<std::uint32_t> starts_;
  cuda::Buffer<std::uint8_t> totals_;
};

/// The numbers of the `most` least distances, least first. Of equal ones the earlier comes first.
[[nodiscard]] std::vector<std::size_t> ranked(std::span<const float> distances, std::size_t most);

}  // namespace lucerna::retrieval
