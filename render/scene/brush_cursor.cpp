#include "render/scene/brush_cursor.h"

#include <osg/Depth>
#include <osg/ShapeDrawable>

#include "render/scene/osg_math.h"
#include "render/scene/osg_program.h"

namespace lucerna::render {

BrushCursor::BrushCursor() {
  shapes_->addChild(new osg::ShapeDrawable(new osg::Sphere({}, 1)));  // In the order of BrushShape.
  shapes_->addChild(new osg::ShapeDrawable(new osg::Box({}, 2)));
  shapes_->setAllChildrenOff();
  transform_->addChild(shapes_);

  osg::StateSet* state = transform_->getOrCreateStateSet();
  state->setAttribute(programOf("brush"));
  state->addUniform(colour_);
  state->setAttributeAndModes(new osg::Depth(osg::Depth::LESS, 0, 1, false));
  state->setMode(GL_BLEND, osg::StateAttribute::ON);
  state->setMode(GL_CULL_FACE, osg::StateAttribute::ON);
  state->setRenderingHint(osg::StateSet::TRANSPARENT_BIN);
}

void BrushCursor::set(const std::optional<cuda::Dabs>& brush) {
  shapes_->setAllChildrenOff();
  if (!brush) return;
  shapes_->setSingleChildOn(static_cast<unsigned>(brush->shape));
  const bool erases = brush->operation == cuda::SetOperation::Subtract;
  colour_->set(toOsg(erases ? Colour{255, 96, 88} : Colour{240, 246, 255}));
  transform_->setMatrix(toOsg(Eigen::Translation3d(brush->centres.back()) *
                              Transform(Eigen::Matrix3d(brush->axes * brush->radiusMetres))));
}

}  // namespace lucerna::render
