#include "render/gl/point_drawer.h"
#include "render/gl/shared_buffer.h"
#include "render/points/splatter.h"

namespace lucerna::render {
namespace {

class SplatDrawer final : public PointDrawer {
public:
  explicit SplatDrawer(PointScene& scene)
      : scene_(scene), splatter_(scene, sharedStorage(scene.pool().device())) {}

  void draw(const Appearance& appearance) override { splatter_.draw(appearance); }

  std::vector<float> depthsAt(std::span<const cloud::Pixel> pixels) override {
    return splatter_.depthsAt(pixels);
  }

  void show(const Appearance& appearance) override {
    const cloud::View& view = scene_.frame().view;
    useProgram(*program_, view, appearance.style(view));
    colours_.bind(*program_, "colours", 1, SharedBuffer::of(splatter_.colours()).forGl());
    depths_.bind(*program_, "depths", 2, SharedBuffer::of(splatter_.depths()).forGl());
    coverScreen(gl_);
  }

private:
  Gl& gl_ = currentGl();
  PointScene& scene_;
  Splatter splatter_;
  std::unique_ptr<QOpenGLShaderProgram> program_ = buildProgram("screen.vert", "splat_picture.frag");
  BufferTexture colours_{gl_};
  BufferTexture depths_{gl_};
};

}  // namespace

std::unique_ptr<PointDrawer> splatDrawer(PointScene& scene) {
  return std::make_unique<SplatDrawer>(scene);
}

}  // namespace lucerna::render
