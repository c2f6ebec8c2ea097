#include "cuda/kernels/picking.h"

#include "cuda/batch.h"

namespace lucerna::cuda {

template <Processor Kind>
DepthKey pick(On<Kind> on, Aim aim, const StoredPosition* positions, std::span<const Page> pages,
              const Projection& projection, Detail detail, PointStyle style) {
  const Buffer<Page> pageBuffer(on.device, pages);
  const Buffer<DepthKey> bestBuffer(on.device, std::span(&noKey, 1));
  const Page* devicePages = pageBuffer.data();
  DepthKey* best = bestBuffer.data();
  forEach(on, pages.size() * Batch::perPage, [=] LUCERNA_PORTABLE(std::size_t call) {
    const Batch batch(devicePages[call / Batch::perPage], call);
    for (int lane = 0; lane < lanes && lane < batch.count; ++lane) {
      const StoredPosition point = batch.positions(positions).lane[lane];
      const Projection::Result at = projection(point);
      const float squared = (at.x - aim.x) * (at.x - aim.x) + (at.y - aim.y) * (at.y - aim.y);
      if (at.depth < projection.nearMetres || squared > style.maxRadiusPixels * style.maxRadiusPixels)
        continue;
      const std::uint32_t node = detail.nodeOfPage[batch.first / pageSize];
      const float spacing = glsl::spacingAt(detail.tree, node, point.x, point.y, point.z);
      const float radius = glsl::max(radiusPixels(style, spacing, at.depth), aim.tolerancePixels);
      if (squared > radius * radius || projection.isCut(point)) continue;
      // A cone, steep enough that on a slanted wall the point under the aim beats its nearer neighbours.
      const float penalty = 8 * std::sqrt(squared) * pixelMetres(style, at.depth);
      lower(*best, depthKey(at.depth + penalty, batch.first + lane));
    }
  });
  return download(on.device, best);
}

template DepthKey pick(Here, Aim, const StoredPosition*, std::span<const Page>, const Projection&, Detail,
                       PointStyle);

}  // namespace lucerna::cuda
