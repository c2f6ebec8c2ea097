#include "render/vantage.h"

namespace lucerna::render {

cloud::Camera vantage(PointScene& points, const cloud::Camera& from, const Box& subject, double aspect) {
  const double radius =
      std::max(subject.sizes().maxCoeff() / 2, std::min(0.5, points.bounds().sizes().maxCoeff() / 20));
  const Vector centre = subject.center();
  const Box room(centre.array() - radius, centre.array() + radius);
  cloud::Camera preferred = from.lens == cloud::Lens::Perspective ? from.lookingAt(centre) : from;
  const double wanted = preferred.framing(room, aspect).focusMetres;

  cloud::Camera best;
  double bestScore = -HUGE_VAL;
  for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
    for (const double pitchRadians : {preferred.pitchRadians, -0.15}) {
      cloud::Camera camera = preferred;
      camera.headingRadians += eighths * std::numbers::pi / 4;
      camera.pitchRadians = pitchRadians;
      // The subject's own surface lies about its centre, so the search starts a little way out.
      const Vector back = -camera.forward();
      const auto blocked = points.sweep(centre + back * radius / 2, centre + back * wanted, radius / 2);
      camera.focusMetres = blocked ? 0.85 * (radius / 2 + *blocked) : wanted;
      camera.eye = centre + back * camera.focusMetres;
      const double score = camera.focusMetres / wanted - 0.05 * std::abs(eighths);
      if (score > bestScore) std::tie(best, bestScore) = std::pair(camera, score);
    }
  }
  return best;
}

}  // namespace lucerna::render
