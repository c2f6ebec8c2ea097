// How fast loaded points become a picture. docs/performance.md has the method.

#include "cloud/view/camera_moves.h"
#include "cuda/dispatch.h"
#include "render/points/stored_frame.h"
#include "tests/bench/demo_scene.h"
#include "tests/support/offscreen_gl.h"
#include "tests/support/pictures.h"

namespace lucerna::bench {
namespace {

constexpr cloud::PixelSize picture{1920, 1080};

/// Every point of the scan, resident and inside the picture, with no level of detail.
void timeAllPoints(const DemoScene& demo, const cuda::Device& device) {
  const std::uint64_t count = demo.scan().scan->info().points;
  const std::uint64_t slots = count + demo.scan().scan->nodes().size() * cuda::pageSize;
  render::PointScene points(device, slots * render::PointPool::bytesPerPoint, render::deviceStorage(device));
  points.setScans({demo.scan()});

  for (const cloud::StandardView side : {cloud::StandardView::Oblique, cloud::StandardView::Top}) {
    const cloud::Camera camera = cloud::Camera().turnedTo(side).framing(points.bounds(), picture.aspect());
    const render::Frame& frame = points.updateFully(
        {camera, {picture.width << 16, picture.height << 16}, points.bounds()}, UINT64_MAX);
    if (frame.points != count) throw Error("Only {} of {} points were loaded.", frame.points, count);
    std::vector<cuda::Page> list;
    for (const render::ResidentNode* node : frame.passes[0].nodes)
      list.insert(list.end(), node->pages.begin(), node->pages.end());

    const cloud::View view(camera, picture, points.bounds());
    const cuda::Projection projection = render::projectionOf(demo.scan(), view);
    const cuda::PointStyle style = render::Appearance().style(view);
    const cuda::Buffer<cuda::Page> pages(device, list);
    const std::size_t slotCount = cuda::Canvas{picture.width, picture.height}.size();
    const cuda::Buffer<cuda::DepthKey> keys(device, 2 * slotCount);
    const cuda::Buffer<std::uint32_t> words(device, 3 * slotCount);
    const cuda::Buffer<float> depths(device, std::vector(slotCount, cuda::glsl::noDepth));
    const cuda::Buffer<std::uint32_t> tints(device, std::vector{0U});
    const cuda::Canvas canvas{picture.width,           picture.height, keys.data(),
                              keys.data() + slotCount, depths.data(),  words.data(),
                              words.data() + slotCount};
    const double time = medianMilliseconds(9, [&] {
      cuda::dispatch(device, [&](auto on) {
        device.fill(canvas.centres, std::byte{0xff}, slotCount * sizeof(cuda::DepthKey));
        cuda::splatCentres(on, canvas, points.pool().view().positions, pages.span(), projection);
        cuda::growDiscs(on, canvas, points.pool().view().positions, points.detail(), style);
        cuda::shade(on, canvas, points.pool().view(), tints.data(), style, words.data() + 2 * slotCount);
      });
      device.finish();
    });
    fmt::print("All {} points from {}: {:.2f} ms = {:.2f} G points/s   target on an H100: 125, then 250\n",
               count, side == cloud::StandardView::Top ? "the top" : "aside", time,
               static_cast<double>(count) / time / 1e6);
  }
}

/// Whole frames of a moving camera, as the window draws them, with both ways of drawing.
void timeFrames(const DemoScene& demo, cuda::DeviceChoice device, const tests::OffscreenGl& gl,
                const char* name, const cloud::Camera& camera, std::uint64_t budget) {
  std::array<double, 2> times{};
  std::array<QImage, 2> pictures;
  std::uint64_t count = 0;
  for (const int index : {0, 1}) {
    render::SceneView scene({device, index == 0 ? render::DrawMethod::Splats : render::DrawMethod::GlPoints},
                            nullptr);
    scene.points().setScans({demo.scan()});
    int frame = 0;
    times[index] = medianMilliseconds(5, [&] {
      count = scene.points()
                  .updateFully({turned(camera, 1e-6 * ++frame, 0), picture, scene.points().bounds()}, budget)
                  .points;
      scene.draw({}, gl.framebuffer());
    });
    pictures[index] = gl.picture();
  }
  fmt::print(
      "{}, {:.1f} M points: splats {:.1f} ms ({:.0f} M/s), GL_POINTS {:.1f} ms = {:.1f} x; {:.2f}% of pixels "
      "differ   target with no GPU: 10 x\n",
      name, static_cast<double>(count) / 1e6, times[0], static_cast<double>(count) / times[0] / 1e3, times[1],
      times[1] / times[0], 100 * tests::differingShare(pictures[0], pictures[1], 12));
}

void run(const std::filesystem::path& project, cuda::DeviceChoice choice) {
  const DemoScene demo(project);
  const cuda::Device& device = cuda::Device::choose(choice);
  fmt::print("{}\n", device.name());
  timeAllPoints(demo, device);

  const tests::OffscreenGl gl(picture);
  const cloud::Camera hall = cloud::Camera{.eye = demo.plan.opening.eye}.lookingAt(demo.plan.opening.target);
  const cloud::Camera outside = cloud::Camera()
                                    .turnedTo(cloud::StandardView::Oblique)
                                    .framing(demo.site.mainBounds(), picture.aspect());
  for (const std::uint64_t budget : {1'000'000, 3'000'000, 20'000'000})
    timeFrames(demo, choice, gl, "In the hall", hall, budget);
  timeFrames(demo, choice, gl, "From outside", outside, 20'000'000);
}

}  // namespace
}  // namespace lucerna::bench

int main(int argc, char** argv) {
  return lucerna::bench::runBenchmark(std::span(argv, argc), lucerna::bench::run);
}
