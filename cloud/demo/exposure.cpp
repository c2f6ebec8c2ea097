#include "cloud/demo/exposure.h"

#include <cmath>

namespace lucerna::cloud::demo {
namespace {

constexpr float voxelMetres = 0.08F;
constexpr float probeMetres = 0.8F;
constexpr float lampRangeMetres = 7.5F;

}  // namespace

Exposure::Exposure(const Site& site) : stations_(site.stations) {
  for (const auto& shape : site.shapes) extent_.extend(shape->extent());
  const Point margin = Point::Constant(2 * probeMetres);
  extent_ = Extent(extent_.min() - margin, extent_.max() + margin);
  size_ = voxelOf(extent_.max()) + 1;
  open_.resize(size_.prod());
  for (const bool solid : {false, true}) {
    for (const auto& shape : site.shapes) {
      if (shape->solid() == solid) fill(*shape);
    }
  }

  constexpr int probes = 40;
  for (int probe = 0; probe < probes; ++probe) {
    const auto turn = static_cast<float>(probe);
    const float z = (turn + 0.5F) / probes;
    const float angle = turn * pi * (3 - std::sqrt(5.0F));
    const float level = std::sqrt(1 - z * z);
    const float distance = probeMetres * (0.2F + 0.8F * std::fmod(turn * 0.7548777F, 1.0F));
    probes_.emplace_back(Point(level * std::cos(angle), level * std::sin(angle), z) * distance);
  }
}

Exposure::Sample Exposure::at(const Point& point, const Point& normal) const {
  const Point lifted = point + normal * voxelMetres;
  const float open = 0.2F + 0.8F * openness(lifted, normal);
  Lanes light = Lanes(0.085F, 0.08F, 0.085F, 0) * open;
  float density = 0.06F;
  for (const Station& station : stations_) {
    const Point line = station.position - point;
    const float squared = line.squaredNorm();
    if (squared > lampRangeMetres * lampRangeMetres) continue;
    const float distance = std::sqrt(squared);
    const float facing = std::max(0.0F, normal.dot(line) / distance);
    const float clear = facing > 0 ? clearness(lifted, station.position) : 0;
    const float falloff = ramp(lampRangeMetres, lampRangeMetres / 2, distance) / (1.6F + squared);
    // The second term stands for light that other surfaces throw back.
    light += station.light * falloff * (clear * (0.15F + 0.85F * facing) + 0.16F * open);
    density += station.resolution * falloff * (0.2F + 0.8F * clear * std::sqrt(facing));
  }
  light *= 0.2F + 0.8F * open * open;
  return {(light / (1 + 0.35F * light)).sqrt() * 1.2F, density};
}

Eigen::Array3i Exposure::voxelOf(const Point& point) const {
  return ((point - extent_.min()).array() * (1 / voxelMetres)).cast<int>();
}

std::size_t Exposure::indexOf(const Eigen::Array3i& voxel) const {
  return (static_cast<std::size_t>(voxel.x()) * size_.y() + voxel.y()) * size_.z() + voxel.z();
}

void Exposure::fill(const Shape& shape) {
  const Eigen::Array3i low = voxelOf(shape.extent().min());
  const Eigen::Array3i high = voxelOf(shape.extent().max());
  for (int x = low.x(); x <= high.x(); ++x) {
    for (int y = low.y(); y <= high.y(); ++y) {
      for (int z = low.z(); z <= high.z(); ++z) {
        const Eigen::Array3i voxel(x, y, z);
        const Point centre = extent_.min().array() + (voxel.cast<float>() + 0.5F) * voxelMetres;
        if (shape.contains(centre)) open_[indexOf(voxel)] = shape.solid() ? 0 : 1;
      }
    }
  }
}

float Exposure::openness(const Point& point, const Point& normal) const {
  const Point across = normal.unitOrthogonal();
  const Point up = normal.cross(across);
  const auto open = std::ranges::count_if(probes_, [&](const Point& probe) {
    return isOpen(point + across * probe.x() + up * probe.y() + normal * probe.z());
  });
  return static_cast<float>(open) / static_cast<float>(probes_.size());
}

float Exposure::clearness(const Point& from, const Point& to) const {
  constexpr int maxBlocked = 3;
  const int steps = 1 + static_cast<int>((to - from).norm() / 0.11F);
  const Point step = (to - from) / static_cast<float>(steps);
  int blocked = 0;
  for (int taken = 1; taken < steps && blocked < maxBlocked; ++taken) {
    if (!isOpen(from + step * static_cast<float>(taken))) ++blocked;
  }
  return 1 - static_cast<float>(blocked) / maxBlocked;
}

}  // namespace lucerna::cloud::demo
