#include "render/scene_view.h"

#include <QOpenGLFunctions>

#include "cloud/view/camera_moves.h"
#include "tests/render/test_scans.h"
#include "tests/support/offscreen_gl.h"
#include "tests/support/on_each_device.h"

namespace lucerna::render {
namespace {

constexpr cloud::PixelSize screen{480, 360};

/// The scene graph in a real OpenGL context.
class InOpenGl : public tests::OnEachDevice {
protected:
  void SetUp() override {
    OnEachDevice::SetUp();
    if (IsSkipped()) return;
    if (qEnvironmentVariableIsEmpty("DISPLAY")) GTEST_SKIP() << "There is no display";
    gl_.emplace(screen);
  }

  [[nodiscard]] std::unique_ptr<SceneView> viewWith(DrawMethod method) const {
    auto view = std::make_unique<SceneView>(RenderOptions{GetParam(), method, 20'000'000}, nullptr);
    view->points().setScans({scan_.placed});
    return view;
  }

  QImage pictureOf(SceneView& view, const cloud::Camera& camera) {
    view.points().updateFully({camera, screen, view.points().bounds()}, UINT64_MAX);
    view.draw({}, gl_->framebuffer());
    EXPECT_EQ(gl_->context().functions()->glGetError(), GL_NO_ERROR);
    return gl_->picture();
  }

  const Vector origin_{500'000, 4'500'000, 0};
  const TestScan scan_ = TestScan::walls(origin_, 60'000);

private:
  std::optional<tests::OffscreenGl> gl_;
};

TEST_P(InOpenGl, GlPointsAndSplatsAndTheStillAreOnePicture) {
  for (const cloud::Lens lens : {cloud::Lens::Perspective, cloud::Lens::Orthographic}) {
    cloud::Camera camera =
        orbited(scan_.camera(lens == cloud::Lens::Perspective ? 3 : 1.5), origin_, 0.5, -0.3);
    camera.lens = lens;
    TestScene headless(device(), scan_);
    const AnnotationId id = AnnotationId::random();
    const Highlight region{
        headless.painted({}, {.radiusMetres = 0.6, .centres = {origin_}}), {255, 176, 46}, Emphasis::Active};
    const QImage plain = headless.picture(camera, screen);
    headless.highlights().set(id, region);
    const QImage lit = headless.picture(camera, screen);
    ASSERT_GT(differingShare(plain, lit, 30), 0.04);

    for (const DrawMethod method : {DrawMethod::Splats, DrawMethod::GlPoints}) {
      const auto view = viewWith(method);
      EXPECT_LT(differingShare(pictureOf(*view, camera), plain, 12), 0.02) << static_cast<int>(method);
      view->points().highlights().set(id, region);
      EXPECT_LT(differingShare(pictureOf(*view, camera), lit, 12), 0.02) << static_cast<int>(method);
    }
  }
}

TEST_P(InOpenGl, PointsHideAMeshBehindThemAndNotOneInFront) {
  for (const DrawMethod method : {DrawMethod::Splats, DrawMethod::GlPoints}) {
    for (const cloud::Lens lens : {cloud::Lens::Perspective, cloud::Lens::Orthographic}) {
      const auto view = viewWith(method);
      cloud::Camera camera = scan_.camera(2);
      camera.lens = lens;
      const QImage plain = pictureOf(*view, camera);
      view->setBrush(cuda::Dabs{.radiusMetres = 0.3, .centres = {origin_ + Vector(0, 0.36, 0)}});
      EXPECT_LT(differingShare(pictureOf(*view, camera), plain, 0), 0.0005);
      view->setBrush(cuda::Dabs{.radiusMetres = 0.3, .centres = {origin_ + Vector(0, 0.1, 0)}});
      EXPECT_GT(differingShare(pictureOf(*view, camera), plain, 0), 0.02);
    }
  }
}

TEST_P(InOpenGl, ALabelRecedesBehindAWallAndGivesWayToANearerOne) {
  for (const DrawMethod method : {DrawMethod::Splats, DrawMethod::GlPoints}) {
    const auto view = viewWith(method);
    const cloud::Camera camera = scan_.camera(2);
    const QImage plain = pictureOf(*view, camera);
    const Label front{AnnotationId::random(), "Inscription", origin_, {0, 255, 0}};
    const Label behind{AnnotationId::random(), "Inscription", origin_ + Vector::UnitY(), {0, 255, 0}};
    const auto strongShare = [&](const std::vector<Label>& labels) {
      view->labels().clear();
      for (const Label& label : labels) view->labels().put(label);
      return differingShare(pictureOf(*view, camera), plain, 110);
    };
    EXPECT_GT(strongShare({front}), 0.003);
    EXPECT_LT(strongShare({behind}), 0.0002);
    const QRect onPlate(screen.width / 2, screen.height / 2 - 34, 1, 1);
    EXPECT_EQ(view->labels().within(onPlate), std::vector{behind.id});
    EXPECT_GT(strongShare({behind, front}), 0.003);
    EXPECT_EQ(view->labels().within(onPlate), std::vector{front.id});
  }
}

RUN_ON_EACH_DEVICE(InOpenGl);

}  // namespace
}  // namespace lucerna::render
