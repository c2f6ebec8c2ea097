#include <QOpenGLBuffer>
#include <QOpenGLVertexArrayObject>

#include "render/gl/point_drawer.h"
#include "render/gl/shared_buffer.h"

namespace lucerna::render {
namespace {

/// Words from the CPU for a shader to read.
class Table {
public:
  explicit Table(Gl& gl) : texture_(gl) { buffer_.create(); }

  void bind(QOpenGLShaderProgram& program, const char* sampler, int unit, std::span<const std::byte> words) {
    buffer_.bind();
    buffer_.allocate(words.data(), static_cast<int>(words.size()));
    buffer_.release();
    texture_.bind(program, sampler, unit, buffer_.bufferId());
  }

private:
  QOpenGLBuffer buffer_;
  BufferTexture texture_;
};

/// A framebuffer that holds, for each pixel, the colour and the true depth of the nearest disc's point.
class Target {
public:
  static constexpr int textureUnit = 4;

  /// `hasDiscs` adds the centre and the radius.
  Target(Gl& gl, cloud::PixelSize size, bool hasDiscs) : gl_(gl), size_(size), hasDiscs_(hasDiscs) {
    gl.glGenTextures(1, &texture_);
    bindTexture();
    gl.glActiveTexture(GL_TEXTURE0 + textureUnit);
    gl.glTexImage2D(GL_TEXTURE_2D, 0, hasDiscs ? GL_RGBA32UI : GL_RG32UI, size.width, size.height, 0,
                    GL_RG_INTEGER, GL_UNSIGNED_INT, nullptr);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.glActiveTexture(GL_TEXTURE0);
    gl.glGenRenderbuffers(1, &depth_);
    gl.glBindRenderbuffer(GL_RENDERBUFFER, depth_);
    gl.glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT32F, size.width, size.height);
    gl.glGenFramebuffers(1, &framebuffer_);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    gl.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    gl.glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_);
  }
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;
  ~Target() {
    gl_.glDeleteFramebuffers(1, &framebuffer_);
    gl_.glDeleteRenderbuffers(1, &depth_);
    gl_.glDeleteTextures(1, &texture_);
  }

  [[nodiscard]] bool suits(cloud::PixelSize size, bool hasDiscs) const {
    return size == size_ && hasDiscs == hasDiscs_;
  }
  void bind() const { gl_.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_); }
  void bindTexture() const {
    gl_.glActiveTexture(GL_TEXTURE0 + textureUnit);
    gl_.glBindTexture(GL_TEXTURE_2D, texture_);
    gl_.glActiveTexture(GL_TEXTURE0);
  }

  void bindAndClear() const {
    bind();
    gl_.glViewport(0, 0, size_.width, size_.height);
    gl_.glDepthMask(GL_TRUE);
    const std::array<GLuint, 4> empty{0, std::bit_cast<GLuint>(cuda::glsl::noDepth)};
    const GLfloat farthest = 1;
    gl_.glClearBufferuiv(GL_COLOR, 0, empty.data());
    gl_.glClearBufferfv(GL_DEPTH, 0, &farthest);
  }

private:
  Gl& gl_;
  cloud::PixelSize size_;
  bool hasDiscs_;
  GLuint texture_ = 0;
  GLuint depth_ = 0;
  GLuint framebuffer_ = 0;
};

class GlPointsDrawer final : public PointDrawer {
public:
  explicit GlPointsDrawer(PointScene& scene) : scene_(scene) { vertexArray_.create(); }

  void draw(const Appearance& appearance) override {
    const Frame& frame = scene_.frame();
    const auto inputs = std::tuple(frame.revision, scene_.highlights().revision(), appearance);
    if (std::exchange(drawn_, inputs) == inputs) return;
    const bool isRaked = appearance.rakingLight.has_value();
    if (!target_ || !target_->suits(frame.view.size(), isRaked))
      target_.emplace(gl_, frame.view.size(), isRaked);

    target_->bindAndClear();
    gl_.glPushAttrib(GL_ENABLE_BIT | GL_DEPTH_BUFFER_BIT);
    gl_.glEnable(GL_DEPTH_TEST);
    gl_.glDepthFunc(GL_LESS);
    gl_.glEnable(GL_PROGRAM_POINT_SIZE);
    useProgram(*points_, frame.view, appearance.style(frame.view));
    points_->setUniformValue("pageSize", static_cast<int>(cuda::pageSize));
    detailTree_.bind(*points_, "detailTree", 1, std::as_bytes(std::span(frame.detailTree)));
    nodeOfPage_.bind(*points_, "nodeOfPage", 2, std::as_bytes(std::span(frame.nodeOfPage)));
    tints_.bind(*points_, "tints", 3, std::as_bytes(scene_.highlights().tints()));
    vertexArray_.bind();
    bindAttribute(0, scene_.pool().positions(), 3, GL_INT);
    bindAttribute(1, scene_.pool().colours(), 1, GL_UNSIGNED_INT);
    bindAttribute(2, scene_.pool().marks(), 1, GL_UNSIGNED_INT);
    for (const Frame::Pass& pass : frame.passes) drawPass(pass);
    vertexArray_.release();
    points_->release();
    gl_.glPopAttrib();
  }

  std::vector<float> depthsAt(std::span<const cloud::Pixel> pixels) override {
    target_->bind();
    // Through a buffer, so that the card is waited for once and not for each pixel.
    using Texel = std::array<GLuint, 2>;
    std::vector<Texel> texels(pixels.size());
    const auto bytes = static_cast<int>(std::span(texels).size_bytes());
    QOpenGLBuffer buffer(QOpenGLBuffer::PixelPackBuffer);
    buffer.create();
    buffer.bind();
    buffer.setUsagePattern(QOpenGLBuffer::StreamRead);
    buffer.allocate(bytes);
    for (std::size_t index = 0; index < pixels.size(); ++index) {
      gl_.glReadPixels(static_cast<int>(pixels[index].x()), static_cast<int>(pixels[index].y()), 1, 1,
                       GL_RG_INTEGER, GL_UNSIGNED_INT, std::bit_cast<void*>(index * sizeof(Texel)));
    }
    buffer.read(0, texels.data(), bytes);
    buffer.release();
    std::vector<float> depths(pixels.size());
    std::ranges::transform(texels, depths.begin(),
                           [](Texel texel) { return std::bit_cast<float>(texel[1]); });
    return depths;
  }

  void show(const Appearance& appearance, const QRect& /*solids*/) override {
    const cloud::View& view = scene_.frame().view;
    useProgram(*picture_, view, appearance.style(view));
    target_->bindTexture();
    picture_->setUniformValue("coloursAndDepths", Target::textureUnit);
    coverScreen(gl_);
  }

private:
  void bindAttribute(GLuint index, Storage& storage, int elements, GLenum type) {
    gl_.glBindBuffer(GL_ARRAY_BUFFER, SharedBuffer::of(storage).forGl());
    gl_.glVertexAttribIPointer(index, elements, type, 0, nullptr);
    gl_.glEnableVertexAttribArray(index);
    gl_.glBindBuffer(GL_ARRAY_BUFFER, 0);
  }

  void drawPass(const Frame::Pass& pass) {
    const cuda::Projection& projection = pass.projection;
    const std::array rows{projection.x, projection.y, projection.divisor, projection.depth};
    gl_.glUniformMatrix4fv(points_->uniformLocation("toPicture"), 1, GL_TRUE, rows[0].data());
    gl_.glUniform3i(points_->uniformLocation("origin"), projection.origin.x, projection.origin.y,
                    projection.origin.z);
    points_->setUniformValue("shift", projection.shift);
    points_->setUniformValue("cutCount", projection.cutCount);
    points_->setUniformValueArray("cuts", projection.cuts[0].data(), cuda::Projection::mostCuts, 4);

    std::vector<GLint> firsts;
    std::vector<GLsizei> counts;
    for (const ResidentNode* node : pass.nodes) {
      for (const cuda::Page run : cuda::joined(node->pages)) {
        firsts.push_back(static_cast<GLint>(run.first));
        counts.push_back(static_cast<GLsizei>(run.count));
      }
    }
    gl_.glMultiDrawArrays(GL_POINTS, firsts.data(), counts.data(), static_cast<GLsizei>(firsts.size()));
  }

  Gl& gl_ = currentGl();
  PointScene& scene_;
  std::unique_ptr<QOpenGLShaderProgram> points_ = buildProgram("points.vert", "points.frag");
  std::unique_ptr<QOpenGLShaderProgram> picture_ = buildProgram("screen.vert", "points_picture.frag");
  QOpenGLVertexArrayObject vertexArray_;
  Table detailTree_{gl_};
  Table nodeOfPage_{gl_};
  Table tints_{gl_};
  std::optional<Target> target_;
  std::tuple<std::uint64_t, std::uint64_t, Appearance> drawn_;
};

}  // namespace

std::unique_ptr<PointDrawer> glPointsDrawer(PointScene& scene) {
  return std::make_unique<GlPointsDrawer>(scene);
}

}  // namespace lucerna::render
