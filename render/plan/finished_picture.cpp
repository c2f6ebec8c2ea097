#include "render/plan/finished_picture.h"

#include "cloud/parallel.h"
#include "core/error.h"
#include "cuda/raking_light.h"
#include "render/plan/closing.h"

namespace lucerna::render {
namespace {

using cuda::glsl::noDepth;

constexpr int tileSide = 384;

/// A piece of the picture, with as much around it as has a say in it.
class Tile {
public:
  Tile(const NearestPoints& points, const QRect& inner, int margin)
      : inner_(inner), outer_(inner.adjusted(-margin, -margin, margin, margin)), gap_(points.gapPixels()) {
    const QRect read = outer_ & QRect(0, 0, points.frame().size.width, points.frame().size.height);
    for (int y = read.top(); y <= read.bottom(); ++y) {
      const NearestPoints::Cell* row = points.row(y);
      for (int x = read.left(), at = indexOf(x, y); x <= read.right(); ++x, ++at) {
        if (row[x] == 0) continue;
        cells_[at] = row[x];
        depths_[at] = points.depthMetres(row[x]);
        isEmpty_ = false;
      }
    }
  }

  /// A morphological closing of the depths tells which pixels look through a surface. Each of those takes
  /// the closest point that does not, which two sweeps find.
  void closeGaps(float pixelMetres) {
    if (gap_ == 0 || isEmpty_) return;
    Eigen::ArrayXf closed = depths_;
    spreadOverSquare(closed, width_, gap_, [](const auto& a, const auto& b) { return a.min(b); });
    spreadOverSquare(closed, width_, gap_, [](const auto& a, const auto& b) { return a.max(b); });
    const float tolerance = 4 * static_cast<float>(gap_) * pixelMetres;
    std::vector<int> gaps;
    for (int at = width_ + 1; at < depths_.size() - width_ - 1; ++at) {
      if (closed[at] == noDepth) continue;
      if (depths_[at] > closed[at] + tolerance) {
        gaps.push_back(at);
      } else {
        toPoint_[at] = {0, 0};
      }
    }
    for (const int at : gaps) takeCloser(at, -1);
    std::for_each(gaps.rbegin(), gaps.rend(), [this](int at) { takeCloser(at, 1); });
    for (const int at : gaps) {
      const Step step = toPoint_[at];
      const int from = at + step.y * width_ + step.x;
      if (step.isNone() || from < 0 || from >= depths_.size()) continue;
      cells_[at] = cells_[from];
      depths_[at] = depths_[from];
    }
  }

  void shade(const cuda::PointStyle& style, std::uint32_t* picture, std::size_t pictureWidth) const {
    const auto spotAt = [this](int x, int y) {
      const int at = indexOf(x, y);
      const Step step = toPoint_[at].isNone() ? Step{0, 0} : toPoint_[at];
      return cuda::glsl::spotOf(
          static_cast<float>(x + step.x) + static_cast<float>(cells_[at] >> 36 & 15) / 16,
          static_cast<float>(y + step.y) + static_cast<float>(cells_[at] >> 32 & 15) / 16, depths_[at]);
    };
    const int beside = style.eyeDomePixels;
    const int above = beside * width_;
    for (int y = inner_.top(); y <= inner_.bottom(); ++y) {
      std::uint32_t* row = picture + y * pictureWidth;
      std::fill_n(row + inner_.left(), inner_.width(),
                  std::bit_cast<std::uint32_t>(Colour{255, 255, 255, 0}));
      for (int x = inner_.left(), at = indexOf(x, y); x <= inner_.right() && !isEmpty_; ++x, ++at) {
        if (cells_[at] == 0) continue;
        auto colour = static_cast<std::uint32_t>(cells_[at]);
        if (style.rakingGain > 0)
          colour = cuda::glsl::raked(colour, cuda::glsl::rakingLight(spotAt, style, x, y, gap_));
        row[x] = cuda::glsl::eyeDomeLit(style, colour, depths_[at], depths_[at - beside],
                                        depths_[at + beside], depths_[at - above], depths_[at + above]);
      }
    }
  }

private:
  /// From a pixel to the point that it shows.
  struct Step {
    std::int16_t x = 10'000;
    std::int16_t y = 10'000;

    [[nodiscard]] int squared() const { return x * x + y * y; }
    [[nodiscard]] bool isNone() const { return x > 5'000; }
  };

  [[nodiscard]] int indexOf(int x, int y) const { return (y - outer_.top()) * width_ + x - outer_.left(); }

  /// Asks the four neighbours that come before it, for -1, or after it.
  void takeCloser(int at, int side) {
    Step best = toPoint_[at];
    const auto ask = [&](int x, int y) {
      const Step theirs = toPoint_[at + y * width_ + x];
      const Step step{static_cast<std::int16_t>(theirs.x + x), static_cast<std::int16_t>(theirs.y + y)};
      if (step.squared() < best.squared()) best = step;
    };
    ask(side, 0);
    ask(-1, side);
    ask(0, side);
    ask(1, side);
    toPoint_[at] = best;
  }

  QRect inner_;
  QRect outer_;
  int gap_;
  int width_ = outer_.width();
  Eigen::ArrayXf depths_ = Eigen::ArrayXf::Constant(Eigen::Index{width_} * outer_.height(), noDepth);
  std::vector<NearestPoints::Cell> cells_ = std::vector<NearestPoints::Cell>(depths_.size());
  std::vector<Step> toPoint_ = std::vector<Step>(depths_.size());
  bool isEmpty_ = true;
};

}  // namespace

QImage finishedPicture(const NearestPoints& points, const std::optional<RakingLight>& light,
                       Progress& progress) {
  const cloud::PixelSize size = points.frame().size;
  QImage image(size.width, size.height, QImage::Format_RGBA8888);
  if (image.isNull()) throw Error("There is no memory for a picture this large. Ask for larger pixels.");
  auto* pixels = reinterpret_cast<std::uint32_t*>(image.bits());

  cuda::PointStyle style = Appearance{.rakingLight = light}.style({});
  style.pixelMetresAtEye = static_cast<float>(points.frame().pixelMetres);
  style.pixelMetresPerDepth = 0;
  style.eyeDomePixels = std::max(1, points.gapPixels());
  const int margin =
      4 * points.gapPixels() + style.eyeDomePixels + (light ? cuda::glsl::rakingReachPixels : 0);

  const std::size_t columns = (size.width + tileSide - 1) / tileSide;
  const std::size_t tiles = columns * ((size.height + tileSide - 1) / tileSide);
  progress.begin("Shading", tiles);
  cloud::forEachIndex(tiles, cloud::availableThreads(), [&](std::size_t index, unsigned) {
    const QPoint corner =
        QPoint(static_cast<int>(index % columns), static_cast<int>(index / columns)) * tileSide;
    Tile tile(points, QRect(corner, QSize(tileSide, tileSide)) & QRect(0, 0, size.width, size.height),
              margin);
    tile.closeGaps(style.pixelMetresAtEye);
    tile.shade(style, pixels, size.width);
    progress.advance();
  });
  return image;
}

}  // namespace lucerna::render
