#include "cloud/demo/later_catacomb.h"

#include <algorithm>

#include "cloud/bytes.h"

namespace lucerna::cloud::demo {

LaterCatacomb::LaterCatacomb(std::uint64_t points, std::uint64_t seed)
    : whole_(points, seed, 1), info_(whole_.info()) {
  info_.name += " later";
  const Plan& plan = whole_.plan();
  const Vector ahead = plan.opening.eye + 3.5 * (plan.opening.target - plan.opening.eye).normalized();
  const Fresco fresco = std::ranges::min(plan.frescoes, {}, [&](const Fresco& one) {
    const bool isOnAWall = std::abs(one.normal.z()) < 0.5;
    return std::pair(!isOnAWall, (one.centre - plan.opening.target).norm());
  });
  const Vector floor =
      std::ranges::min(plan.waypoints, {}, [&](const Vector& one) { return (one - ahead).norm(); });
  loss_ = {fresco.centre, fresco.normal, 0.45, -0.05, {0.52, 0.42, 0.3}};
  deposit_ = {floor, Vector::UnitZ(), 0.6, 0.1, {0.3, 0.23, 0.16}};
}

void LaterCatacomb::apply(const Damage& damage, std::byte* record) const {
  const Vector position = info_.quantisation.toScan(positionOf(record));
  const double inside =
      1 - (position - damage.centre).squaredNorm() / (damage.radiusMetres * damage.radiusMetres);
  if (inside <= 0) return;
  const Vector moved = position + damage.normal * damage.heightMetres * inside * inside;
  const Eigen::Vector3i steps =
      (moved - info_.quantisation.offset).cwiseQuotient(info_.quantisation.scale).array().round().cast<int>();
  store(record, StoredPosition{steps.x(), steps.y(), steps.z()});

  std::byte* rgb = record + info_.layout.find("rgb")->byteOffset;
  for (const double channel : damage.colour) {
    store(rgb, static_cast<std::uint16_t>(
                   std::lerp(load<std::uint16_t>(rgb), channel * 65535, std::min(0.85, 2 * inside))));
    rgb += sizeof(std::uint16_t);
  }
}

std::uint64_t LaterCatacomb::read(std::size_t block, const RecordSink& sink) const {
  const std::size_t size = info_.layout.recordSize();
  const double half = closed().widthMetres / 2 + 0.3;
  const Box unseen(closed().centre - Vector(half, half, 0.5), closed().centre + Vector(half, half, 4));
  std::vector<std::byte> seen;
  return whole_.read(block, [&](std::span<const std::byte> records) {
    seen.clear();
    for (std::size_t at = 0; at < records.size(); at += size) {
      if (unseen.contains(info_.quantisation.toScan(positionOf(&records[at])))) continue;
      seen.insert(seen.end(), &records[at], &records[at] + size);
      for (const Damage* damage : {&loss_, &deposit_}) apply(*damage, &seen[seen.size() - size]);
    }
    if (!seen.empty()) sink(seen);
  });
}

}  // namespace lucerna::cloud::demo
