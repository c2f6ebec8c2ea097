#include <numbers>
#include <numeric>
#include <random>

#include "plugins/align/pairs.h"
#include "plugins/align/search.h"
#include "plugins/api/sample.h"
#include "plugins/api/stopwatch.h"
#include "plugins/api/tool.h"

namespace lucerna::align {
namespace {

using namespace plugins;

constexpr std::size_t samplePoints = 400'000;
constexpr std::size_t fewestPoints = 50;
constexpr std::size_t roughPoints = 8'000;
constexpr std::size_t roughMatches = 2'500;
constexpr std::size_t fineMatches = 60'000;
constexpr double fineCubesPerRough = 4;
constexpr int mostRounds = 60;

/// In the scene, and in an order that is random but always the same.
std::vector<Vector> sampled(const InputScan& scan, Progress& progress) {
  const Grid grid({&scan, 1});
  const Sample sample = sampleOf(GridScan(scan, grid), samplePoints, progress);
  if (sample.positions.size() < fewestPoints) {
    throw Error(
        "Only {} points of '{}' take part, and it takes {} to refine a fit. Choose a larger region, or use "
        "pairs alone.",
        sample.positions.size(), scan.name, fewestPoints);
  }
  // A far stray would stretch the surfaces' lattice until that held nothing of their shape.
  const StoredBox main = sample.mainBounds();
  const StoredBox near = grown(main, 100 * (vectorOf(main.max) - vectorOf(main.min)).norm());
  std::vector<Vector> points;
  for (const StoredPosition position : sample.positions) {
    if (near.contains(position)) points.push_back(grid.toScene(position));
  }
  std::shuffle(points.begin(), points.end(), std::mt19937(1));
  return points;
}

/// The first that have a plane.
std::vector<Facet> flatOnes(const Surface& surface, std::size_t most) {
  std::vector<Facet> flat;
  for (const Facet& facet : surface.facets()) {
    if (flat.size() < most && !facet.normal.isZero()) flat.push_back(facet);
  }
  return flat;
}

double residualOf(const PointPair& pair, const Transform& motion) {
  return (motion * pair.second - pair.first).norm();
}

class AlignTool final : public Tool {
public:
  [[nodiscard]] Description description() const override {
    return {"align", "Align Scans",
            "Moves the second scan onto the first, by picked pairs of points and by their surfaces."};
  }

  void declare(Parameters& parameters) override {
    parameters.add("a", "Scan that stays", "The scan that stays", fixed_);
    parameters.add("b", "Scan that moves", "The scan that moves", moving_);
    parameters.add("pair", "Point pairs", "The same spots in both scans: three or more, or none", pairs_);
    parameters
        .add("refine", "Refine on the surfaces", "Point-to-plane ICP, after any pairs have been fitted",
             refines_)
        .advanced();
    parameters
        .add("search", "Try turning it",
             "The search among turns about the vertical, for scans that have no pairs and do not nearly fit",
             searches_)
        .advanced();
  }

  [[nodiscard]] Result run(const Context& context) const override {
    if (fixed_.id == moving_.id) throw Error("A scan cannot be aligned with itself. Choose another to move.");
    if (pairs_.empty() && !refines_)
      throw Error("With no pairs and no refining there is nothing to align by. Give pairs, or refine.");
    const Transform byPairs = pairs_.empty() ? Transform::Identity() : fitPairs(pairs_);
    Result result{.motion = Motion{moving_.id, byPairs}};
    Stopwatch computing;
    Box moved;
    for (const PointPair& pair : pairs_) moved.extend(pair.second);
    if (refines_) {
      const std::vector<Vector> fixed = sampled(fixed_, context.progress);
      const std::vector<Vector> moving = sampled(moving_, context.progress);
      for (const Vector& point : moving) moved.extend(point);
      computing.time([&] { refine(result, fixed, moving, context); });
    }

    const Transform& motion = result.motion->transform;
    const Vector middle = moved.center();
    if (!pairs_.empty()) describePairs(result, byPairs);
    result.figures.insert(
        result.figures.end(),
        {{"rotation", "Turned by", Eigen::AngleAxisd(motion.linear()).angle() * 180 / std::numbers::pi,
          Unit::Degrees, "Motion"},
         {"shift", "Middle moved by", (motion * middle - middle).norm(), Unit::Metres, "Motion"},
         {"seconds.compute", "Computing took", computing.seconds(), Unit::Seconds, "Motion"}});
    return result;
  }

private:
  [[nodiscard]] double pairsRms(const Transform& motion) const {
    double sum = 0;
    for (const PointPair& pair : pairs_)
      sum += std::pow(residualOf(pair, motion), 2) / static_cast<double>(pairs_.size());
    return std::sqrt(sum);
  }

  void refine(Result& result, std::span<const Vector> fixed, std::span<const Vector> moving,
              const Context& context) const {
    Progress& progress = context.progress;
    Transform& motion = result.motion->transform;
    progress.begin("Finding the surfaces", 1);
    const double cube = std::min(cubeMetresFor(fixed, roughPoints), cubeMetresFor(moving, roughPoints));
    const auto surfaceOf = [&](std::span<const Vector> points, double cubeMetres) {
      return Surface(context.device, thinned(points, cubeMetres));
    };
    double reach = std::max(3 * cube, 3 * pairsRms(motion));
    Transform start = motion;
    if (pairs_.empty() && searches_) {
      const Pose pose = searchPose(
          {surfaceOf(fixed, cube), flatOnes(surfaceOf(moving, cube), roughMatches), cube}, progress);
      if (pose.isNew) {
        result.remarks.emplace_back(
            "The scans did not fit as they stood, so this is the best of many turns about the vertical. "
            "Check it by eye.");
        start = pose.motion;
      }
      motion = pose.motion;
      reach = cube;
    }

    progress.begin("Fitting the surfaces", 1);
    const Surface surface = surfaceOf(fixed, cube / fineCubesPerRough);
    const std::vector<Facet> facets = flatOnes(surfaceOf(moving, cube / fineCubesPerRough), fineMatches);
    const Reach narrowing{reach, cube / fineCubesPerRough};
    Fit fit = iterate(surface, facets, motion, narrowing, mostRounds, progress);
    // Surfaces that differ, as after years, would drift along whatever holds them weakly.
    if (fit.weakestHold < fit.neededHold)
      fit = iterate(surface, facets, start, narrowing, mostRounds, progress, fit.neededHold);
    if (!fit.matches.empty()) {
      motion = fit.motion;
      describeFit(result, fit, static_cast<double>(fit.matches.size()) / static_cast<double>(facets.size()));
    } else if (pairs_.empty()) {
      throw Error("'{}' and '{}' have no surface in common that could be found. Pick three pairs of points.",
                  fixed_.name, moving_.name);
    } else {
      result.remarks.emplace_back(
          "The surfaces do not meet where the pairs put them, so the pairs alone decide.");
    }
  }

  static void describeFit(Result& result, const Fit& fit, double overlap) {
    result.figures = {
        {"rms.after", "RMS after", fit.rmsAt(fit.motion), Unit::Metres},
        {"rms.before", "RMS before", fit.rmsAt(Transform::Identity()), Unit::Metres},
        {"overlap", "Overlap", overlap, Unit::Fraction},
        {"free_motions", "Left free, of 6", std::int64_t{fit.freeMotions}, Unit::None, "Motion"}};
    std::vector<double> rounds(fit.rmsMetres.size());
    std::iota(rounds.begin(), rounds.end(), 1);
    result.charts.push_back(
        {"Convergence", {"Round", Unit::None, rounds}, {"RMS", Unit::Metres, fit.rmsMetres}});
    result.remarks.push_back(
        fmt::format("The RMS is across the surfaces, over the {} sampled points of the second scan that "
                    "match in the end. The overlap is their share.",
                    fit.matches.size()));
    if (fit.freeMotions > 0) {
      result.remarks.push_back(
          fmt::format("The surfaces leave {} of the 6 ways to move free, being too flat or too unlike, and "
                      "those were not refined. Include "
                      "surfaces that face other ways.",
                      fit.freeMotions));
    }
    if (overlap < 0.2)
      result.remarks.emplace_back(
          "The scans match in few places. If they should match in more, pick pairs of points.");
    if (!fit.hasSettled)
      result.remarks.push_back(
          fmt::format("The fit had not settled after {} rounds. Run it again.", mostRounds));
  }

  void describePairs(Result& result, const Transform& byPairs) const {
    const Transform& motion = result.motion->transform;
    Table table{"pairs",
                "Distances within the pairs",
                {{"pair", "Pair"},
                 {"before", "Before", Unit::Metres},
                 {"fitted", "By the pairs", Unit::Metres},
                 {"after", "In the end", Unit::Metres}}};
    table.rows.reserve(pairs_.size());
    for (const PointPair& pair : pairs_) {
      table.rows.push_back({std::ssize(table.rows) + 1, residualOf(pair, Transform::Identity()),
                            residualOf(pair, byPairs), residualOf(pair, motion)});
    }
    result.tables.push_back(std::move(table));
    result.figures.push_back({"rms.pairs", "RMS of the pairs", pairsRms(motion), Unit::Metres});
  }

  InputScan fixed_;
  InputScan moving_;
  std::vector<PointPair> pairs_;
  bool refines_ = true;
  bool searches_ = true;
};

}  // namespace
}  // namespace lucerna::align

LUCERNA_MODULE(lucerna::align::AlignTool);
