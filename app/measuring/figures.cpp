#include "app/measuring/figures.h"

#include <fmt/core.h>

#include <numbers>

#include "annotations/json_keys.h"

namespace lucerna::app {
namespace {

using plugins::Unit;

double degreesBetween(const Vector& a, const Vector& b) {
  return std::atan2(a.cross(b).norm(), a.dot(b)) * 180 / std::numbers::pi;
}

/// Seen along `normal`.
bool crossesItself(std::span<const Vector> ring, const Vector& normal) {
  const auto side = [&](const Vector& a, const Vector& b, const Vector& point) {
    return (b - a).cross(point - a).dot(normal);
  };
  for (std::size_t first = 0; first + 2 < ring.size(); ++first) {
    for (std::size_t second = first + 2; second < ring.size(); ++second) {
      const Vector& a = ring[first];
      const Vector& b = ring[first + 1];
      const Vector& c = ring[second];
      const Vector& d = ring[(second + 1) % ring.size()];
      if (d != a && side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) return true;
    }
  }
  return false;
}

/// `ring` starts at the origin.
std::vector<plugins::Figure> areaFigures(std::span<const Vector> ring, double openLength) {
  Vector twiceArea = Vector::Zero();
  Vector widest = Vector::Zero();
  for (std::size_t at = 1; at + 1 < ring.size(); ++at) {
    const Vector triangle = ring[at].cross(ring[at + 1]);
    twiceArea += triangle;
    if (triangle.norm() > widest.norm()) widest = triangle;
  }
  const plugins::Figure perimeter{"perimeter", "Perimeter", openLength + ring.back().norm(), Unit::Metres};
  // The loops of a figure of eight cancel, and leave no direction to look from.
  if (crossesItself(ring, twiceArea.norm() > widest.norm() / 2 ? twiceArea : widest)) return {perimeter};
  return {{"area", "Area", twiceArea.norm() / 2, Unit::SquareMetres},
          {"plan_area", "In plan", std::abs(twiceArea.z()) / 2, Unit::SquareMetres},
          perimeter};
}

std::string withUnit(const plugins::Figure& figure) {
  const double value = std::get<double>(figure.value);
  if (figure.unit == Unit::Degrees) return fmt::format("{:.1f}°", value);
  if (figure.unit == Unit::SquareMetres)
    return value < 0.1 ? fmt::format("{:.1f} cm²", 1e4 * value) : fmt::format("{:.3f} m²", value);
  return std::abs(value) < 0.1 ? fmt::format("{:.1f} mm", 1e3 * value) : fmt::format("{:.3f} m", value);
}

std::string coordinatesWithUnits(const Vector& position, const World& world) {
  const auto symbol = [](double metres) -> std::string {
    if (metres > 1000) return "°";
    if (std::abs(metres - 0.3048) < 1e-5) return " ft";
    return std::abs(metres - 1) < 1e-9 ? " m" : fmt::format(" × {:.6g} m", metres);
  };
  const std::string level = symbol(world.metresPerUnit.y());
  const std::string upright = symbol(world.metresPerUnit.z());
  std::string text = world.text(position) + upright;
  if (level != upright) text.insert(text.rfind(", "), level);
  return text;
}

}  // namespace

std::string_view nameOf(Measure measure) {
  return annotations::keys::namesOf(measure).at(static_cast<std::size_t>(measure));
}

std::vector<plugins::Figure> figuresOf(const Measurement& measurement, const World& world) {
  std::vector<Vector> points = measurement.points;
  for (Vector& point : points) point = world.toScene(point - measurement.points.front());
  double length = 0;
  double level = 0;
  for (std::size_t at = 1; at < points.size(); ++at) {
    length += (points[at] - points[at - 1]).norm();
    level += (points[at] - points[at - 1]).head<2>().norm();
  }
  const plugins::Figure inPlan{"plan_length", "In plan", level, Unit::Metres};
  const plugins::Figure rise{"height", "Height difference", points.back().z(), Unit::Metres};
  switch (measurement.measure) {
    case Measure::Point: return {};
    case Measure::Distance: return {{"length", "Length", length, Unit::Metres}, inPlan, rise};
    case Measure::Height: return {rise, inPlan};
    case Measure::Angle:
      return {{"angle", "Angle", degreesBetween(points.at(0) - points.at(1), points.at(2) - points.at(1)),
               Unit::Degrees}};
    case Measure::Area: break;
  }
  return areaFigures(points, length);
}

std::string headlineOf(const Measurement& measurement, const World& world) {
  if (measurement.measure == Measure::Point) return coordinatesWithUnits(measurement.points.front(), world);
  const plugins::Figure first = figuresOf(measurement, world).front();
  return first.key == "perimeter" ? "No area: the outline crosses itself" : withUnit(first);
}

std::string summaryOf(const Measurement& measurement, const World& world) {
  std::string line = headlineOf(measurement, world);
  const std::vector<plugins::Figure> figures = figuresOf(measurement, world);
  for (const plugins::Figure& figure : figures) {
    if (&figure == figures.data() && figure.key != "perimeter") {
      line.insert(0, figure.label + " ");
    } else {
      line += "  ·  " + figure.label + " " + withUnit(figure);
    }
  }
  return line;
}

}  // namespace lucerna::app
