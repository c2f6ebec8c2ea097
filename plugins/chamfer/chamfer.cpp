#include "plugins/api/sample.h"
#include "plugins/api/statistics.h"
#include "plugins/api/tool.h"
#include "plugins/chamfer/distances.h"

namespace lucerna::chamfer {
namespace {

using namespace plugins;

/// Koc and Liu's rule: a cube of twice the radius holds 250 points if they fill their box evenly. Here the
/// box leaves out strays, and no side counts as shorter than that cube's, so the rule holds for flat scans
/// too.
double chosenRadiusMetres(const GridScan& scan, const Grid& grid, Progress& progress) {
  const Sample sample = sampleOf(scan, 100'000, progress);
  const StoredBox box = sample.mainBounds();
  const Vector sides = grid.toScene(box.max) - grid.toScene(box.min);
  const auto points = static_cast<double>(sample.pointsTakingPart);
  double edge = resolutionMetres(scan.input());
  for (int turn = 0; turn < 50; ++turn)
    edge = std::min(std::cbrt(250 * sides.cwiseMax(edge).prod() / points), std::max(edge, sides.norm()));
  return std::max(edge / 2, resolutionMetres(scan.input()));
}

void remarkOnSteps(const InputScan& scan, double medianMetres, Result& result) {
  const cloud::ScanInfo& info = scan.points->info();
  const double metres = scan.storedToScene().linear().colwise().norm().maxCoeff();
  if (info.bounds.sizes().cwiseQuotient(info.quantisation.scale).maxCoeff() < 0x1p30 ||
      metres < medianMetres / 100)
    return;
  result.remarks.push_back(
      fmt::format("'{}' is so wide that its coordinates are held only to {:.2g} mm. If a stray such as 0,0,0 "
                  "makes it so, remove that for exact figures.",
                  scan.name, 1e3 * metres));
}

/// After "Parallelizing Chamfer Distance Computation for Point Cloud Similarity", Koc and Liu 2021.
class ChamferTool final : public Tool {
public:
  [[nodiscard]] Description description() const override {
    return {"chamfer", "Chamfer Distance",
            "Measures how far each point of two scans is from the nearest point of the other."};
  }

  void declare(Parameters& parameters) override {
    parameters.add("a", "Scan A", "The earlier scan", scans_[0]);
    parameters.add("b", "Scan B", "The later scan", scans_[1]);
    parameters
        .choice("method", "Method",
                "tree and all-pairs are exact, and tree is far faster. radius leaves out points with no "
                "neighbour nearby",
                method_, {"tree", "all-pairs", "radius"})
        .advanced();
    parameters
        .add("radius", "Radius",
             "How far the method radius looks. By default it follows from the scans' density", radius_)
        .advanced();
  }

  [[nodiscard]] Result run(const Context& context) const override {
    const Grid grid(scans_);
    const std::array scans{GridScan(scans_[0], grid), GridScan(scans_[1], grid)};
    const Searching searching = searchingFor(scans, grid, context);
    Stopwatch computing;
    const Distances distances = measure(scans, grid, searching, context, computing);
    std::array<Statistics, 2> found;
    for (const int side : {0, 1}) {
      if (distances.points[side] == 0) refuseEmpty(scans_[side]);
      found[side] = computing.time(
          [&] { return statisticsOf(*distances.fields[side], Field::Scale::Magnitude, context.progress); });
    }
    if (found[0].count == 0) {
      throw Error(
          "No point of '{}' is within {:.3g} m of '{}'. Align the scans, or choose a larger radius or the "
          "method 'tree'.",
          scans_[0].name, searching.radiusMetres.value_or(0), scans_[1].name);
    }

    Result result;
    result.remarks = {
        "The Chamfer distance is the mean of d² over A plus the mean of d² over B, where d is a point's "
        "distance to the nearest point of the other scan. The Hausdorff distance is the largest d.",
        "These distances include the points' spacing. To tell change from that, make a change map."};
    result.figures = {
        {"chamfer", "Chamfer distance", found[0].meanSquared + found[1].meanSquared, Unit::SquareMetres},
        {"hausdorff", "Hausdorff distance", std::max(found[0].most, found[1].most), Unit::Metres}};
    for (const InputScan& scan : scans_) remarkOnSteps(scan, found[0].median, result);
    if (searching.radiusMetres) {
      result.remarks.emplace_back(
          "The figures are approximate: they leave out points with no neighbour within the radius.");
      result.figures.push_back({"radius", "Radius", *searching.radiusMetres, Unit::Metres});
    }
    for (const int side : {0, 1}) describe(side, found[side], distances, result);
    describeRun(context, computing, result);
    return result;
  }

private:
  enum class Method { Tree, AllPairs, Radius };

  [[nodiscard]] Searching searchingFor(std::span<const GridScan, 2> scans, const Grid& grid,
                                       const Context& context) const {
    if (radius_ && method_ != Method::Radius)
      throw Error("A radius is only for the method 'radius'. Choose that, or leave the radius out.");
    if (method_ == Method::AllPairs) {
      const double pairs = static_cast<double>(scans_[0].points->info().points) *
                           static_cast<double>(scans_[1].points->info().points);
      if (pairs > 1e14)
        throw Error(
            "These scans make {:.1e} pairs, and the method 'all-pairs' takes 1e14 at most. The method 'tree' "
            "gives the same answer.",
            pairs);
    }
    if (method_ != Method::Radius || radius_) return {method_ == Method::AllPairs, radius_};
    return {false, std::max(chosenRadiusMetres(scans[0], grid, context.progress),
                            chosenRadiusMetres(scans[1], grid, context.progress))};
  }

  void describe(int side, const Statistics& found, const Distances& distances, Result& result) const {
    const std::string key = side == 0 ? "a_to_b." : "b_to_a.";
    const std::string section = fmt::format("From {} to {}", scans_[side].name, scans_[1 - side].name);
    const auto add = [&](const char* name, const char* label, Value value, Unit unit) {
      result.figures.push_back({key + name, label, std::move(value), unit, section});
    };
    add("points", "Points", static_cast<std::int64_t>(distances.points[side]), Unit::None);
    if (method_ == Method::Radius)
      add("without_neighbour", "Without a neighbour",
          static_cast<std::int64_t>(distances.points[side] - found.count), Unit::None);
    add("mean", "Mean", found.mean, Unit::Metres);
    add("median", "Median", found.median, Unit::Metres);
    add("rms", "RMS", std::sqrt(found.meanSquared), Unit::Metres);
    add("percentile_95", "95th percentile", found.percentile95, Unit::Metres);
    add("max", "Maximum", found.most, Unit::Metres);
    add("mean_squared", "Mean square", found.meanSquared, Unit::SquareMetres);
    result.fields.push_back({"distance", "Distance to " + scans_[1 - side].name, scans_[side].id,
                             Unit::Metres, Field::Scale::Magnitude,
                             method_ == Method::Radius ? "No neighbour, or left out" : "Left out",
                             found.histogram, distances.fields[side]});
  }

  std::array<InputScan, 2> scans_;
  Method method_ = Method::Tree;
  OptionalMetres radius_;
};

}  // namespace
}  // namespace lucerna::chamfer

LUCERNA_MODULE(lucerna::chamfer::ChamferTool);
