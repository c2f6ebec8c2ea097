#pragma once

#include <osg/Geometry>

#include <map>
#include <span>

#include "render/placed_mesh.h"

namespace lucerna::render {

/// Meshes, lit from the viewer's side on both faces.
class MeshLayer {
public:
  MeshLayer();

  [[nodiscard]] osg::Node* node() const { return group_; }
  [[nodiscard]] const Box& bounds() const { return bounds_; }
  void set(std::span<const PlacedMesh> meshes);

private:
  struct Uploaded {
    osg::ref_ptr<osg::Geometry> geometry;  ///< About the middle of the box.
    Box box;
  };

  osg::ref_ptr<osg::Group> group_ = new osg::Group;
  std::map<std::shared_ptr<const Mesh>, Uploaded> uploaded_;
  Box bounds_;
};

}  // namespace lucerna::render
