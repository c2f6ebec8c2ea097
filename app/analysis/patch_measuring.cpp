#include <Eigen/Eigenvalues>

#include <unordered_map>

#include "app/analysis/inputs.h"
#include "app/analysis/patch.h"
#include "app/analysis/report.h"
#include "app/analysis/valued_points.h"
#include "core/selection_bytes.h"

namespace lucerna::app::analysis {
namespace {

/// Sums over some points.
struct Moments {
  double count = 0;
  double values = 0;
  Vector positions = Vector::Zero();
  Eigen::Matrix3d squares = Eigen::Matrix3d::Zero();

  void operator+=(const Moments& other) {
    count += other.count;
    values += other.values;
    positions += other.positions;
    squares += other.squares;
  }

  /// Of the evenly covered rectangle that has the same spread.
  [[nodiscard]] double area() const {
    const Eigen::Matrix3d spread =
        (squares - positions * positions.transpose() / count) / std::max(count - 1, 1.0);
    const Vector variances = Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d>()
                                 .computeDirect(spread, Eigen::EigenvaluesOnly)
                                 .eigenvalues();
    return 12 * std::sqrt(std::max(0.0, variances[1] * variances[2]));
  }
};

/// Estimates the area that points cover, and the integral of their values over it, in bounded memory.
class Cover {
public:
  explicit Cover(const Box& box) : origin_(box.min()), cubeMetres_(box.sizes().maxCoeff() / cubesASide) {}

  void add(const Vector& position, double value) {
    const Vector offset = position - origin_;
    const Vector cube = (offset / cubeMetres_).cwiseMax(0).cwiseMin(cubesASide).array() + margin;
    cubes_[codeOf(cube) >> (3 * halvings_)] += {1, value, offset, offset * offset.transpose()};
    ++points_;
    if (cubes_.size() > maxCubes) coarsen();
  }

  /// A cube's points get the density of the 27 cubes around it, so a surface that runs along the border
  /// between two is not counted twice.
  [[nodiscard]] std::pair<double, double> areaAndIntegral() {
    while (points_ < pointsPerCube * cubes_.size() && cubes_.size() > 1) coarsen();
    double area = 0;
    double integral = 0;
    for (const auto& [code, own] : cubes_) {
      Moments around;
      forEachAround(code, [&](MortonCode other) {
        if (const auto found = cubes_.find(other); found != cubes_.end()) around += found->second;
      });
      const double areaPerPoint = around.area() / around.count;
      area += own.count * areaPerPoint;
      integral += own.values * areaPerPoint;
    }
    return {area, integral};
  }

private:
  static constexpr double cubesASide = 1 << 16;
  static constexpr double margin = 1 << 17;  ///< Keeps coordinates above 0, however coarse the cubes get.
  static constexpr std::size_t maxCubes = 200'000;
  static constexpr std::size_t pointsPerCube = 6;

  void coarsen() {
    std::unordered_map<MortonCode, Moments> coarser;
    for (const auto& [code, moments] : cubes_) coarser[code >> 3] += moments;
    cubes_ = std::move(coarser);
    ++halvings_;
  }

  Vector origin_;
  double cubeMetres_;
  int halvings_ = 0;
  std::size_t points_ = 0;
  std::unordered_map<MortonCode, Moments> cubes_;
};

Box sceneBoundsOf(const Selection& region, const plugins::InputScan& scan, const Site& site) {
  Box box;
  for (const SelectionPart& part : region.parts) {
    const SiteScan* owner = site.find(part.scan());
    if (part.scan() == scan.id || owner != nullptr)
      box.extend(
          part.bounds().transformed(part.scan() == scan.id ? scan.scanToScene : owner->placed.scanToScene));
  }
  return box;
}

}  // namespace

Patch measureRegion(const Findings& findings, const plugins::Field& field, const Selection& region,
                    const Site& site, Progress& progress) {
  using plugins::Unit;
  const plugins::InputScan& scan = findings.scanOf(field);
  plugins::RegionFilter filter;
  addRegion(filter, region, scan, site);
  const Transform toScene = scan.storedToScene();

  Patch patch{region};
  Cover cover(sceneBoundsOf(region, scan, site));
  std::int64_t points = 0;
  double sum = 0;
  double extreme = 0;
  const auto isWanted = [&](const Box& bounds) { return filter.reaches(bounds); };
  forEachValued(scan, field, progress, isWanted, [&](StoredPosition stored, float value) {
    if (!std::isfinite(value) || !filter.contains(stored)) return;
    const Vector position = toScene * Vector(stored.x, stored.y, stored.z);
    if (points++ == 0 || std::abs(value) > std::abs(extreme))
      std::tie(extreme, patch.position) = std::pair(value, position);
    sum += value;
    cover.add(position, value);
  });
  if (points == 0)
    throw Error("No point in the region has a value of '{}'. Choose another region.", field.title);

  const auto [area, integral] = cover.areaAndIntegral();
  patch.figures = {{"points", "Points", points}, {"area", "Area", area, Unit::SquareMetres}};
  if (field.scale == plugins::Field::Scale::Labels) return patch;
  patch.figures.push_back({"mean", "Mean", sum / static_cast<double>(points), field.unit});
  patch.figures.push_back({"extreme", "Extreme", extreme, field.unit});
  if (field.unit == Unit::Metres) patch.figures.push_back({"volume", "Volume", integral, Unit::CubicMetres});
  return patch;
}

annotations::Annotation withFigures(annotations::Annotation note, const Patch& patch) {
  for (const plugins::Figure& figure : patch.figures) {
    const auto known = std::ranges::find(note.fields, figure.label, &annotations::Field::name);
    (known != note.fields.end() ? *known : note.fields.emplace_back()) = {figure.label, textOf(figure)};
  }
  return note;
}

annotations::Annotation annotationOf(const Patch& patch, annotations::Annotation note, const World& world,
                                     annotations::Blobs& blobs) {
  note.position = world.toWorld(patch.position);
  note.region = blobs.store(toBytes(patch.region));
  return withFigures(std::move(note), patch);
}

}  // namespace lucerna::app::analysis
