#include <numbers>
#include <numeric>
#include <queue>
#include <unordered_set>

#include "app/analysis/patch.h"
#include "app/analysis/report.h"
#include "app/analysis/valued_points.h"

namespace lucerna::app::analysis {
namespace {

/// A patch grows over cubes of this many of its region's finest cells a side, which leaves finer ones to a
/// brush.
constexpr int cellsPerCube = 32;
constexpr double middleCube = double{1 << (mortonLevels - 1)} / cellsPerCube;
constexpr double spacingsPerCube = 2.5;
constexpr std::size_t maxCubes = 2'000'000;

struct Spot {
  Vector position;  ///< In the scan's coordinates.
  float value = plugins::noValue;
  double spacingMetres = 0;
};

/// The point nearest to a place in the scene, and how far apart the points around there are.
Spot spotAt(const plugins::InputScan& scan, const plugins::Field& field, const Vector& place) {
  constexpr std::size_t neighbours = 64;
  std::vector<std::pair<double, std::size_t>> blocks;
  blocks.reserve(scan.points->blockCount());
  for (const auto& block : scan.points->blocks())
    blocks.emplace_back(block.bounds.transformed(scan.scanToScene).exteriorDistance(place), blocks.size());
  std::ranges::sort(blocks);

  const Quantisation& quantisation = scan.points->info().quantisation;
  Spot spot;
  double least = std::numeric_limits<double>::infinity();
  std::priority_queue<double> nearest;
  for (const auto& [away, index] : blocks) {
    if (nearest.size() == neighbours && away > nearest.top()) break;
    forEachValued(scan, field, index, [&](StoredPosition position, float value) {
      const double distance = (scan.scanToScene * quantisation.toScan(position) - place).norm();
      if (distance < least)
        std::tie(least, spot.position, spot.value) =
            std::tuple(distance, quantisation.toScan(position), value);
      nearest.push(distance);
      if (nearest.size() > neighbours) nearest.pop();
    });
  }
  // A place beside the surface is as far from all of its neighbours as from the nearest, and then some.
  const double radius = nearest.empty() ? 0 : std::sqrt(nearest.top() * nearest.top() - least * least);
  spot.spacingMetres = std::max(radius * std::sqrt(std::numbers::pi / neighbours),
                                scan.storedToScene().linear().colwise().norm().minCoeff());
  return spot;
}

/// Takes the cubes that are connected to the middle one out of `cubes`.
std::vector<MortonCode> connected(std::unordered_set<MortonCode> cubes) {
  std::vector<MortonCode> found{codeOf(Vector::Constant(middleCube))};
  cubes.erase(found.front());
  for (std::size_t next = 0; next < found.size(); ++next) {
    forEachAround(found[next], [&](MortonCode cube) {
      if (cubes.erase(cube) > 0) found.push_back(cube);
    });
  }
  return found;
}

bool reachesOut(std::span<const MortonCode> cubes, double reach) {
  return std::ranges::any_of(cubes, [&](MortonCode cube) {
    const GridPosition at = gridPosition(cube);
    return (Vector(at.x, at.y, at.z).array() - middleCube).abs().maxCoeff() >= reach;
  });
}

std::vector<Cell> cellsOf(std::vector<MortonCode> cubes) {
  constexpr MortonCode length = MortonCode{cellsPerCube} * cellsPerCube * cellsPerCube;
  std::ranges::sort(cubes);
  std::vector<Cell> cells;
  for (std::size_t first = 0, end = 0; first < cubes.size(); first = end) {
    while (end < cubes.size() && cubes[end] - cubes[first] == end - first) ++end;
    for (MortonCode at = cubes[first] * length, stop = (cubes[end - 1] + 1) * length; at < stop;
         at = cells.back().end())
      cells.push_back(largestCell(at, stop));
  }
  return cells;
}

}  // namespace

Patch growPatch(const Findings& findings, const plugins::Field& field, const Vector& clicked,
                std::optional<double> threshold, Progress& progress) {
  const plugins::InputScan& scan = findings.scanOf(field);
  const Spot spot = spotAt(scan, field, clicked);
  const bool isLabels = field.scale == plugins::Field::Scale::Labels;
  if (std::isnan(spot.value)) throw Error("There is no value at that point. Choose a coloured one.");
  const double least = threshold.value_or(std::abs(spot.value) / 3);
  const auto belongs = [&](float value) {
    return isLabels ? value == spot.value
                    : value != 0 && std::abs(value) >= least && (value < 0) == (spot.value < 0);
  };
  if (!belongs(spot.value))
    throw Error("The value at that point is only {}. Choose one that has changed more.",
                textOf(double{spot.value}, field.unit));

  const Vector cube =
      spacingsPerCube * spot.spacingMetres * scan.scanToScene.linear().colwise().norm().cwiseInverse();
  const CellGrid grid{spot.position - (middleCube + 0.5) * cube, cube / cellsPerCube};
  const Quantisation& quantisation = scan.points->info().quantisation;
  // The box that is read grows until the patch lies inside it, or it has too many cubes to hold.
  std::vector<MortonCode> cubes;
  bool isOpen = true;
  for (int reach = 32; isOpen && reach < middleCube; reach *= 2) {
    const Box box(spot.position - (reach + 0.5) * cube, spot.position + (reach + 0.5) * cube);
    std::unordered_set<MortonCode> changed;
    const auto isWanted = [&](const Box& bounds) {
      return changed.size() <= maxCubes && bounds.intersects(box);
    };
    forEachValued(scan, field, progress, isWanted, [&](StoredPosition stored, float value) {
      const Vector position = quantisation.toScan(stored);
      if (belongs(value) && box.contains(position))
        changed.insert(codeOf((position - grid.origin).cwiseQuotient(cube)));
    });
    if (changed.size() > maxCubes) break;
    cubes = connected(std::move(changed));
    isOpen = reachesOut(cubes, reach);
  }
  Patch patch = measureRegion(findings, field, {{{scan.id, grid, cellsOf(std::move(cubes))}}}, {}, progress);
  patch.isCutShort = isOpen;
  if (isLabels) patch.position = scan.scanToScene * spot.position;
  return patch;
}

}  // namespace lucerna::app::analysis
