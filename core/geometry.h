#pragma once

#include <Eigen/Geometry>

namespace lucerna {

using Vector = Eigen::Vector3d;
using Box = Eigen::AlignedBox3d;
using Transform = Eigen::Affine3d;

}  // namespace lucerna
