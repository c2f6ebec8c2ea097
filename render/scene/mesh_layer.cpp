#include "render/scene/mesh_layer.h"

#include <osg/Depth>
#include <osg/MatrixTransform>

#include "render/scene/osg_math.h"
#include "render/scene/osg_program.h"

namespace lucerna::render {
namespace {

osg::ref_ptr<osg::Geometry> geometryOf(const Mesh& mesh, const Vector& middle) {
  const osg::ref_ptr vertices = new osg::Vec3Array;
  vertices->reserve(mesh.vertices.size());
  for (const Vector& vertex : mesh.vertices) {
    const Eigen::Vector3f near = (vertex - middle).cast<float>();
    vertices->push_back({near.x(), near.y(), near.z()});
  }
  const osg::ref_ptr geometry = new osg::Geometry;
  geometry->setUseDisplayList(false);
  geometry->setUseVertexBufferObjects(true);
  geometry->setVertexArray(vertices);
  geometry->addPrimitiveSet(new osg::DrawElementsUInt(
      GL_TRIANGLES, static_cast<unsigned>(3 * mesh.triangles.size()), mesh.triangles.front().data()));
  return geometry;
}

}  // namespace

MeshLayer::MeshLayer() {
  osg::StateSet* state = group_->getOrCreateStateSet();
  state->setAttribute(programOf("mesh"));
  state->setAttributeAndModes(new osg::Depth(osg::Depth::LESS));
}

void MeshLayer::set(std::span<const PlacedMesh> meshes) {
  group_->removeChildren(0, group_->getNumChildren());
  bounds_.setEmpty();
  auto before = std::exchange(uploaded_, {});
  for (const auto& [mesh, meshToScene, colour] : meshes) {
    if (mesh->triangles.empty()) continue;
    uploaded_.insert(before.extract(mesh));
    auto& [geometry, box] = uploaded_[mesh];
    if (!geometry) {
      box = mesh->box();
      geometry = geometryOf(*mesh, box.center());
    }
    const osg::ref_ptr placed =
        new osg::MatrixTransform(toOsg(Transform(meshToScene * Eigen::Translation3d(box.center()))));
    placed->addChild(geometry);
    placed->setCullingActive(false);
    placed->getOrCreateStateSet()->addUniform(new osg::Uniform("colour", toOsg(colour)));
    group_->addChild(placed);
    bounds_.extend(box.transformed(meshToScene));
  }
}

}  // namespace lucerna::render
