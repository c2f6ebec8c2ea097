#include "render/gl/gl.h"

#include <QOpenGLVersionFunctionsFactory>

#include "core/error.h"
#include "resources/resources.h"

namespace lucerna::render {

Gl& currentGl() {
  Gl* gl = QOpenGLVersionFunctionsFactory::get<Gl>();
  if (gl == nullptr) {
    throw Error("The window needs OpenGL 3.3. Update the graphics driver, or set LIBGL_ALWAYS_SOFTWARE=1.");
  }
  return *gl;
}

std::unique_ptr<QOpenGLShaderProgram> buildProgram(const std::string& vertex, const std::string& fragment) {
  const auto source = [](const std::string& name) {
    std::string text =
        std::string(resources::text("shaders/common.glsl")).append(resources::text("shaders/" + name));
    for (const std::string shared : {"point_style.glsl", "raking_light.glsl"}) {
      const std::string include = "#include \"" + shared + '"';
      if (const std::size_t at = text.find(include); at != std::string::npos)
        text.replace(at, include.size(), resources::text("shaders/" + shared));
    }
    return QByteArray::fromStdString(text);
  };
  auto program = std::make_unique<QOpenGLShaderProgram>();
  if (!program->addShaderFromSourceCode(QOpenGLShader::Vertex, source(vertex)) ||
      !program->addShaderFromSourceCode(QOpenGLShader::Fragment, source(fragment)) || !program->link()) {
    throw Error("The graphics driver rejects '{}' with '{}': {}", vertex, fragment,
                program->log().toStdString());
  }
  return program;
}

void useProgram(QOpenGLShaderProgram& program, const cloud::View& view, const cuda::PointStyle& style) {
  program.bind();
  program.setUniformValue("style.pixelMetresAtEye", style.pixelMetresAtEye);
  program.setUniformValue("style.pixelMetresPerDepth", style.pixelMetresPerDepth);
  program.setUniformValue("style.radiusPerSpacing", style.radiusPerSpacing);
  program.setUniformValue("style.maxRadiusPixels", style.maxRadiusPixels);
  program.setUniformValue("style.eyeDomeStrength", style.eyeDomeStrength);
  program.setUniformValue("style.eyeDomePixels", style.eyeDomePixels);
  program.setUniformValue("style.rakingX", style.rakingX);
  program.setUniformValue("style.rakingY", style.rakingY);
  program.setUniformValue("style.rakingGain", style.rakingGain);
  program.setUniformValue("nearMetres", static_cast<float>(view.nearMetres()));
  program.setUniformValue("farMetres", static_cast<float>(view.farMetres()));
  currentGl().glUniform2i(program.uniformLocation("pictureSize"), view.size().width, view.size().height);
}

void coverScreen(Gl& gl) {
  gl.glDrawArrays(GL_TRIANGLES, 0, 3);
  gl.glUseProgram(0);
}

void BufferTexture::bind(QOpenGLShaderProgram& program, const char* sampler, int unit, GLuint buffer) const {
  gl_.glActiveTexture(GL_TEXTURE0 + unit);
  gl_.glBindTexture(GL_TEXTURE_BUFFER, texture_);
  gl_.glTexBuffer(GL_TEXTURE_BUFFER, GL_R32UI, buffer);
  gl_.glActiveTexture(GL_TEXTURE0);
  program.setUniformValue(sampler, unit);
}

}  // namespace lucerna::render
