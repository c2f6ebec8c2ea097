#include "cloud/walkable/standing.h"

namespace lucerna::cloud {
namespace {

constexpr double headRoomMetres = 0.25;
/// How far into a wall a note may be sunk, and how far round a corner it may lie, in cells.
constexpr double deepestCells = 10;
constexpr double farthestCells = 40;

/// To the 26 neighbours of a cell.
const std::vector<Vector>& directions() {
  static const std::vector<Vector> all = [] {
    std::vector<Vector> found;
    for (int index = 0; index < 27; ++index) {
      const Eigen::Vector3i offset(index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1);
      if (!offset.isZero()) found.push_back(offset.cast<double>().normalized());
    }
    return found;
  }();
  return all;
}

/// Looks for a place at some distance from the goal that an eye can see, and from which the goal is in the
/// clear. Looking at a wall itself would not do: a glancing line of sight is stopped by the cells beside the
/// goal.
class Approach {
public:
  Approach(const Occupancy& space, std::span<const Vector> eyes, const Vector& goal)
      : space_(space), eyes_(eyes), goal_(goal) {}

  [[nodiscard]] bool isOnASurface() const {
    return space_.isSolid(goal_) || std::ranges::any_of(directions(), [this](const Vector& way) {
             return space_.isSolid(goal_ + way * space_.cellMetres());
           });
  }

  /// Whether it borders on open space with a floor, and not just on unscanned rock or the inside of a column.
  [[nodiscard]] bool isInARoom(double cells) const {
    const std::vector<Vector> open = standOffs(cells * space_.cellMetres(), 0);
    return open.size() > 2 && std::ranges::any_of(open, [this](const Vector& place) {
             return floorUnder(space_, place, 3).has_value();
           });
  }

  /// At growing distances from `fromCells`, through so many surfaces.
  [[nodiscard]] std::optional<std::size_t> within(double fromCells, double toCells, int surfaces) const {
    for (double cells = fromCells; cells <= toCells; cells *= 1.4) {  // NOLINT(bugprone-float-loop-counter)
      if (const auto found = firstToSee(standOffs(cells * space_.cellMetres(), surfaces))) return found;
    }
    return {};
  }

private:
  [[nodiscard]] std::vector<Vector> standOffs(double metres, int surfaces) const {
    const double ownSurface = std::min(metres, 2.2 * space_.cellMetres());
    std::vector<Vector> places;
    for (const Vector& way : directions()) {
      const Vector place = goal_ + way * metres;
      if (!space_.isSolid(place) && space_.surfacesBetween(place, goal_ + way * ownSurface) <= surfaces)
        places.push_back(place);
    }
    return places;
  }

  [[nodiscard]] std::optional<std::size_t> firstToSee(const std::vector<Vector>& places) const {
    for (std::size_t eye = 0; eye < eyes_.size(); ++eye) {
      if (std::ranges::any_of(places, [&](const Vector& place) { return space_.isClear(place, eyes_[eye]); }))
        return eye;
    }
    return {};
  }

  const Occupancy& space_;
  std::span<const Vector> eyes_;
  const Vector& goal_;
};

}  // namespace

std::optional<Vector> floorUnder(const Occupancy& space, const Vector& place, double depthMetres) {
  const auto drop = space.firstSolid(place, place - Vector::UnitZ() * depthMetres);
  if (!drop || *drop == 0) return {};
  return place - Vector::UnitZ() * (*drop + space.cellMetres() / 2);
}

Vector eyeOver(const Occupancy& space, const Vector& waypoint) {
  const double stepMetres = 3 * space.cellMetres();
  const Vector knee = waypoint + Vector::UnitZ() * stepMetres;
  const Vector floor = floorUnder(space, knee, stepMetres + 2).value_or(waypoint);
  Vector eye = (waypoint.z() - floor.z() > stepMetres ? floor : waypoint) + Vector::UnitZ() * eyeHeightMetres;
  if (eye.z() <= knee.z()) return eye;
  const auto ceiling = space.firstSolid(knee, eye + Vector::UnitZ() * headRoomMetres);
  if (ceiling && *ceiling > 0) eye.z() = std::max(waypoint.z(), knee.z() + *ceiling - headRoomMetres);
  return eye;
}

std::optional<std::size_t> firstToReach(const Occupancy& space, std::span<const Vector> eyes,
                                        const Vector& place) {
  if (eyes.empty()) return {};
  if (space.isClear(place, eyes.front())) return 0;
  const Approach approach(space, eyes, place);
  constexpr double nearCells = 6;
  auto found = approach.within(1.1, nearCells, 0);
  if (!found && !(approach.isOnASurface() && approach.isInARoom(nearCells)))
    found = approach.within(2, deepestCells, 1);
  return found ? found : approach.within(nearCells, farthestCells, 0);
}

}  // namespace lucerna::cloud
