#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace lucerna::retrieval {

inline constexpr int viewCount = 66;
inline constexpr int poseCount = 24;
inline constexpr int mostWords = 1024;
/// So that every sum over a view fits a byte.
inline constexpr int mostFeaturesInView = 255;

/// How often a word of the codebook occurs in a view.
struct Bin {
  std::uint16_t word;
  std::uint16_t count;

  friend bool operator==(const Bin&, const Bin&) = default;
};

/// A shape as a histogram of words for each view, without the empty bins.
struct Descriptor {
  std::array<std::uint16_t, viewCount + 1> starts{};
  std::vector<Bin> bins;

  /// By rising word.
  [[nodiscard]] std::span<const Bin> view(int index) const {
    return {bins.data() + starts[index], bins.data() + starts[index + 1]};
  }
  /// Views are set in their order, from the word of each of their features.
  void setView(int index, std::vector<std::uint16_t> words);
  /// Whether it keeps to the limits above.
  [[nodiscard]] bool isSound() const;

  friend bool operator==(const Descriptor&, const Descriptor&) = default;
};

}  // namespace lucerna::retrieval
