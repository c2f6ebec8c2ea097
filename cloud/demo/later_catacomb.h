#pragma once

#include "cloud/demo/catacomb.h"

namespace lucerna::cloud::demo {

/// A round place where the surface has moved: most in the middle, and smoothly less towards the rim.
struct Damage {
  Vector centre;
  Vector normal;  ///< Into the open.
  double radiusMetres;
  double heightMetres;           ///< Below 0 for a loss.
  std::array<double, 3> colour;  ///< Of what shows there, as sRGB from 0 to 1.
};

/// The catacomb scanned again, with points of its own. Plaster has fallen from a fresco, earth has come down
/// in the hall, and the last chamber could not be entered. So it has fewer points than it claims.
class LaterCatacomb final : public PointSource {
public:
  explicit LaterCatacomb(std::uint64_t points, std::uint64_t seed = Catacomb::defaultSeed);

  [[nodiscard]] const Damage& loss() const { return loss_; }
  [[nodiscard]] const Damage& deposit() const { return deposit_; }
  [[nodiscard]] const Chamber& closed() const { return whole_.plan().chambers.back(); }

  [[nodiscard]] const ScanInfo& info() const override { return info_; }
  [[nodiscard]] std::size_t blockCount() const override { return whole_.blockCount(); }
  std::uint64_t read(std::size_t block, const RecordSink& sink) const override;

private:
  void apply(const Damage& damage, std::byte* record) const;

  Catacomb whole_;
  ScanInfo info_;
  Damage loss_;
  Damage deposit_;
};

}  // namespace lucerna::cloud::demo
