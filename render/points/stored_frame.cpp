#include "render/points/stored_frame.h"

namespace lucerna::render {
namespace {

StoredPosition nearestStored(const Vector& steps) {
  const Eigen::Vector3i whole = steps.cwiseMax(StoredBox::lowest).cwiseMin(StoredBox::highest).cast<int>();
  return {whole.x(), whole.y(), whole.z()};
}

}  // namespace

StoredBox toStored(const Box& scanBox, const Quantisation& quantisation) {
  if (scanBox.isEmpty()) return {};
  const auto steps = [&](const Vector& at) {
    return Vector((at - quantisation.offset).cwiseQuotient(quantisation.scale));
  };
  const Box box = Box(steps(scanBox.min())).extend(steps(scanBox.max()));
  return {nearestStored(box.min().array().floor() - 1), nearestStored(box.max().array().ceil() + 1)};
}

cuda::Projection projectionOf(const cloud::PlacedScan& placed, const cloud::View& view) {
  const Transform storedToScene = placed.storedToScene();
  const Box stored = toBox(toStored(placed.scan->info().bounds, placed.scan->info().quantisation));
  const int shift = stored.sizes().maxCoeff() > StoredBox::highest ? 1 : 0;
  const double stride = 1 << shift;

  const Vector nearby =
      storedToScene.inverse() * (view.isPerspective() ? view.origin() : view.camera().focus());
  const StoredPosition origin = nearestStored(nearby.cwiseMax(stored.min()).cwiseMin(stored.max()) / stride);
  const Transform toScene =
      storedToScene * Eigen::Scaling(stride) * Eigen::Translation3d(origin.x, origin.y, origin.z);
  const auto rowOf = [](const Eigen::RowVector4d& exact) {
    cuda::Projection::Row row;
    Eigen::RowVector4f::Map(row.data()) = exact.cast<float>();
    return row;
  };
  const Eigen::Matrix4d rows = view.toPicture(toScene);
  cuda::Projection projection{shift,
                              origin,
                              rowOf(rows.row(0)),
                              rowOf(rows.row(1)),
                              rowOf(rows.row(2)),
                              rowOf(rows.row(3)),
                              static_cast<float>(view.nearMetres())};
  const HalfSpaces kept = view.kept().before(toScene);
  projection.cutCount = std::min(static_cast<int>(kept.inwardPlanes.size()), cuda::Projection::mostCuts);
  for (int cut = 0; cut < projection.cutCount; ++cut) projection.cuts[cut] = rowOf(kept.inwardPlanes[cut]);
  return projection;
}

}  // namespace lucerna::render
