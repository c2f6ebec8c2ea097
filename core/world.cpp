#include "core/world.h"

#include <fmt/core.h>

namespace lucerna {

std::string World::text(const Vector& world) const {
  const Eigen::Vector3i decimals = (metresPerUnit.array().log10().round() + 3).max(0).cast<int>();
  return fmt::format("{:.{}f}, {:.{}f}, {:.{}f}", world.x(), decimals.x(), world.y(), decimals.y(), world.z(),
                     decimals.z());
}

}  // namespace lucerna
