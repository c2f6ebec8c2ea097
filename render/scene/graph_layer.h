#pragma once

#include <osg/MatrixTransform>

#include "render/graph_picture.h"

namespace lucerna::render {

/// The guidance graph as translucent spheres and tubes. Each is one quad that a shader rounds, so that ten
/// thousand cost little even in software.
class GraphLayer {
public:
  GraphLayer();

  [[nodiscard]] osg::Node* node() const { return transform_; }
  void set(const GraphPicture& picture);
  /// In points of the screen.
  void setPictureHeight(double height) { height_->set(static_cast<float>(height)); }

private:
  osg::ref_ptr<osg::MatrixTransform> transform_ = new osg::MatrixTransform;
  osg::ref_ptr<osg::Uniform> height_ = new osg::Uniform("pictureHeight", 1.0F);
};

}  // namespace lucerna::render
