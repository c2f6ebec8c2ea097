#pragma once

#include <osg/Matrixd>
#include <osg/Vec4>

#include "core/colour.h"
#include "core/geometry.h"

namespace lucerna::render {

/// OSG's matrices are the transposes of Eigen's, and so lie the same in memory.
[[nodiscard]] inline osg::Matrixd toOsg(const Transform& transform) {
  return osg::Matrixd(transform.data());
}

[[nodiscard]] inline osg::Vec4 toOsg(Colour colour) {
  return osg::Vec4(colour.red, colour.green, colour.blue, colour.alpha) / 255;
}

}  // namespace lucerna::render
