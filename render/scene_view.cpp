#include "render/scene_view.h"

#include "render/gl/point_drawer.h"
#include "render/gl/shared_buffer.h"

// OpenSceneGraph defines OpenGL's types only if Qt has not.
#include <osg/Depth>
#include <osgViewer/Viewer>

#include "render/labels/label_sprites.h"
#include "render/scene/brush_cursor.h"
#include "render/scene/graph_layer.h"
#include "render/scene/mesh_layer.h"
#include "render/scene/osg_math.h"

namespace lucerna::render {
namespace {

bool glIsSoftware() {
  const std::string_view renderer = reinterpret_cast<const char*>(currentGl().glGetString(GL_RENDERER));
  return renderer.starts_with("llvmpipe") || renderer.starts_with("softpipe");
}

DrawMethod resolved(DrawMethod method, const cuda::Device& device) {
  if (method != DrawMethod::Auto) return method;
  return device.processor() == cuda::Processor::Cuda || glIsSoftware() ? DrawMethod::Splats
                                                                       : DrawMethod::GlPoints;
}

/// A card that draws GL_POINTS for the CPU holds a copy of the pool, and does not tell how much room it has.
std::size_t defaultPoolBytes(const cuda::Device& device, DrawMethod method) {
  const bool copied = device.processor() == cuda::Processor::Cpu && method == DrawMethod::GlPoints;
  return std::min(PointPool::defaultBytes(device), copied ? std::size_t{640} << 20 : SIZE_MAX);
}

/// The points' picture as the first thing in the scene graph. It fills every pixel.
class PointsDrawable final : public osg::Drawable {
public:
  explicit PointsDrawable(std::function<void()> show) : show_(std::move(show)) {
    setSupportsDisplayList(false);
    setCullingActive(false);
    getOrCreateStateSet()->setAttributeAndModes(new osg::Depth(osg::Depth::ALWAYS));
    getOrCreateStateSet()->setRenderBinDetails(-1, "RenderBin");
  }

  void drawImplementation(osg::RenderInfo& info) const override {
    info.getState()->disableAllVertexArrays();
    info.getState()->setActiveTextureUnit(0);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    show_();
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE,
                GL_FALSE);  // Or what is blended later would let the desktop through.
    info.getState()->setLastAppliedProgramObject(nullptr);
  }

private:
  std::function<void()> show_;
};

/// The part of the picture that a node may cover.
QRect areaOf(const osg::Node& node, const cloud::View& view) {
  const osg::BoundingSphere& bound = node.getBound();
  if (!bound.valid()) return {};
  const QRect whole(0, 0, view.size().width, view.size().height);
  // OpenSceneGraph's bounds are floats, which round far from the origin.
  const Vector centre(bound.center().x(), bound.center().y(), bound.center().z());
  const Vector reach = Vector::Constant(bound.radius() + centre.norm() * 2e-7);
  const Box box(centre - reach, centre + reach);
  Box seen;
  for (int corner = 0; corner < 8; ++corner) seen.extend(view.project(box.corner(Box::CornerType(corner))));
  if (seen.min().z() < view.nearMetres()) return whole;
  return (QRectF(QPointF(seen.min().x(), seen.min().y()), QPointF(seen.max().x(), seen.max().y())) & whole)
      .toAlignedRect();
}

void aim(osg::Camera& camera, const cloud::View& view) {
  const cloud::PixelSize size = view.size();
  const double x = view.pixelMetres(view.nearMetres()) * size.width / 2;
  const double y = view.pixelMetres(view.nearMetres()) * size.height / 2;
  camera.setViewport(0, 0, size.width, size.height);
  camera.setViewMatrix(toOsg(Transform(Eigen::Matrix3d(view.camera().axes().transpose())) *
                             Eigen::Translation3d(-view.origin())));
  camera.setProjectionMatrix(view.isPerspective()
                                 ? osg::Matrixd::frustum(-x, x, -y, y, view.nearMetres(), view.farMetres())
                                 : osg::Matrixd::ortho(-x, x, -y, y, view.nearMetres(), view.farMetres()));
}

}  // namespace

struct SceneView::Parts {
  Parts(const cuda::Device& device, const RenderOptions& options, std::function<void()> onLoaded)
      : method(resolved(options.method, device)),
        points(device, options.poolBytes.value_or(defaultPoolBytes(device, method)), sharedStorage(device),
               std::move(onLoaded)),
        drawer(method == DrawMethod::Splats ? splatDrawer(points) : glPointsDrawer(points)) {}

  DrawMethod method;
  PointScene points;
  std::unique_ptr<PointDrawer> drawer;
  Appearance appearance;
  BrushCursor brush;
  GraphLayer graph;
  MeshLayer meshes;
  Labels labels;
  SpriteBatch sprites;
  osg::ref_ptr<osgViewer::Viewer> viewer = new osgViewer::Viewer;
  osg::ref_ptr<osgViewer::GraphicsWindowEmbedded> window = viewer->setUpViewerAsEmbeddedInWindow(0, 0, 1, 1);
};

QSurfaceFormat SceneView::surfaceFormat() {
  QSurfaceFormat format;
  format.setVersion(3, 3);
  // Debian's OSG uses the fixed pipeline, and Mesa gives a core context unless both of these are set.
  format.setProfile(QSurfaceFormat::CompatibilityProfile);
  format.setOption(QSurfaceFormat::DeprecatedFunctions);
  format.setDepthBufferSize(24);
  return format;
}

SceneView::SceneView(const RenderOptions& options, std::function<void()> onLoaded)
    : parts_(std::make_unique<Parts>(cuda::Device::choose(options.device), options, std::move(onLoaded))) {
  const osg::ref_ptr root = new osg::Group;
  root->setCullingActive(false);
  root->addChild(new PointsDrawable([parts = parts_.get()] {
    const cloud::View& view = parts->points.frame().view;
    parts->drawer->show(parts->appearance, areaOf(*parts->brush.node(), view) |
                                               areaOf(*parts->graph.node(), view) |
                                               areaOf(*parts->meshes.node(), view));
  }));
  root->addChild(parts_->meshes.node());
  root->addChild(parts_->graph.node());
  root->addChild(parts_->brush.node());
  root->addChild(parts_->sprites.node());

  osgViewer::Viewer& viewer = *parts_->viewer;
  viewer.setUseConfigureAffinity(false);  // Or it would pin this thread, and all that it starts, to one core.
  viewer.setLightingMode(osg::View::NO_LIGHT);
  viewer.setSceneData(root);
  osg::Camera& camera = *viewer.getCamera();
  camera.setClearMask(0);
  camera.setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
  camera.getOrCreateStateSet()->setMode(GL_LIGHTING, osg::StateAttribute::OFF);
}

SceneView::~SceneView() = default;

PointScene& SceneView::points() {
  return parts_->points;
}

DrawMethod SceneView::method() const {
  return parts_->method;
}

bool SceneView::usesInterop() const {
  return SharedBuffer::of(parts_->points.pool().positions()).isMappedIntoCuda();
}

void SceneView::setBrush(const std::optional<cuda::Dabs>& brush) {
  parts_->brush.set(brush);
}

void SceneView::setGraph(const GraphPicture& graph) {
  parts_->graph.set(graph);
}

void SceneView::setMeshes(std::span<const PlacedMesh> meshes) {
  parts_->meshes.set(meshes);
}

Box SceneView::bounds() const {
  return parts_->points.bounds().merged(parts_->meshes.bounds());
}

Labels& SceneView::labels() {
  return parts_->labels;
}

void SceneView::draw(const Appearance& appearance, unsigned framebuffer) {
  Gl& gl = currentGl();
  const cloud::View& view = parts_->points.frame().view;
  parts_->appearance = appearance;
  parts_->drawer->draw(appearance);
  parts_->graph.setPictureHeight(view.size().height / appearance.devicePixelRatio);
  const double labelRatio = appearance.devicePixelRatio * parts_->labels.scale;
  const std::vector<PlacedLabel> placed = parts_->labels.arrange(
      view, labelRatio,
      [this](std::span<const cloud::Pixel> pins) { return parts_->drawer->depthsAt(pins); });
  drawLabels(parts_->sprites, parts_->labels, placed, view, labelRatio);

  gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  parts_->window->setDefaultFboId(framebuffer);
  aim(*parts_->viewer->getCamera(), view);
  parts_->viewer->frame();
  gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  gl.glFinish();
}

}  // namespace lucerna::render
