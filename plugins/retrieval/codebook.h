#pragma once

#include "plugins/retrieval/features.h"

namespace lucerna::retrieval {

/// The typical features of a library, whose numbers are the words. All of its arithmetic is in integers, so
/// every machine gives the same.
class Codebook {
public:
  /// From 1 to `mostWords` of them.
  explicit Codebook(std::vector<Feature> words);
  /// k-means, on all cores, over a seeded sample of the shapes' features.
  [[nodiscard]] static Codebook train(std::span<const Features> shapes, std::uint64_t seed);

  [[nodiscard]] const std::vector<Feature>& words() const { return words_; }
  /// The nearest word of each.
  [[nodiscard]] std::vector<std::uint16_t> wordsOf(std::span<const Feature> features) const;
  [[nodiscard]] Descriptor describe(const Features& features) const;

private:
  /// As the processor multiplies them.
  struct alignas(64) Wide : std::array<std::int16_t, 128> {};

  std::vector<Feature> words_;
  std::vector<Wide> wide_;
  std::vector<std::int32_t> squaredLengths_;
};

}  // namespace lucerna::retrieval
