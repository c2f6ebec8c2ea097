#include "render/scene/label_layer.h"

#include <osg/BlendFunc>
#include <osg/Geometry>
#include <osg/Texture2D>

#include <algorithm>

#include "render/scene/label_image.h"

namespace lucerna::render {
namespace {

/// More than a screen can show apart.
constexpr std::size_t maxCandidates = 96;
constexpr std::size_t maxSprites = 4 * maxCandidates;
constexpr float hiddenOpacity = 0.38F;

osg::ref_ptr<osg::Geometry> quadOf(const LabelImage& label) {
  const QImage& image = label.image;
  const osg::ref_ptr pixels = new osg::Image;
  pixels->allocateImage(image.width(), image.height(), 1, GL_RGBA, GL_UNSIGNED_BYTE);
  std::copy_n(image.constBits(), image.sizeInBytes(), pixels->data());
  const osg::ref_ptr texture = new osg::Texture2D(pixels);
  texture->setResizeNonPowerOfTwoHint(false);
  texture->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR);

  const auto vector = [](int x, int y) { return osg::Vec3(static_cast<float>(x), static_cast<float>(y), 0); };
  const osg::ref_ptr quad = osg::createTexturedQuadGeometry(
      vector(-label.pin.x(), -label.pin.y()), vector(image.width(), 0), vector(0, image.height()));
  quad->setColorArray(nullptr);
  quad->getOrCreateStateSet()->setTextureAttributeAndModes(0, texture);
  return quad;
}

}  // namespace

LabelLayer::LabelLayer() {
  camera_->setReferenceFrame(osg::Transform::ABSOLUTE_RF);
  camera_->setRenderOrder(osg::Camera::NESTED_RENDER);
  camera_->setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
  camera_->setClearMask(0);
  osg::StateSet* state = camera_->getOrCreateStateSet();
  state->setMode(GL_DEPTH_TEST, osg::StateAttribute::OFF);
  state->setAttributeAndModes(new osg::BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA));
  state->setRenderBinDetails(100, "TraversalOrderBin");
}

std::vector<LabelLayer::Candidate> LabelLayer::candidates(const cloud::View& view,
                                                          PointDrawer& points) const {
  std::vector<Candidate> found;
  for (const Label& label : labels_) {
    const Vector at = view.project(label.position);
    const bool inside =
        at.x() >= 0 && at.x() < view.size().width && at.y() >= 0 && at.y() < view.size().height;
    if (at.z() >= view.nearMetres() && inside) found.push_back({&label, at});
  }
  const auto rank = [](const Candidate& one) {
    return std::tuple(!one.label->chosen, one.hidden, one.at.z());
  };
  const std::size_t kept = std::min(found.size(), maxCandidates);
  std::ranges::partial_sort(found, found.begin() + static_cast<std::ptrdiff_t>(kept), {}, rank);
  found.resize(kept);
  if (found.empty()) return found;

  std::vector<cloud::Pixel> pixels(kept);
  std::ranges::transform(found, pixels.begin(),
                         [](const Candidate& one) { return cloud::Pixel(one.at.head<2>()); });
  const std::vector<float> depths = points.depthsAt(pixels);
  for (std::size_t index = 0; index < kept; ++index) {
    constexpr double slackPixels = 60;  // A pin on a rough or slanted wall is still in front of it.
    const double depth = found[index].at.z();
    found[index].hidden =
        !found[index].label->chosen && depths[index] < depth - slackPixels * view.pixelMetres(depth);
  }
  std::ranges::sort(found, {}, rank);
  return found;
}

void LabelLayer::arrange(const cloud::View& view, double devicePixelRatio, PointDrawer& points) {
  ++round_;
  plates_.clear();
  camera_->removeChildren(0, camera_->getNumChildren());
  camera_->setProjectionMatrixAsOrtho2D(0, view.size().width, view.size().height, 0);
  for (const Candidate& candidate : candidates(view, points)) {
    Sprite& shown = sprite(*candidate.label, devicePixelRatio);
    const QPoint pin(static_cast<int>(candidate.at.x()), static_cast<int>(candidate.at.y()));
    const QRect plate = shown.plate.translated(pin);
    if (std::ranges::any_of(plates_, [&](const auto& other) { return other.first.intersects(plate); }))
      continue;
    plates_.emplace_back(plate, candidate.label->id);

    const float opacity = candidate.hidden ? hiddenOpacity : 1;
    shown.material->setDiffuse(osg::Material::FRONT_AND_BACK, {opacity, opacity, opacity, opacity});
    shown.node->setMatrix(osg::Matrixd::translate(pin.x(), pin.y(), 0));
    camera_->insertChild(0, shown.node);
  }
  if (sprites_.size() > maxSprites)
    std::erase_if(sprites_, [&](const auto& entry) { return entry.second.lastUsed < round_; });
}

LabelLayer::Sprite& LabelLayer::sprite(const Label& label, double devicePixelRatio) {
  Sprite& sprite = sprites_[label.id];
  if (sprite.label != label || sprite.devicePixelRatio != devicePixelRatio) {
    const LabelImage image(label, devicePixelRatio);
    sprite = {label, devicePixelRatio, image.plate.translated(-image.pin), new osg::MatrixTransform,
              new osg::Material};
    sprite.node->addChild(quadOf(image));
    sprite.node->getOrCreateStateSet()->setAttribute(sprite.material);
  }
  sprite.lastUsed = round_;
  return sprite;
}

std::optional<AnnotationId> LabelLayer::labelAt(const cloud::Pixel& pixel) const {
  for (const auto& [plate, id] : plates_) {
    if (plate.contains(static_cast<int>(pixel.x()), static_cast<int>(pixel.y()))) return id;
  }
  return {};
}

}  // namespace lucerna::render
