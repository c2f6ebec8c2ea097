#include "render/scene/graph_layer.h"

#include <osg/Depth>
#include <osg/Geometry>

#include "render/scene/osg_math.h"
#include "render/scene/osg_program.h"

namespace lucerna::render {
namespace {

osg::ref_ptr<osg::Geometry> quadsOf(const GraphPicture& picture, const Vector& origin) {
  const osg::ref_ptr ends = new osg::Vec3Array;
  const osg::ref_ptr alongs = new osg::Vec3Array(osg::Array::BIND_PER_VERTEX);
  const osg::ref_ptr corners = new osg::Vec2Array;
  const osg::ref_ptr colours = new osg::Vec4Array(osg::Array::BIND_PER_VERTEX);
  const auto add = [&](std::size_t point, const Vector& along, float x, float y) {
    const auto toFloats = [](const Vector& v) { return osg::Vec3(osg::Vec3d(v.x(), v.y(), v.z())); };
    ends->push_back(toFloats(picture.lines.points[point] - origin));
    alongs->push_back(toFloats(along));
    corners->push_back({x, y});
    colours->push_back(toOsg(picture.colours[point]));
  };
  for (const auto& [a, b] : picture.lines.edges) {
    const Vector along = (picture.lines.points[b] - picture.lines.points[a]).normalized();
    if (along.isZero()) continue;
    for (const auto& [point, side] : {std::pair(a, -1.F), {a, 1.F}, {b, 1.F}, {b, -1.F}})
      add(point, along, side, 0);
  }
  for (std::size_t point = 0; point < picture.lines.points.size(); ++point) {
    for (const auto& [x, y] : {std::pair(-1.F, -1.F), {1.F, -1.F}, {1.F, 1.F}, {-1.F, 1.F}})
      add(point, Vector::Zero(), x, y);
  }

  const osg::ref_ptr quads = new osg::Geometry;
  quads->setUseDisplayList(false);
  quads->setUseVertexBufferObjects(true);
  quads->setVertexArray(ends);
  quads->setNormalArray(alongs);
  quads->setTexCoordArray(0, corners);
  quads->setColorArray(colours);
  quads->addPrimitiveSet(new osg::DrawArrays(GL_QUADS, 0, static_cast<int>(ends->size())));
  osg::BoundingBox box = quads->getBoundingBox();
  const osg::Vec3 margin = osg::Vec3(1, 1, 1) * (0.3F + box.radius() / 20);
  quads->setInitialBound({box._min - margin, box._max + margin});
  return quads;
}

osg::ref_ptr<osg::Group> passOf(osg::Geometry* quads, osg::Depth::Function test, float opacity) {
  const osg::ref_ptr pass = new osg::Group;
  pass->addChild(quads);
  pass->getOrCreateStateSet()->setAttributeAndModes(new osg::Depth(test, 0, 1, false));
  pass->getOrCreateStateSet()->addUniform(new osg::Uniform("opacity", opacity));
  return pass;
}

}  // namespace

GraphLayer::GraphLayer() {
  osg::StateSet* state = transform_->getOrCreateStateSet();
  state->setAttribute(programOf("graph"));
  state->addUniform(height_);
  state->setMode(GL_BLEND, osg::StateAttribute::ON);
  state->setRenderBinDetails(5, "TraversalOrderBin");
}

void GraphLayer::set(const GraphPicture& picture) {
  transform_->removeChildren(0, transform_->getNumChildren());
  if (picture.lines.points.empty()) return;
  const Vector& origin = picture.lines.points.front();
  transform_->setMatrix(
      toOsg(Transform(Eigen::Translation3d(origin + Vector::UnitZ() * GraphPicture::liftMetres))));
  const osg::ref_ptr quads = quadsOf(picture, origin);
  if (picture.showsThroughWalls) transform_->addChild(passOf(quads, osg::Depth::GEQUAL, 0.3F));
  transform_->addChild(passOf(quads, osg::Depth::LESS, 0.75F));
}

}  // namespace lucerna::render
