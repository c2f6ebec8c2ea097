#pragma once

#include <osg/Camera>
#include <osg/Material>
#include <osg/MatrixTransform>

#include <QRect>
#include <map>

#include "render/gl/point_drawer.h"
#include "render/label.h"

namespace lucerna::render {

/// The labels, drawn over the scene at the screen's own resolution. Those that would overlap a nearer one
/// are left out. One whose pin is behind the points recedes as a whole, since a wall that cut it in two
/// would make it unreadable.
class LabelLayer {
public:
  LabelLayer();

  [[nodiscard]] osg::Node* node() const { return camera_; }
  void set(std::vector<Label> labels) { labels_ = std::move(labels); }
  void arrange(const cloud::View& view, double devicePixelRatio, PointDrawer& points);
  [[nodiscard]] std::optional<AnnotationId> labelAt(const cloud::Pixel& pixel) const;

private:
  struct Candidate {
    const Label* label;
    Vector at;  ///< Pixel x, pixel y and depth.
    bool hidden = false;
  };
  struct Sprite {
    Label label;
    double devicePixelRatio = 0;
    QRect plate;  ///< From the pin.
    osg::ref_ptr<osg::MatrixTransform> node;
    osg::ref_ptr<osg::Material> material;
    std::uint64_t lastUsed = 0;
  };

  [[nodiscard]] std::vector<Candidate> candidates(const cloud::View& view, PointDrawer& points) const;
  [[nodiscard]] Sprite& sprite(const Label& label, double devicePixelRatio);

  osg::ref_ptr<osg::Camera> camera_ = new osg::Camera;
  std::vector<Label> labels_;
  std::map<AnnotationId, Sprite> sprites_;
  std::vector<std::pair<QRect, AnnotationId>> plates_;
  std::uint64_t round_ = 0;
};

}  // namespace lucerna::render
