#pragma once

#include <QGuiApplication>
#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>

#include "core/error.h"
#include "render/scene_view.h"

namespace lucerna::tests {

/// A current OpenGL context and a framebuffer, as a window would give a SceneView. It needs a display.
class OffscreenGl {
public:
  explicit OffscreenGl(cloud::PixelSize size) {
    surface_.setFormat(render::SceneView::surfaceFormat());
    surface_.create();
    context_.setFormat(render::SceneView::surfaceFormat());
    if (!context_.create() || !context_.makeCurrent(&surface_)) throw Error("This display has no OpenGL.");
    target_.emplace(size.width, size.height, QOpenGLFramebufferObject::Depth);
  }

  [[nodiscard]] QOpenGLContext& context() { return context_; }
  [[nodiscard]] unsigned framebuffer() const { return target_->handle(); }
  [[nodiscard]] QImage picture() const { return target_->toImage(); }

private:
  int argumentCount_ = 0;
  std::array<char*, 1> arguments_{};
  QGuiApplication application_{argumentCount_, arguments_.data()};
  QOffscreenSurface surface_;
  QOpenGLContext context_;
  std::optional<QOpenGLFramebufferObject> target_;
};

}  // namespace lucerna::tests
