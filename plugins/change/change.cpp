#include <numbers>

#include "cuda/on_device.h"
#include "plugins/api/facing.h"
#include "plugins/api/sample.h"
#include "plugins/api/statistics.h"
#include "plugins/api/stopwatch.h"
#include "plugins/api/tiles.h"
#include "plugins/api/tool.h"
#include "plugins/change/kernels/cylinders.h"

namespace lucerna::change {
namespace {

using namespace plugins;

constexpr std::size_t samplePoints = 400'000;
/// A point and its tree, and as much again for a core point of its own.
constexpr std::size_t bytesPerPoint = 112;

/// What is found for the points of one scan.
struct Side {
  Side(const std::filesystem::path& stem, const InputScan& scan) {
    const auto make = [&](const char* name) {
      return std::make_shared<FieldValues>(stem.string() + name, scan.points->info().points);
    };
    distance = make("_distance");
    detection = make("_detection");
    change = make("_change");
  }

  /// Turns `detection` from standard errors into levels of detection, and fills `change`.
  void judge(float deviations, double registrationMetres, Progress& progress) {
    progress.begin("Telling change from noise", distance->size());
    forEachPiece(*distance, progress, [&](std::uint64_t first, std::span<float> values, unsigned) {
      std::vector<float> levels = detection->read(first, values.size());
      for (std::size_t at = 0; at < values.size(); ++at) {
        levels[at] = deviations * (levels[at] + static_cast<float>(registrationMetres));
        if (std::abs(values[at]) <= levels[at]) values[at] = 0;
      }
      lost += std::ranges::count_if(values, [](float value) { return value < 0; });
      gained += std::ranges::count_if(values, [](float value) { return value > 0; });
      detection->write(first, levels);
      change->write(first, values);
    });
  }

  std::shared_ptr<FieldValues> distance;
  std::shared_ptr<FieldValues> detection;
  std::shared_ptr<FieldValues> change;
  std::uint64_t points = 0;
  std::atomic<std::int64_t> lost = 0;
  std::atomic<std::int64_t> gained = 0;
};

class ChangeTool final : public Tool {
public:
  [[nodiscard]] Description description() const override {
    return {"change", "Change Map",
            "Finds where a surface has lost or gained, and by how much, beyond what noise explains (M3C2)."};
  }

  void declare(Parameters& parameters) override {
    parameters.add("a", "Earlier scan", "The scan from before", scans_[0]);
    parameters.add("b", "Later scan", "The scan from after", scans_[1]);
    parameters.add("radius", "Radius",
                   "Of the patches that are compared. By default most have 20 points or more", radius_);
    parameters.add("max-distance", "Largest change",
                   "A surface with no counterpart this near counts as scanned only once", depth_);
    parameters.add("registration-error", "Alignment error",
                   "Raises the level of detection. By default it is the patches' median standard error",
                   registration_);
    parameters
        .add("normal-radius", "Radius for normals", "By default twice the radius. Rough surfaces need more",
             normalRadius_)
        .advanced();
    parameters
        .choice("confidence", "Confidence",
                "In per cent. At 95, as in the paper, one unchanged patch in twenty shows as changed",
                confidence_, {"95", "99", "99.9"})
        .advanced();
    parameters.add("flip", "Swap loss and deposit", "For a surface whose outside was taken for its inside",
                   flips_);
  }

  [[nodiscard]] Result run(const Context& context) const override {
    const Grid grid(scans_);
    const std::array scans{GridScan(scans_[0], grid), GridScan(scans_[1], grid)};
    std::array samples{sampleOf(scans[0], samplePoints, context.progress),
                       sampleOf(scans[1], samplePoints, context.progress)};
    std::array sides{Side(context.scratch / "a", scans_[0]), Side(context.scratch / "b", scans_[1])};
    for (const int side : {0, 1}) sides[side].points = samples[side].pointsTakingPart;

    Stopwatch computing;
    Surface surface = computing.time([&] { return Surface(context.device, samples[0].positions); });
    const Scales scales = computing.time([&] { return scalesFor(samples, surface, grid, context.device); });
    const bool hasFloor = computing.time([&] { return orient(surface, scales, grid, context.device); });
    measure(scans, grid, surface, scales, sides, context, computing);

    const Statistics errors = statisticsOf(*sides[0].detection, Field::Scale::Magnitude, context.progress);
    if (errors.count == 0) {
      throw Error(
          "No part of '{}' has a counterpart in '{}' within {:.3g} m. Align the scans, or raise the radius "
          "or the largest change.",
          scans_[0].name, scans_[1].name, scales.depth * grid.stepMetres());
    }
    const double registration =
        registration_.value_or(std::max({errors.median, scales.radius * grid.stepMetres() / 1000,
                                         resolutionMetres(scans_[0]) / 2, resolutionMetres(scans_[1]) / 2}));
    const float deviations = std::array{1.96F, 2.58F, 3.29F}[static_cast<int>(confidence_)];
    Result result;
    result.remarks = {
        "A change is the distance along the local normal between the two scans' mean surfaces within the "
        "radius (M3C2, Lague et al. 2013). Loss is negative and deposit positive.",
        fmt::format(
            "It counts only above the level of detection, {} × (√(σ₁²/n₁ + σ₂²/n₂) + alignment error).",
            deviations),
        hasFloor ? "The outside is taken to be the side that floors face."
                 : "There is no floor to tell the outside by. Check the sign at a known spot, and swap loss "
                   "and deposit if need be."};
    for (const int side : {0, 1}) {
      sides[side].judge(deviations, registration, context.progress);
      describe(side, sides[side], context.progress, result);
    }
    const auto used = [&](const char* key, const char* label, double metres) {
      result.figures.push_back({key, label, metres, Unit::Metres, "Run"});
    };
    used("radius", "Radius", scales.radius * grid.stepMetres());
    used("normal_radius", "Radius for normals", scales.normalRadius * grid.stepMetres());
    used("max_distance", "Largest change looked for", scales.depth * grid.stepMetres());
    used("registration_error", "Alignment error", registration);
    describeRun(context, computing, result);
    return result;
  }

private:
  enum class Confidence { Usual, High, Highest };

  [[nodiscard]] Scales scalesFor(const std::array<Sample, 2>& samples, const Surface& first, const Grid& grid,
                                 const cuda::Device& device) const {
    const StoredBox box = samples[0].mainBounds();
    const double size = std::sqrt(cuda::Offset::between(box.min, box.max).squared());
    const double spacing =
        std::max(first.spacingSteps(0.9) * std::sqrt(samples[0].share),
                 Surface(device, samples[1].positions).spacingSteps(0.9) * std::sqrt(samples[1].share));
    // On a very dense scan, 20 points would lie within its noise.
    const auto radius =
        radius_
            ? grid.steps(*radius_)
            : static_cast<float>(std::max({spacing * std::sqrt(20 / std::numbers::pi), size / 5000, 2.0}));
    const float longest = grid.steps(1e3) + static_cast<float>(size);
    const Scales scales{radius, normalRadius_ ? grid.steps(*normalRadius_) : 2 * radius,
                        depth_ ? grid.steps(*depth_) : std::max(10 * radius, static_cast<float>(size / 50))};
    if (radius_ && 2 * radius > size) {
      throw Error(
          "A radius of {:.3g} m is more than half the size of '{}'. Choose a smaller one, or leave it out.",
          *radius_, scans_[0].name);
    }
    return {scales.radius, std::min(scales.normalRadius, longest), std::min(scales.depth, longest)};
  }

  bool orient(Surface& surface, const Scales& scales, const Grid& grid, const cuda::Device& device) const {
    // More than some hundred neighbours would only take longer.
    surface.smoothNormals(device,
                          std::min(scales.normalRadius, static_cast<float>(8 * surface.spacingSteps(0.5))));
    // Before it is aligned, a scan has its scanner at its origin.
    return faceOutwards(surface, grid.sceneToGrid() * scans_[0].scanToScene.translation());
  }

  void measure(std::span<const GridScan, 2> scans, const Grid& grid, const Surface& surface,
               const Scales& scales, std::array<Side, 2>& sides, const Context& context,
               Stopwatch& computing) const {
    const cuda::Device& device = context.device;
    const cuda::Buffer<StoredPosition> positions(device, surface.positions);
    const cuda::Buffer<cuda::Neighbours> neighbours(device, surface.neighbours.span());
    const cuda::Buffer<cuda::Normal> normals(device, surface.normals.span());
    const Compass compass{surface.tree.view, positions.data(), neighbours.data(), normals.data()};
    // On the CPU a tile is as long as cancelling has to wait.
    const std::size_t mostPoints =
        std::min<std::size_t>(pointsThatFit(context, scans, bytesPerPoint),
                              device.processor() == cuda::Processor::Cpu ? 16'000'000 : SIZE_MAX);
    forEachTile(scans, scales.reach(), mostPoints, "Comparing surfaces", context.progress,
                [&](const Tile& tile) {
                  const std::array trees = computing.time([&] {
                    return std::array{treeOf(device, tile.scans[0].positions()),
                                      treeOf(device, tile.scans[1].positions())};
                  });
                  for (const int side : {0, 1}) {
                    context.progress.advance(0);
                    const LoadedPoints& points = tile.scans[side];
                    const Changes changes = computing.time([&] {
                      const cuda::Buffer<StoredPosition> own(device, points.positions());
                      const auto factor =
                          static_cast<float>((side == 1) == flips_ ? grid.stepMetres() : -grid.stepMetres());
                      Changes found = cuda::dispatch(device, [&](auto on) {
                        return measureChanges(on, own.span(), trees[side].view, trees[1 - side].view, compass,
                                              scales, factor);
                      });
                      return Changes{toCpu(device, std::move(found.distances)),
                                     toCpu(device, std::move(found.errors))};
                    });
                    points.store(changes.distances.span(), *sides[side].distance, tile.core);
                    points.store(changes.errors.span(), *sides[side].detection, tile.core);
                  }
                });
  }

  void describe(int index, const Side& side, Progress& progress, Result& result) const {
    const InputScan& scan = scans_[index];
    const auto field = [&](const char* key, const char* title, Field::Scale scale,
                           const std::shared_ptr<FieldValues>& values) {
      Statistics found = statisticsOf(*values, scale, progress);
      result.fields.push_back({key, fmt::format("{} on {}", title, scan.name), scan.id, Unit::Metres, scale,
                               scan.isWhole() ? "Scanned only once" : "Scanned only once, or left out",
                               found.histogram, values});
      return found;
    };
    const Statistics change = field("change", "Change", Field::Scale::Signed, side.change);
    const Statistics distance = field("distance", "Signed distance", Field::Scale::Signed, side.distance);
    const Statistics detection =
        field("level_of_detection", "Level of detection", Field::Scale::Magnitude, side.detection);
    const auto compared = static_cast<std::int64_t>(distance.count);
    if (index == 0) {
      result.figures.push_back({"changed", "Changed, of what both scans have",
                                static_cast<double>(side.lost + side.gained) / static_cast<double>(compared),
                                Unit::Fraction});
      result.figures.push_back(
          {"level_of_detection", "Median level of detection", detection.median, Unit::Metres});
    }
    const auto add = [&](const char* name, const char* label, Value value, Unit unit = Unit::None) {
      result.figures.push_back({fmt::format("{}.{}", index == 0 ? "a" : "b", name), label, std::move(value),
                                unit, "On " + scan.name});
    };
    add("points", "Points", static_cast<std::int64_t>(side.points));
    add("unchanged", "Unchanged", compared - side.lost - side.gained);
    add("loss", "With loss", side.lost.load());
    add("deposit", "With deposit", side.gained.load());
    add("scanned_once", "Scanned only once", static_cast<std::int64_t>(side.points) - compared);
    add("deepest_loss", "Deepest loss", std::min(change.least, 0.0), Unit::Metres);
    add("highest_deposit", "Highest deposit", std::max(change.most, 0.0), Unit::Metres);
    add("median", "Median distance", distance.median, Unit::Metres);
    add("rms", "RMS distance", std::sqrt(distance.meanSquared), Unit::Metres);
  }

  std::array<InputScan, 2> scans_;
  OptionalMetres radius_;
  OptionalMetres normalRadius_;
  OptionalMetres depth_;
  OptionalMetres registration_;
  Confidence confidence_ = Confidence::Highest;
  bool flips_ = false;
};

}  // namespace
}  // namespace lucerna::change

LUCERNA_MODULE(lucerna::change::ChangeTool);
