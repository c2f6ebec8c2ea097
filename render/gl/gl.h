#pragma once

#include <QOpenGLFunctions_3_3_Compatibility>

#include <QOpenGLShaderProgram>
#include <memory>

#include "cloud/view/view.h"
#include "cuda/point_style.h"

namespace lucerna::render {

using Gl = QOpenGLFunctions_3_3_Compatibility;

/// The functions of the current context. Throws Error if it is older than OpenGL 3.3.
[[nodiscard]] Gl& currentGl();

/// A program from two files in `resources/shaders`, each of which may use common.glsl and point_style.glsl.
[[nodiscard]] std::unique_ptr<QOpenGLShaderProgram> buildProgram(const std::string& vertex,
                                                                 const std::string& fragment);

/// Binds the program, and sets the uniforms that common.glsl declares.
void useProgram(QOpenGLShaderProgram& program, const cloud::View& view, const cuda::PointStyle& style);

/// Runs the bound program, whose vertex shader is screen.vert, for every pixel; then unbinds it.
void coverScreen(Gl& gl);

/// A texture that reads a buffer object as an array.
class BufferTexture {
public:
  explicit BufferTexture(Gl& gl) : gl_(gl) { gl_.glGenTextures(1, &texture_); }
  BufferTexture(const BufferTexture&) = delete;
  BufferTexture& operator=(const BufferTexture&) = delete;
  ~BufferTexture() { gl_.glDeleteTextures(1, &texture_); }

  /// Makes `buffer` the bound program's `usamplerBuffer` of this name.
  void bind(QOpenGLShaderProgram& program, const char* sampler, int unit, GLuint buffer) const;

private:
  Gl& gl_;
  GLuint texture_ = 0;
};

}  // namespace lucerna::render
