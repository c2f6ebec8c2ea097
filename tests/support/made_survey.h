#pragma once

#include <numbers>

#include "cloud/point_source.h"
#include "core/hash.h"

namespace lucerna::tests {

/// A pillared hall of 60 x 40 x 8 m, as a scanner on six tripods sees it: in vertical lines, densely nearby
/// and thinly far off, with shadows and a millimetre of noise. Each epoch has its tripods elsewhere.
class MadeSurvey final : public cloud::PointSource {
public:
  MadeSurvey(std::uint64_t points, std::uint64_t epoch) : epoch_(epoch) {
    info_.name = "epoch " + std::to_string(epoch);
    info_.points = points;
    info_.bounds = Box(Vector::Constant(-0.1), hall + Vector::Constant(0.1));
    info_.quantisation.scale = Vector::Constant(1e-5);
  }

  [[nodiscard]] Vector point(std::uint64_t number) const {
    using std::numbers::pi;
    const std::uint64_t perStation = (info_.points + 5) / 6;
    const std::uint64_t station = number / perStation;
    const auto perLine = static_cast<std::uint64_t>(std::sqrt(0.4 * static_cast<double>(perStation))) + 1;
    const std::uint64_t line = number % perStation / perLine;
    const double turn =
        2 * pi * static_cast<double>(line * perLine) / static_cast<double>(perStation) + random(station);
    const double rise =
        pi * (0.8 * static_cast<double>(number % perStation % perLine) / static_cast<double>(perLine) - 0.32);
    const Vector ray(std::cos(turn) * std::cos(rise), std::sin(turn) * std::cos(rise), std::sin(rise));
    const Vector tripod(8.5 + 20 * static_cast<double>(station % 3) + 3 * random(station + 10),
                        (station < 3 ? 8.5 : 28.5) + 3 * random(station + 20), 1.6);
    return tripod + ray * (rangeOf(tripod, ray) + 0.003 * (random(number + 30) - 0.5));
  }

  [[nodiscard]] const cloud::ScanInfo& info() const override { return info_; }
  [[nodiscard]] std::size_t blockCount() const override {
    return (info_.points + blockPoints - 1) / blockPoints;
  }
  std::uint64_t read(std::size_t block, const cloud::RecordSink& sink) const override {
    std::vector<StoredPosition> positions(std::min(blockPoints, info_.points - block * blockPoints));
    for (std::size_t at = 0; at < positions.size(); ++at) {
      const Eigen::Vector3i steps =
          point(block * blockPoints + at).cwiseQuotient(info_.quantisation.scale).array().round().cast<int>();
      positions[at] = {steps.x(), steps.y(), steps.z()};
    }
    sink(std::as_bytes(std::span(positions)));
    return 0;
  }

private:
  static constexpr std::uint64_t blockPoints = 16384;
  static inline const Vector hall{60, 40, 8};

  [[nodiscard]] double random(std::uint64_t which) const {
    return std::ldexp(static_cast<double>(hashOf(which << 8 | epoch_)), -64);
  }

  static double rangeOf(const Vector& from, const Vector& ray) {
    double range = INFINITY;
    for (int axis = 0; axis < 3; ++axis)
      range = std::min(range, std::abs(((ray[axis] > 0 ? hall[axis] : 0) - from[axis]) / ray[axis]));
    const Eigen::Vector2d level = ray.head<2>();
    for (int x = 5; x < 60; x += 10) {
      for (int y = 5; y < 40; y += 10) {
        const Eigen::Vector2d toPillar = Eigen::Vector2d(x, y) - from.head<2>();
        const double along = toPillar.dot(level);
        const double depth = along * along - level.squaredNorm() * (toPillar.squaredNorm() - 0.36);
        if (along > 0 && depth > 0) range = std::min(range, (along - std::sqrt(depth)) / level.squaredNorm());
      }
    }
    return range;
  }

  std::uint64_t epoch_;
  cloud::ScanInfo info_;
};

}  // namespace lucerna::tests
