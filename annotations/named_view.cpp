#include "annotations/named_view.h"

#include "core/error.h"

namespace lucerna::annotations {

void check(const NamedView& view) {
  checkName(view.name, "A view's name");
  const auto isProper = [](const Eigen::RowVector4d& plane) {
    return plane.allFinite() && std::abs(plane.head<3>().norm() - 1) < 1e-6;
  };
  const Clipping& clipping = view.clipping;
  const bool hasCamera = view.eye.allFinite() && std::abs(view.pitchRadians) <= std::numbers::pi / 2 &&
                         view.focusMetres > 0 && std::isfinite(view.headingRadians + view.focusMetres);
  const bool clips = clipping.planes.size() <= Clipping::mostPlanes &&
                     (!clipping.box || clipping.box->sizeMetres.minCoeff() > 0) &&
                     std::ranges::all_of(clipping.kept().inwardPlanes, isProper);
  const RakingLight light = view.light.value_or(RakingLight());
  const bool isLit = std::isfinite(light.bearingRadians) &&
                     light.heightRadians >= RakingLight::lowestRadians &&
                     light.heightRadians <= RakingLight::highestRadians;
  if (!hasCamera || !clips || !isLit)
    throw Error("The view '{}' has no proper camera, clipping or light. Save it again.", view.name);
}

}  // namespace lucerna::annotations
