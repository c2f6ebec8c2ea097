#include <QOpenGLFramebufferObject>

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

  // Software OpenGL copies a picture ten times as fast as it runs a shader over it.
  void show(const Appearance& appearance, const QRect& solids) override {
    copyColours();
    if (!solids.isEmpty()) writeDepths(appearance, solids);
  }

private:
  void copyColours() {
    const auto [width, height] = splatter_.size();
    GLint target = 0;
    gl_.glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
    if (!colours_ || colours_->size() != QSize(width, height)) colours_.emplace(width, height);

    gl_.glPushAttrib(GL_TEXTURE_BIT);
    gl_.glBindTexture(GL_TEXTURE_2D, colours_->texture());
    gl_.glBindBuffer(GL_PIXEL_UNPACK_BUFFER, SharedBuffer::of(splatter_.colours()).forGl());
    gl_.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    gl_.glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl_.glPopAttrib();

    gl_.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    gl_.glBindFramebuffer(GL_READ_FRAMEBUFFER, colours_->handle());
    gl_.glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl_.glBindFramebuffer(GL_READ_FRAMEBUFFER, target);
  }

  void writeDepths(const Appearance& appearance, const QRect& area) {
    const cloud::View& view = scene_.frame().view;
    gl_.glPushAttrib(GL_COLOR_BUFFER_BIT | GL_SCISSOR_BIT);
    gl_.glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    gl_.glEnable(GL_SCISSOR_TEST);
    gl_.glScissor(area.x(), view.size().height - area.y() - area.height(), area.width(), area.height());
    useProgram(*program_, view, appearance.style(view));
    program_->setUniformValue("rowLength", splatter_.canvas().pixel(0, 1));
    depths_.bind(*program_, "depths", 1, SharedBuffer::of(splatter_.depths()).forGl());
    coverScreen(gl_);
    gl_.glPopAttrib();
  }

  Gl& gl_ = currentGl();
  PointScene& scene_;
  Splatter splatter_;
  std::unique_ptr<QOpenGLShaderProgram> program_ = buildProgram("screen.vert", "splat_depths.frag");
  std::optional<QOpenGLFramebufferObject> colours_;
  BufferTexture depths_{gl_};
};

}  // namespace

std::unique_ptr<PointDrawer> splatDrawer(PointScene& scene) {
  return std::make_unique<SplatDrawer>(scene);
}

}  // namespace lucerna::render
