#include "plugins/retrieval/codebook.h"

#include <algorithm>
#include <numeric>

#include "core/hash.h"
#include "cuda/executor.h"

namespace lucerna::retrieval {
namespace {

constexpr std::size_t mostSamples = 60'000;
/// With fewer for each word, like features of two shapes would seldom share one.
constexpr std::size_t samplesPerWord = 24;
constexpr int rounds = 8;

/// In random order.
std::vector<Feature> sampleOf(std::span<const Features> shapes, std::uint64_t seed) {
  std::vector<std::pair<std::uint64_t, const Feature*>> drawn;
  for (const Features& shape : shapes) {
    for (const std::vector<Feature>& view : shape) {
      for (const Feature& feature : view) drawn.emplace_back(hashOf(hashOf(seed) + drawn.size()), &feature);
    }
  }
  std::ranges::sort(drawn);
  std::vector<Feature> sample(std::min(drawn.size(), mostSamples));
  for (std::size_t index = 0; index < sample.size(); ++index) sample[index] = *drawn[index].second;
  return sample;
}

/// Moves each word to the mean of the samples that are nearest to it.
Codebook improved(const Codebook& codebook, std::span<const Feature> sample) {
  std::vector<Feature> words = codebook.words();
  std::vector<std::array<std::uint32_t, 128>> sums(words.size());
  std::vector<std::uint32_t> counts(words.size());
  const std::vector<std::uint16_t> nearest = codebook.wordsOf(sample);
  for (std::size_t index = 0; index < sample.size(); ++index) {
    auto& sum = sums[nearest[index]];
    std::ranges::transform(sum, sample[index], sum.begin(), std::plus());
    ++counts[nearest[index]];
  }
  for (std::size_t word = 0; word < words.size(); ++word) {
    const std::uint32_t count = counts[word];
    if (count == 0) continue;
    std::ranges::transform(sums[word], words[word].begin(), [&](std::uint32_t sum) {
      return static_cast<std::uint8_t>((sum + count / 2) / count);
    });
  }
  return Codebook(std::move(words));
}

}  // namespace

Codebook::Codebook(std::vector<Feature> words)
    : words_(std::move(words)), wide_(words_.size()), squaredLengths_(words_.size()) {
  for (std::size_t word = 0; word < words_.size(); ++word) {
    std::ranges::copy(words_[word], wide_[word].begin());
    squaredLengths_[word] =
        std::inner_product(wide_[word].begin(), wide_[word].end(), wide_[word].begin(), 0);
  }
}

Codebook Codebook::train(std::span<const Features> shapes, std::uint64_t seed) {
  const std::vector<Feature> sample = sampleOf(shapes, seed);
  std::vector<Feature> words(std::clamp<std::size_t>(sample.size() / samplesPerWord, 1, mostWords));
  std::copy_n(sample.begin(), std::min(words.size(), sample.size()), words.begin());
  Codebook codebook(std::move(words));
  for (int round = 0; round < rounds; ++round) codebook = improved(codebook, sample);
  return codebook;
}

std::vector<std::uint16_t> Codebook::wordsOf(std::span<const Feature> features) const {
  std::vector<std::uint16_t> nearest(features.size());
  cuda::forEach(cuda::OnCpu{cuda::Device::choose(cuda::DeviceChoice::Cpu)}, features.size(),
                [&](std::size_t index) {
                  Wide feature;
                  std::ranges::copy(features[index], feature.begin());
                  std::int32_t least = std::numeric_limits<std::int32_t>::max();
                  std::size_t best = 0;
                  for (std::size_t word = 0; word < wide_.size(); ++word) {
                    // The squared distance, but for the feature's own length.
                    const std::int32_t distance =
                        squaredLengths_[word] -
                        2 * std::inner_product(feature.begin(), feature.end(), wide_[word].begin(), 0);
                    best = distance < least ? word : best;
                    least = std::min(least, distance);
                  }
                  nearest[index] = static_cast<std::uint16_t>(best);
                });
  return nearest;
}

Descriptor Codebook::describe(const Features& features) const {
  Descriptor descriptor;
  for (int view = 0; view < viewCount; ++view) descriptor.setView(view, wordsOf(features[view]));
  return descriptor;
}

}  // namespace lucerna::retrieval
