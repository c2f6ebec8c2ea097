#pragma once

#include <cstdint>
#include <memory>

#include "cloud/demo/plan.h"
#include "cloud/point_source.h"

namespace lucerna::cloud::demo {

/// A fictional catacomb as a scanner would see it, with colour and intensity, at UTM coordinates in metres.
/// The seed alone decides its shape, so every size samples the same surfaces.
class Catacomb final : public PointSource {
public:
  static constexpr std::uint64_t minPoints = 100'000;
  static constexpr std::uint64_t maxPoints = 100'000'000'000;
  static constexpr std::uint64_t defaultPoints = 6'000'000;
  static constexpr std::uint64_t defaultSeed = 1;

  /// Gives exactly `points` points. Throws Error if that is outside the limits. Another `survey` takes other
  /// points of the same surfaces.
  explicit Catacomb(std::uint64_t points, std::uint64_t seed = defaultSeed, std::uint32_t survey = 0);
  ~Catacomb() override;

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const ScanInfo& info() const override { return info_; }
  [[nodiscard]] std::size_t blockCount() const override { return blocks_.size(); }
  std::uint64_t read(std::size_t block, const RecordSink& sink) const override;

private:
  struct Model;
  struct Block {
    double weight;  ///< Of its tiles' visible parts.
    std::uint64_t points;
  };

  std::unique_ptr<const Model> model_;
  std::uint32_t survey_;
  Plan plan_;
  ScanInfo info_;
  std::vector<Block> blocks_;
};

}  // namespace lucerna::cloud::demo
