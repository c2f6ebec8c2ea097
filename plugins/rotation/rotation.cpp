#include <tbb/parallel_invoke.h>

#include <numeric>

#include "cuda/on_device.h"
#include "plugins/api/stopwatch.h"
#include "plugins/api/tool.h"
#include "plugins/api/volume_file.h"
#include "plugins/rotation/surroundings.h"

namespace lucerna::rotation {
namespace {

using namespace plugins;

constexpr int maxSideWithClearance = 256;
constexpr std::size_t listedRegions = 10;

/// What the kernel gets.
struct Problem {
  Hierarchy body;
  Hierarchy obstacle;
  Question question;
};

auto distancesFrom(const Vector& pivot, const Mesh& mesh) {
  Eigen::AlignedBox1d range;
  for (const Mesh::Triangle& triangle : mesh.triangles) {
    for (const std::uint32_t corner : triangle)
      range.extend(Eigen::Vector<double, 1>((mesh.vertices[corner] - pivot).squaredNorm()));
  }
  return std::ranges::min_max_result{std::sqrt(range.min()[0]), std::sqrt(range.max()[0])};
}

class RotationTool final : public Tool {
public:
  [[nodiscard]] Description description() const override {
    return {"rotation-space", "Rotation Space",
            "Finds the orientations in which a body, turned about a pivot, stays clear of a mesh or a scan."};
  }

  void declare(Parameters& parameters) override {
    parameters.add("body", "Body", "What is turned", body_);
    parameters.add("obstacle", "Obstacle", "What stands still", obstacle_);
    parameters.add("pivot", "Pivot", "The point that the body turns about. By default its middle", pivot_);
    parameters
        .add("resolution", "Steps in a turn",
             "For each of yaw, pitch and roll. An even number takes half the time", side_)
        .between(1, RotationGrid::maxSide);
    parameters.add(
        "margin", "Margin",
        "What comes this near collides. By default none for a mesh, and for a scan the spacing of its points",
        margin_);
    parameters.add("clearance", "Measure clearance",
                   "Also find the distance to the obstacle in each free orientation", measures_);
    parameters.add("from", "Path from", "In degrees. By default the body as it stands, which is 0,0,0", from_)
        .advanced();
    parameters.add("to", "Path to", "In degrees. Finds a way to turn the body there", to_).advanced();
  }

  [[nodiscard]] Result run(const Context& context) const override {
    if (measures_ && side_ > maxSideWithClearance)
      throw Error("Clearance is measured for at most {} steps in a turn. Lower the resolution.",
                  maxSideWithClearance);
    if (from_.degrees && !to_.degrees) throw Error("A path needs an end. Give --to as well.");
    Box used;
    for (const Mesh::Triangle& triangle : body_.mesh->triangles) {
      for (const std::uint32_t corner : triangle) used.extend(body_.mesh->vertices[corner]);
    }
    Frame frame{pivot_.value_or(used.center())};
    frame.reachMetres = distancesFrom(frame.pivot, *body_.mesh).max;
    if (!(frame.reachMetres > 1e-12))
      throw Error("'{}' is no more than a point at the pivot. Choose another body.", body_.name);

    Result result;
    Stopwatch computing;
    const RotationGrid grid{side_};
    const Problem problem = problemOf(frame, context, computing, result);
    const Answers answers = computing.time([&] {
      Answers found = cuda::dispatch(context.device, [&](auto on) {
        return classify(on, problem.body, problem.obstacle, problem.question, context.progress);
      });
      return Answers{toCpu(context.device, std::move(found.colliding)),
                     toCpu(context.device, std::move(found.clearances))};
    });
    const FreeRegions regions = computing.time([&] { return FreeRegions(grid, answers.colliding.span()); });

    describe(grid, regions, result);
    result.meshes.push_back({body_.name, body_.mesh, body_.id, frame.pivot});
    if (to_.degrees) findPath(grid, answers.colliding.span(), regions, context.progress, result);
    if (const auto* mesh = std::get_if<InputMesh>(&obstacle_))
      result.meshes.push_back({mesh->name, mesh->mesh, mesh->id});
    result.volumes.push_back({"colliding", "Colliding", Unit::None, context.scratch / "colliding.npy"});
    writeVolume(result.volumes.back().file, grid, answers.colliding.span());
    if (measures_) {
      result.volumes.push_back({"clearance", "Clearance", Unit::Metres, context.scratch / "clearance.npy"});
      writeVolume(result.volumes.back().file, grid, answers.clearances.span());
      result.figures.push_back({"largest_clearance", "Largest clearance",
                                double{std::ranges::max(answers.clearances.span())}, Unit::Metres});
    }
    const auto note = [&](const char* key, const char* label, Value value, Unit unit) {
      result.figures.push_back({key, label, std::move(value), unit, "The run"});
    };
    note("pivot", "Pivot", context.world.text(context.world.toWorld(frame.pivot)), Unit::None);
    note("margin", "Margin", problem.question.margin * frame.reachMetres, Unit::Metres);
    note("step", "Longest step", 2 * std::numbers::pi * frame.reachMetres / side_, Unit::Metres);
    note("device", "Device", context.device.name(), Unit::None);
    note("seconds.compute", "Computing", computing.seconds(), Unit::Seconds);
    result.remarks.emplace_back(
        "The body turns by Rz(yaw) Ry(pitch) Rx(roll). Only the grid's orientations are tried, so a thin "
        "obstacle can lie between two free ones.");
    if (problem.obstacle.nodes.empty())
      result.remarks.emplace_back(
          "Nothing of the obstacle is within the body's reach. Check the pivot, and that both are in the "
          "same coordinates.");
    return result;
  }

private:
  [[nodiscard]] Problem problemOf(const Frame& frame, const Context& context, Stopwatch& computing,
                                  Result& result) const {
    constexpr double widestGuess = 0.1;
    double margin = margin_.value_or(0) / frame.reachMetres;
    if (margin > 1000) throw Error("The margin is over a thousand times the body's size. Give it in metres.");
    double range = 0;
    std::function<Hierarchy()> ofObstacle;
    std::optional<Surroundings> around;
    if (const auto* mesh = std::get_if<InputMesh>(&obstacle_)) {
      if (measures_) range = 1 + distancesFrom(frame.pivot, *mesh->mesh).min / frame.reachMetres;
      ofObstacle = [&, mesh] {
        return hierarchyOf(trianglesWithin(*mesh->mesh, frame, 1.001 + std::max(margin, range)));
      };
    } else {
      if (measures_) range = 0.5 + margin;
      around.emplace(std::get<InputScan>(obstacle_), frame,
                     1.001 + std::max(margin_ ? margin : widestGuess, range), context.progress);
      if (!margin_) margin = std::clamp<double>(around->spacing(), widestGuess / 20, widestGuess);
      ofObstacle = [&] { return hierarchyOf(around->points); };
      if (measures_)
        result.remarks.push_back(
            fmt::format("Clearance from a scan is measured up to {:.3g} m.", range * frame.reachMetres));
      if (around->cube > 0)
        result.remarks.push_back(
            fmt::format("The scan is so dense here that it was thinned to a point in each cube of {:.2g} mm.",
                        around->cube * frame.reachMetres * 1000));
    }
    Problem problem{.question = {side_, static_cast<float>(margin), static_cast<float>(range),
                                 static_cast<float>(frame.reachMetres)}};
    computing.time([&] {
      tbb::parallel_invoke([&] { problem.obstacle = ofObstacle(); },
                           [&] { problem.body = hierarchyOf(trianglesWithin(*body_.mesh, frame, 1.001)); });
    });
    return problem;
  }

  static void describe(RotationGrid grid, const FreeRegions& regions, Result& result) {
    const std::vector<std::int64_t>& sizes = regions.sizes();
    const std::int64_t free = std::reduce(sizes.begin(), sizes.end());
    const auto shareOf = [&](std::int64_t cells) { return static_cast<double>(cells) / grid.cells(); };
    const int here = regions.regionOf(grid.cellNear(Vector::Zero()));
    const bool turns = here == regions.regionOf(grid.cellNear({180, 0, 0}));
    result.figures = {{"turns_around", "Can be turned end for end",
                       here < 0 ? "Collides as it stands"
                       : turns  ? "Yes"
                                : "No"},
                      {"colliding", "Colliding orientations", grid.cells() - free},
                      {"free", "Free orientations", free},
                      {"free_share", "Free, of the grid", shareOf(free), Unit::Fraction},
                      {"regions", "Connected free regions", static_cast<std::int64_t>(sizes.size())}};
    // An odd grid has no cell for the body as it stands.
    if (!grid.degreesOf(grid.cellNear(Vector::Zero())).isZero(1e-6))
      result.figures.erase(result.figures.begin());
    if (sizes.size() < 2) return;
    Table& table = result.tables.emplace_back(
        "largest_regions", "Largest free regions",
        std::vector<Table::Column>{
            {"region", "Region"}, {"cells", "Cells"}, {"share", "Of the grid", Unit::Fraction}});
    table.rows.resize(std::min(sizes.size(), listedRegions));
    for (std::int64_t i = 0; i < std::ssize(table.rows); ++i)
      table.rows[i] = {i + 1, sizes[i], shareOf(sizes[i])};
  }

  void findPath(RotationGrid grid, std::span<const std::uint8_t> colliding, const FreeRegions& regions,
                Progress& progress, Result& result) const {
    const std::uint32_t from = grid.cellNear(from_.degrees.value_or(Vector::Zero()));
    const std::uint32_t to = grid.cellNear(to_.degrees.value());
    const char* verdict = colliding[from] != 0 ? "None: the start collides"
                          : colliding[to] != 0 ? "None: the end collides"
                          : regions.regionOf(from) != regions.regionOf(to)
                              ? "None: the ends are in different regions"
                              : nullptr;
    result.figures.push_back({"path_found", "Path", verdict != nullptr ? verdict : "Yes"});
    if (verdict != nullptr) return;
    const auto& path = result.meshes.front().path = freePath(grid, colliding, from, to, progress);
    Table& table = result.tables.emplace_back("path", "Path",
                                              std::vector<Table::Column>{{"yaw", "Yaw", Unit::Degrees},
                                                                         {"pitch", "Pitch", Unit::Degrees},
                                                                         {"roll", "Roll", Unit::Degrees}});
    table.rows.reserve(path.size());
    for (const std::uint32_t cell : path) {
      const Vector degrees = grid.degreesOf(cell);
      table.rows.push_back({degrees[0], degrees[1], degrees[2]});
    }
  }

  InputMesh body_;
  MeshOrScan obstacle_;
  OptionalPosition pivot_;
  int side_ = 64;
  OptionalMetres margin_;
  bool measures_ = false;
  OptionalAngles from_;
  OptionalAngles to_;
};

}  // namespace
}  // namespace lucerna::rotation

LUCERNA_MODULE(lucerna::rotation::RotationTool);
