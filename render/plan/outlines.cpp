#include "render/plan/outlines.h"

#include "render/plan/closing.h"

namespace lucerna::render {
namespace {

using Index = Eigen::Index;
using Chain = std::vector<Index>;

/// The pixels of the cut, widened until neighbouring points touch, and then thinned to lines.
class Skeleton {
public:
  Skeleton(const NearestPoints& points, double depthMetres, int radius, Progress& progress)
      : margin_(2 * radius + 2),
        width_(points.frame().size.width + 2 * margin_),
        on_(Mask::Zero(width_ * (points.frame().size.height + 2 * margin_))) {
    const double limit = depthMetres - points.frame().nearMetres;
    for (int y = 0; y < points.frame().size.height; ++y) {
      const NearestPoints::Cell* row = points.row(y);
      for (int x = 0; x < points.frame().size.width; ++x) {
        if (row[x] != 0 && points.depthMetres(row[x]) <= limit) on_[(y + margin_) * width_ + x + margin_] = 1;
      }
    }
    spreadOverSquare(on_, width_, radius, [](const auto& a, const auto& b) { return a.max(b); });
    for (Index at = 0; at < on_.size(); ++at) {
      if (on_[at] != 0) pixels_.push_back(at);
    }
    thin(progress);
  }

  /// From each end or fork to the next, and then the rings.
  [[nodiscard]] std::vector<Chain> chains() const {
    std::vector<Chain> all;
    std::vector<bool> isTaken(on_.size());
    for (const bool rings : {false, true}) {
      for (const Index start : pixels_) {
        const Chain ways = neighboursOf(start);
        if (isTaken[start] || (ways.size() == 2) != rings) continue;
        isTaken[start] = true;
        for (const Index way : ways) {
          if (!isTaken[way]) all.push_back(follow(start, way, isTaken));
        }
      }
    }
    return all;
  }

  /// Removes the lines that have a loose end and are no longer than this.
  void prune(std::size_t length, Progress& progress) {
    Chain doomed;
    for (const Chain& chain : chains()) {
      const bool startIsLoose = neighboursOf(chain.front()).size() == 1;
      const bool endIsLoose = neighboursOf(chain.back()).size() == 1;
      if (chain.size() <= length && (startIsLoose || endIsLoose))
        doomed.insert(doomed.end(), chain.begin() + (startIsLoose ? 0 : 1),
                      chain.end() - (endIsLoose ? 0 : 1));
    }
    for (const Index at : doomed) on_[at] = 0;
    thin(progress);
  }

  [[nodiscard]] cloud::Pixel centreOf(Index at) const {
    return Eigen::Vector2<Index>(at % width_ - margin_, at / width_ - margin_).cast<double>().array() + 0.5;
  }

private:
  using Mask = Eigen::Array<std::uint8_t, Eigen::Dynamic, 1>;

  /// Peels one side after another, and leaves ends and whatever holds the rest together (after Rosenfeld, A
  /// characterization of parallel thinning algorithms, 1975).
  void thin(Progress& progress) {
    Chain peeled;
    for (std::size_t before = 0; before != pixels_.size();) {
      before = pixels_.size();
      for (const int side : {0, 4, 2, 6}) {
        peeled.clear();
        std::ranges::copy_if(pixels_, std::back_inserter(peeled),
                             [&](Index at) { return on_[at + around_[side]] == 0 && isSpare(at); });
        for (const Index at : peeled) on_[at] = 0;
      }
      std::erase_if(pixels_, [this](Index at) { return on_[at] == 0; });
      progress.advance(0);
    }
  }

  [[nodiscard]] bool isSpare(Index at) const {
    const auto has = [&](int way) { return on_[at + around_[way % 8]] != 0; };
    int neighbours = 0;
    int pieces = 0;
    for (int way = 0; way < 8; ++way) {
      if (has(way)) ++neighbours;
      if (way % 2 == 0 && !has(way) && (has(way + 1) || has(way + 2))) ++pieces;
    }
    return neighbours > 1 && pieces == 1;
  }

  /// A diagonal one counts only if no other leads to it.
  [[nodiscard]] Chain neighboursOf(Index at) const {
    const auto has = [&](int way) { return on_[at + around_[way % 8]] != 0; };
    Chain found;
    for (int way = 0; way < 8; ++way) {
      if (has(way) && (way % 2 == 0 || !(has(way + 7) || has(way + 1)))) found.push_back(at + around_[way]);
    }
    return found;
  }

  [[nodiscard]] Chain follow(Index start, Index way, std::vector<bool>& isTaken) const {
    Chain chain{start, way};
    for (Chain next = neighboursOf(way); next.size() == 2 && chain.back() != start;
         next = neighboursOf(chain.back())) {
      isTaken[chain.back()] = true;
      chain.push_back(next[next[0] == chain[chain.size() - 2] ? 1 : 0]);
    }
    return chain;
  }

  Index margin_;
  Index width_;
  std::array<Index, 8> around_{1, 1 - width_, -width_, -1 - width_, -1, width_ - 1, width_, width_ + 1};
  Mask on_;
  Chain pixels_;
};

/// Adds the corners after the first, by Douglas and Peucker's method.
void addSimplified(Outline& outline, std::span<const Eigen::Vector2d> line, double tolerance) {
  const Eigen::Vector2d chord = line.back() - line.front();
  const auto distance = [&](const Eigen::Vector2d& place) {
    const Eigen::Vector2d from = place - line.front();
    return (from - chord * std::clamp(from.dot(chord) / std::max(chord.squaredNorm(), 1e-30), 0.0, 1.0))
        .norm();
  };
  const auto farthest = std::ranges::max_element(line, {}, distance);
  if (line.size() <= 2 || distance(*farthest) <= tolerance) return outline.push_back(line.back());
  addSimplified(outline, {line.begin(), farthest + 1}, tolerance);
  addSimplified(outline, {farthest, line.end()}, tolerance);
}

}  // namespace

std::vector<Outline> outlinesOf(const NearestPoints& points, double depthMetres, Progress& progress) {
  progress.begin("Tracing outlines", 1);
  const int radius = points.gapPixels() + 1;
  Skeleton skeleton(points, depthMetres, radius, progress);
  skeleton.prune(3 * static_cast<std::size_t>(radius), progress);
  const std::vector<Chain> chains = skeleton.chains();
  std::vector<Outline> outlines;
  outlines.reserve(chains.size());
  for (const Chain& chain : chains) {
    Outline line(chain.size());
    std::ranges::transform(chain, line.begin(),
                           [&](Index at) { return points.frame().toDrawing(skeleton.centreOf(at)); });
    addSimplified(outlines.emplace_back(1, line.front()), line, points.frame().pixelMetres);
  }
  return outlines;
}

}  // namespace lucerna::render
