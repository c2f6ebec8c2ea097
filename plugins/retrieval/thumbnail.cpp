#include "plugins/retrieval/thumbnail.h"

#include <algorithm>

#include "core/error.h"
#include "plugins/api/gallery.h"
#include "plugins/retrieval/depth_view.h"
#include "plugins/retrieval/index_file.h"
#include "plugins/retrieval/indexing.h"

namespace lucerna::retrieval {
namespace {

constexpr int side = plugins::Gallery::pictureSide;
constexpr int samples = 3;

/// Looks along the shortest side of the box, turned a little, and fills the picture.
Eigen::Matrix3f cameraFor(const Surface& surface) {
  Eigen::AlignedBox3f box;
  for (const Triangle& triangle : surface) {
    for (const Point& corner : triangle) box.extend(corner);
  }
  std::array<int, 3> axes{0, 1, 2};
  std::ranges::sort(axes, {}, [&](int axis) { return box.sizes()[axis]; });
  // The end that reaches further from the centroid is the lighter one, and goes on top.
  const Point up = Point::Unit(axes[2]) * (box.center()[axes[2]] < 0 ? -1.0F : 1.0F);
  const Point out = Point::Unit(axes[0]);
  Eigen::Matrix3f camera;
  camera << up.cross(out), up, out;
  return (Eigen::AngleAxisf(0.35F, Point::UnitX()) * Eigen::AngleAxisf(0.5F, Point::UnitY()))
             .toRotationMatrix() *
         camera.transpose();
}

/// From 0 for the background to 1.
float lightAt(const DepthView& view, int x, int y) {
  const auto depthAt = [&](int dx, int dy) {
    return view.front[static_cast<std::size_t>(y + dy) * view.side + x + dx];
  };
  if (std::min(x, y) == 0 || std::max(x, y) == view.side - 1 || depthAt(0, 0) == -DepthView::none) return 0;
  // The gentler of two slopes does not cross an edge.
  const auto slope = [&](int dx, int dy) {
    const float before = depthAt(0, 0) - depthAt(-dx, -dy);
    const float after = depthAt(dx, dy) - depthAt(0, 0);
    return std::clamp(std::abs(before) < std::abs(after) ? before : after, -1.0F, 1.0F);
  };
  const Point normal = Point(-slope(1, 0), slope(0, 1), 2.0F / static_cast<float>(view.side)).normalized();
  return 0.3F + 0.7F * std::max(normal.dot(Point(-0.4F, 0.55F, 0.73F)), 0.0F);
}

}  // namespace

std::vector<std::uint8_t> thumbnailOf(const Surface& surface) {
  const Eigen::Matrix3f camera = cameraFor(surface);
  Surface seen = surface;
  Eigen::AlignedBox3f box;
  for (Triangle& triangle : seen) {
    for (Point& corner : triangle) box.extend(corner = camera * corner);
  }
  for (Triangle& triangle : seen) {
    for (Point& corner : triangle) corner -= box.center();
  }
  const DepthView view(seen, Eigen::Matrix3f::Identity() * (1.85F / box.sizes().head<2>().maxCoeff()),
                       side * samples);
  std::vector<std::uint8_t> picture(std::size_t{side} * side);
  for (int pixel = 0; pixel < side * side; ++pixel) {
    float sum = 0;
    for (int sample = 0; sample < samples * samples; ++sample)
      sum +=
          lightAt(view, pixel % side * samples + sample % samples, pixel / side * samples + sample / samples);
    picture[pixel] = static_cast<std::uint8_t>(sum / samples / samples * 255);
  }
  return picture;
}

std::vector<std::uint8_t> thumbnailOf(const plugins::InputShape& shape, const std::filesystem::path& cache,
                                      Progress& progress) {
  const std::filesystem::path file =
      cache / "thumbnails" / fmt::format("{:016x}", std::hash<std::string>()(keyOf(shape)));
  const std::size_t pixels = std::size_t{side} * side;
  const std::string kept = readSealed(file).value_or("");
  if (kept.size() >= pixels && kept.substr(pixels) == shape.version)
    return {kept.data(), kept.data() + pixels};
  std::vector<std::uint8_t> picture;
  try {
    picture = thumbnailOf(surfaceOf(shape, progress));
    writeSealed(std::string(picture.begin(), picture.end()) + shape.version, file);
  } catch (const std::exception&) {
    // The match stands without its picture, and the picture without its file.
    if (progress.isCancelled()) throw;
  }
  return picture;
}

}  // namespace lucerna::retrieval
