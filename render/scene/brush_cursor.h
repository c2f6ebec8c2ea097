#pragma once

#include <osg/MatrixTransform>
#include <osg/Switch>

#include <optional>

#include "cuda/painting.h"

namespace lucerna::render {

/// The brush as a glassy solid, which the surface cuts where it will paint.
class BrushCursor {
public:
  BrushCursor();

  [[nodiscard]] osg::Node* node() const { return transform_; }
  /// Shows the brush at its last centre, or hides it.
  void set(const std::optional<cuda::Dabs>& brush);

private:
  osg::ref_ptr<osg::MatrixTransform> transform_ = new osg::MatrixTransform;
  osg::ref_ptr<osg::Switch> shapes_ = new osg::Switch;
  osg::ref_ptr<osg::Uniform> colour_ = new osg::Uniform("colour", osg::Vec4());
};

}  // namespace lucerna::render
