#include "render/labels/icon_image.h"

#include <numbers>

namespace lucerna::render {
namespace {

constexpr int samplesASide = 3;

/// For each sample, how near the mesh comes and how bright it is there.
struct Samples {
  explicit Samples(int side)
      : nearness(Eigen::ArrayXXf::Constant(side, side, -HUGE_VALF)),
        light(Eigen::ArrayXXf::Zero(side, side)) {}

  /// The corners are in samples, with z towards the viewer.
  void draw(const Eigen::Vector3f& a, const Eigen::Vector3f& b, const Eigen::Vector3f& c) {
    const Eigen::Vector3f normal = (b - a).cross(c - a);
    if (std::abs(normal.z()) < 1e-4F) return;
    const Eigen::Vector3f facing = normal.normalized() * (normal.z() > 0 ? 1 : -1);
    const float shade = 0.55F + 0.45F * std::max(0.0F, facing.dot(Eigen::Vector3f(-0.45F, -0.55F, 0.7F)));

    const int last = static_cast<int>(light.rows()) - 1;
    const Eigen::Vector3i low = a.cwiseMin(b).cwiseMin(c).array().ceil().cast<int>().max(0);
    const Eigen::Vector3i high = a.cwiseMax(b).cwiseMax(c).cast<int>().array().min(last);
    for (int y = low.y(); y <= high.y(); ++y) {
      for (int x = low.x(); x <= high.x(); ++x) {
        const auto weight = [&](const Eigen::Vector3f& p, const Eigen::Vector3f& q) {
          return ((q.x() - p.x()) * (static_cast<float>(y) - p.y()) -
                  (q.y() - p.y()) * (static_cast<float>(x) - p.x())) /
                 normal.z();
        };
        const Eigen::Vector3f weights(weight(b, c), weight(c, a), weight(a, b));
        const float z = weights.dot(Eigen::Vector3f(a.z(), b.z(), c.z()));
        if (weights.minCoeff() < -1e-4F || z <= nearness(x, y)) continue;
        nearness(x, y) = z;
        light(x, y) = shade;
      }
    }
  }

  /// Whether a part of the mesh stands well in front of this sample, within `reach` samples of it.
  [[nodiscard]] bool isBehindAnEdge(int x, int y, int reach) const {
    const int last = static_cast<int>(light.rows()) - 1;
    const auto at = [&](int right, int down) {
      return nearness(std::clamp(x + right, 0, last), std::clamp(y + down, 0, last));
    };
    // On a plane, however steep, opposite neighbours average out.
    const auto steps = [&](int right, int down) {
      const float nearest = std::max(at(right, down), at(-right, -down));
      if (std::isinf(nearness(x, y))) return !std::isinf(nearest);
      return at(right, down) + at(-right, -down) - 2 * nearness(x, y) > 0.04F * static_cast<float>(last);
    };
    return steps(reach, 0) || steps(0, reach);
  }

  Eigen::ArrayXXf nearness;
  Eigen::ArrayXXf light;
};

}  // namespace

QImage iconImage(const IconMesh& mesh, int sidePixels, IconAngle angle) {
  const int side = sidePixels * samplesASide;
  const int edge = std::max(2, side / 40);
  const auto turn = [](int degrees, const Eigen::Vector3f& axis) {
    return Eigen::AngleAxisf(static_cast<float>(degrees) * std::numbers::pi_v<float> / 180, axis);
  };
  const float middle = static_cast<float>(side - 1) / 2;
  const float radius = middle - static_cast<float>(edge);
  const Eigen::Affine3f toSamples = Eigen::Translation3f(middle, middle, 0) *
                                    Eigen::Scaling(radius, -radius, radius) *
                                    turn(angle.upDegrees - 90, Eigen::Vector3f::UnitX()) *
                                    turn(-angle.rightDegrees, Eigen::Vector3f::UnitZ());

  Samples samples(side);
  for (std::span corners = mesh.corners; !corners.empty(); corners = corners.subspan(3))
    samples.draw(toSamples * corners[0], toSamples * corners[1], toSamples * corners[2]);

  QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
  for (int y = 0; y < side; ++y) {
    auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
    for (int x = 0; x < side; ++x) {
      const int grey = static_cast<int>(255 * samples.light(x, y));
      row[x] = samples.isBehindAnEdge(x, y, edge) ? qRgb(24, 24, 28) : grey > 0 ? qRgb(grey, grey, grey) : 0;
    }
  }
  return image.scaled(sidePixels, sidePixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
      .convertToFormat(QImage::Format_RGBA8888_Premultiplied);
}

}  // namespace lucerna::render
