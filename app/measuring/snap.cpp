#include "app/measuring/snap.h"

#include "cloud/scan_points.h"
#include "core/clipping.h"

namespace lucerna::app {

Vector snapped(const Aim& aim) {
  // A slanted surface meets the ray some way from the point that was shown.
  const double reach = 3 * std::max(aim.ray.distance(aim.shown), aim.pixelMetres);
  HalfSpaces near = Clipping{ClipBox{aim.ray.projection(aim.shown), Vector::Constant(2 * reach)}}.kept();
  near.inwardPlanes.insert(near.inwardPlanes.end(), aim.kept.inwardPlanes.begin(),
                           aim.kept.inwardPlanes.end());
  const cloud::ScanPoints points(aim.scan.scan, {}, near.before(aim.scan.scanToScene));

  // A point behind must be a good deal nearer to the ray than one in front.
  const auto miss = [&](const Vector& place) {
    return aim.ray.distance(place) + 0.05 * aim.ray.direction().dot(place - aim.shown);
  };
  Vector best = aim.shown;
  for (std::size_t block = 0; block < points.blockCount(); ++block) {
    points.read(block, [&](std::span<const std::byte> records) {
      for (std::size_t at = 0; at < records.size(); at += points.info().layout.recordSize()) {
        const Vector place =
            aim.scan.scanToScene * points.info().quantisation.toScan(cloud::positionOf(&records[at]));
        if (miss(place) < miss(best)) best = place;
      }
    });
  }
  return best;
}

}  // namespace lucerna::app
