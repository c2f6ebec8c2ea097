#include "render/still.h"

#include "core/error.h"
#include "cuda/raking_light.h"
#include "render/points/splatter.h"

namespace lucerna::render {
namespace {

constexpr int largestTile = 2048;
constexpr int smallestTile = 128;

class StillDrawer {
public:
  StillDrawer(PointScene& points, const cloud::View& view, const Appearance& appearance, Progress& progress)
      : points_(points), whole_(view), appearance_(appearance), progress_(progress) {
    if (image_.isNull()) throw Error("There is no memory for a picture this large. Ask for a smaller one.");
  }

  QImage draw() {
    if (whole_.isPerspective()) {
      points_.updateFully(whole_, UINT64_MAX);
      keep(image_.rect(), {0, 0});
    } else {
      drawTile(image_.rect());
    }
    return std::move(image_);
  }

private:
  void drawTile(const QRect& tile) {
    const int longest = std::max(tile.width(), tile.height());
    const cuda::PointStyle style = appearance_.style(whole_);
    // Discs reach in from there.
    const int margin = static_cast<int>(style.maxRadiusPixels) + style.eyeDomePixels +
                       (appearance_.rakingLight ? cuda::glsl::rakingReachPixels : 0);
    const cloud::View view = viewOf(tile.adjusted(-margin, -margin, margin, margin));
    if (longest <= smallestTile ||
        (longest <= largestTile && !points_.update(view, UINT64_MAX).limitedByBudget)) {
      points_.updateFully(view, UINT64_MAX);
      keep(tile, {margin, margin});
      return;
    }
    const QPoint half = tile.width() == longest ? QPoint(longest / 2, 0) : QPoint(0, longest / 2);
    const QRect second(tile.topLeft() + half, tile.bottomRight());
    drawTile({tile.topLeft(),
              tile.width() == longest ? QSize(half.x(), tile.height()) : QSize(tile.width(), half.y())});
    drawTile(second);
  }

  [[nodiscard]] cloud::View viewOf(const QRect& part) const {
    cloud::Camera camera = whole_.camera();
    const QPointF middle = QRectF(part).center();
    camera.eye = whole_.unproject({middle.x(), middle.y()}, whole_.project(camera.eye).z());
    camera.verticalFieldRadians =
        2 * std::atan(whole_.pixelMetres(0) * part.height() / 2 / camera.focusMetres);
    return {camera, {part.width(), part.height()}, points_.bounds(), whole_.kept()};
  }

  /// Draws the last frame, and copies it from `from` on into `tile`.
  void keep(const QRect& tile, QPoint from) {
    for (const std::string& failure : points_.takeFailures()) throw Error("{}", failure);
    splatter_.draw(appearance_);
    const cloud::PixelSize size = splatter_.size();
    const auto colours = cuda::download(device_, std::span(splatter_.colours().as<Colour>(), size.area()));
    const cuda::Canvas canvas = splatter_.canvas();
    const auto depths = cuda::download(device_, std::span(canvas.depths, canvas.size()));
    for (int y = 0; y < tile.height(); ++y) {
      auto* row = reinterpret_cast<Colour*>(image_.scanLine(tile.y() + y)) + tile.x();
      for (int x = 0; x < tile.width(); ++x) {
        const QPoint at = from + QPoint(x, y);
        const bool clear =
            !whole_.isPerspective() && depths[canvas.pixel(at.x(), at.y())] == cuda::glsl::noDepth;
        row[x] = clear ? Colour{255, 255, 255, 0}
                       : colours[static_cast<std::size_t>(size.height - 1 - at.y()) * size.width + at.x()];
      }
    }
    progress_.advance(static_cast<std::uint64_t>(tile.width()) * tile.height());
  }

  PointScene& points_;
  const cuda::Device& device_ = points_.pool().device();
  cloud::View whole_;
  Appearance appearance_;
  Progress& progress_;
  Splatter splatter_{points_, deviceStorage(device_)};
  QImage image_{whole_.size().width, whole_.size().height, QImage::Format_RGBA8888};
};

}  // namespace

QImage still(PointScene& points, const cloud::Camera& camera, cloud::PixelSize size,
             const Appearance& appearance, Progress& progress, const HalfSpaces& kept) {
  progress.begin("Drawing", size.area());
  return StillDrawer(points, {camera, size, points.bounds(), kept}, appearance, progress).draw();
}

}  // namespace lucerna::render
