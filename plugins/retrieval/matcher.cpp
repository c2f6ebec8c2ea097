#include "plugins/retrieval/matcher.h"

#include <algorithm>
#include <numeric>

#include "cuda/dispatch.h"
#include "cuda/executor.h"
#include "plugins/retrieval/view_sphere.h"

namespace lucerna::retrieval {

Matcher::Matcher(const cuda::Device& device, std::span<const Descriptor> shapes)
    : device_(device), shapes_(shapes.size()) {
  const auto forEachView = [&](const auto& visit) {
    cuda::forRanges(shapes.size(), 64, [&](std::size_t begin, std::size_t end) {
      for (std::size_t shape = begin; shape < end; ++shape) {
        for (int view = 0; view < viewCount; ++view)
          visit(view * shapes.size() + shape, shapes[shape].view(view));
      }
    });
  };
  std::vector<std::uint32_t> starts(viewCount * shapes.size() + 1);
  forEachView([&](std::size_t slot, std::span<const Bin> bins) {
    starts[slot] =
        std::max(static_cast<std::uint32_t>(bins.size() + BinGroup::size - 1) / BinGroup::size, 1U);
  });
  std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);

  cuda::Buffer<BinGroup> groups(cuda::Device::choose(cuda::DeviceChoice::Cpu), starts.back());
  std::vector<std::uint8_t> totals(starts.size() - 1);
  forEachView([&](std::size_t slot, std::span<const Bin> bins) {
    std::fill(groups.data() + starts[slot], groups.data() + starts[slot + 1], BinGroup{});
    for (std::size_t index = 0; index < bins.size(); ++index) {
      BinGroup& group = groups.data()[starts[slot] + index / BinGroup::size];
      group.rows[index % BinGroup::size] = static_cast<std::uint16_t>(bins[index].word * sizeof(ByPose));
      group.counts[index % BinGroup::size] = static_cast<std::uint8_t>(bins[index].count);
      totals[slot] += static_cast<std::uint8_t>(bins[index].count);
    }
    groups.data()[starts[slot + 1] - 1].rows[0] += BinGroup::endsView;
  });
  groups_ = device.processor() == cuda::Processor::Cpu ? std::move(groups)
                                                       : cuda::Buffer<BinGroup>(device, groups.span());
  starts_ = {device, starts};
  totals_ = {device, totals};
}

std::vector<float> Matcher::distancesTo(const Descriptor& query) const {
  constexpr std::size_t firstTotal = std::size_t{viewCount} * mostWords;
  std::vector<ByPose> table(firstTotal + viewCount);
  for (std::size_t view = 0; view < viewCount; ++view) {
    // The lanes to spare repeat poses.
    for (std::size_t lane = 0; lane < sizeof(ByPose); ++lane) {
      for (const Bin bin : query.view(permutations()[lane % poseCount][view])) {
        table[view * mostWords + bin.word].each[lane] = static_cast<std::uint8_t>(bin.count);
        table[firstTotal + view].each[lane] += static_cast<std::uint8_t>(bin.count);
      }
    }
  }
  const cuda::Buffer<ByPose> spread(device_, table);
  const cuda::Buffer<float> distances(device_, shapes_);
  cuda::dispatch(device_, [&](auto on) {
    matchClocks(on, {spread.data(), spread.data() + firstTotal},
                {shapes_, groups_.data(), starts_.data(), totals_.data()}, distances.data());
  });
  return cuda::download(device_, distances.span());
}

std::vector<std::size_t> ranked(std::span<const float> distances, std::size_t most) {
  std::vector<std::size_t> order(distances.size());
  std::iota(order.begin(), order.end(), 0);
  const std::size_t count = std::min(most, order.size());
  std::ranges::partial_sort(order, order.begin() + static_cast<std::ptrdiff_t>(count), {},
                            [&](std::size_t shape) { return std::pair(distances[shape], shape); });
  order.resize(count);
  return order;
}

}  // namespace lucerna::retrieval
