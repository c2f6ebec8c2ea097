#include "render/labels/sprite_batch.h"

#include <osg/BlendFunc>
#include <osg/Texture2D>

#include "render/scene/osg_math.h"

namespace lucerna::render {

/// Sends only new images to the texture.
class SpriteBatch::Uploads final : public osg::Texture2D::SubloadCallback {
public:
  explicit Uploads(int side) : side_(side) {}

  void add(QPoint at, QImage image) { waiting_.emplace_back(at, std::move(image)); }

  void load(const osg::Texture2D& texture, osg::State& state) const override {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side_, side_, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    subload(texture, state);
  }

  void subload(const osg::Texture2D& /*texture*/, osg::State& /*state*/) const override {
    for (const auto& [at, image] : std::exchange(waiting_, {})) {
      glTexSubImage2D(GL_TEXTURE_2D, 0, at.x(), at.y(), image.width(), image.height(), GL_RGBA,
                      GL_UNSIGNED_BYTE, image.constBits());
    }
  }

private:
  int side_;
  mutable std::vector<std::pair<QPoint, QImage>> waiting_;
};

SpriteBatch::SpriteBatch() {
  camera_->setReferenceFrame(osg::Transform::ABSOLUTE_RF);
  camera_->setRenderOrder(osg::Camera::NESTED_RENDER);
  camera_->setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
  camera_->setClearMask(0);
  camera_->addChild(quads_);
  osg::StateSet* state = camera_->getOrCreateStateSet();
  state->setMode(GL_DEPTH_TEST, osg::StateAttribute::OFF);
  state->setAttributeAndModes(new osg::BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA));
  state->setRenderBinDetails(100, "TraversalOrderBin");

  quads_->setUseDisplayList(false);
  quads_->setUseVertexBufferObjects(false);
  quads_->setCullingActive(false);
  quads_->setVertexArray(corners_);
  quads_->setTexCoordArray(0, texels_);
  quads_->setColorArray(tints_);
  quads_->addPrimitiveSet(range_);
}

void SpriteBatch::replace(cloud::PixelSize picture, double devicePixelRatio,
                          const std::function<void()>& addAll) {
  camera_->setProjectionMatrixAsOrtho2D(0, picture.width, picture.height, 0);
  const int side = devicePixelRatio > 1.5 ? 4096 : 2048;
  for (int attempt = 0; attempt == 0 || (attempt == 1 && overflowed_); ++attempt) {
    if (side != side_ || overflowed_) startAtlas(side);
    corners_->clear();
    texels_->clear();
    tints_->clear();
    addAll();
  }
  range_->setCount(static_cast<int>(corners_->size()));
  camera_->setNodeMask(corners_->empty() ? 0 : ~0U);
}

void SpriteBatch::add(const std::string& key, const std::function<QImage()>& make, const QRect& area,
                      Colour tint, float opacity) {
  auto held = held_.find(key);
  if (held == held_.end()) {
    QImage image = make();
    const std::optional<QRect> place = allot(image.size());
    overflowed_ = overflowed_ || !place;
    if (!place) return;
    uploads_->add(place->topLeft(), std::move(image));
    held = held_.emplace(key, *place).first;
  }
  const auto append = [](osg::Vec2Array& array, const QRectF& box, double scale) {
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()})
      array.push_back(osg::Vec2d(corner.x(), corner.y()) * scale);
  };
  append(*corners_, area, 1);
  append(*texels_, held->second, 1.0 / side_);
  tints_->insert(tints_->end(), 4, toOsg(tint) * opacity);
}

void SpriteBatch::startAtlas(int side) {
  held_.clear();
  shelves_.clear();
  overflowed_ = false;
  if (std::exchange(side_, side) == side) return;
  const osg::ref_ptr texture = new osg::Texture2D;
  texture->setTextureSize(side, side);
  texture->setFilter(osg::Texture::MIN_FILTER, osg::Texture::NEAREST);
  texture->setFilter(osg::Texture::MAG_FILTER, osg::Texture::NEAREST);
  uploads_ = new Uploads(side);
  texture->setSubloadCallback(uploads_);
  quads_->getOrCreateStateSet()->setTextureAttributeAndModes(0, texture);
}

std::optional<QRect> SpriteBatch::allot(QSize size) {
  const int height = (size.height() + 15) / 16 * 16;
  auto shelf = std::ranges::find_if(shelves_, [&](const QRect& row) {
    return row.height() == height && row.width() + size.width() <= side_;
  });
  if (shelf == shelves_.end()) {
    const int top = shelves_.empty() ? 0 : shelves_.back().bottom() + 1;
    if (top + height > side_ || size.width() > side_) return {};
    shelf = shelves_.emplace(shelves_.end(), 0, top, 0, height);
  }
  const QRect place(QPoint(shelf->width(), shelf->top()), size);
  shelf->setWidth(shelf->width() + size.width());
  return place;
}

}  // namespace lucerna::render
