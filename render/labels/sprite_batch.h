#pragma once

#include <osg/Camera>
#include <osg/Geometry>

#include <QImage>
#include <unordered_map>

#include "cloud/view/view.h"
#include "core/colour.h"

namespace lucerna::render {

/// Images over the scene, in device pixels, drawn with one call from one texture.
class SpriteBatch {
public:
  SpriteBatch();

  [[nodiscard]] osg::Node* node() const { return camera_; }

  /// Replaces all sprites with those that `addAll` adds, of which later ones lie on top. It may be called
  /// twice.
  void replace(cloud::PixelSize picture, double devicePixelRatio, const std::function<void()>& addAll);
  /// `make` gives premultiplied RGBA, and is called only if no image with this key is at hand. The image is
  /// stretched to `area`, and multiplied by `tint` and `opacity`.
  void add(const std::string& key, const std::function<QImage()>& make, const QRect& area, Colour tint,
           float opacity);

private:
  class Uploads;

  void startAtlas(int side);
  [[nodiscard]] std::optional<QRect> allot(QSize size);

  osg::ref_ptr<osg::Camera> camera_ = new osg::Camera;
  osg::ref_ptr<osg::Geometry> quads_ = new osg::Geometry;
  osg::ref_ptr<osg::Vec2Array> corners_ = new osg::Vec2Array;
  osg::ref_ptr<osg::Vec2Array> texels_ = new osg::Vec2Array;
  osg::ref_ptr<osg::Vec4Array> tints_ = new osg::Vec4Array(osg::Array::BIND_PER_VERTEX);
  osg::ref_ptr<osg::DrawArrays> range_ = new osg::DrawArrays(GL_QUADS, 0, 0);

  Uploads* uploads_ = nullptr;  ///< The texture owns it.
  int side_ = 0;
  std::unordered_map<std::string, QRect> held_;
  std::vector<QRect> shelves_;  ///< The rows of the atlas, as far as they are filled.
  bool overflowed_ = false;
};

}  // namespace lucerna::render
