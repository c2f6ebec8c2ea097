#include "cloud/crs.h"

#include <algorithm>

#include "cloud/proj_context.h"
#include "core/error.h"

namespace lucerna::cloud {
namespace {

struct AxisUnit {
  std::string name;
  double size;  ///< In metres or radians.
};

/// A CRS taken apart.
struct Axes {
  ProjObject horizontal;
  std::vector<AxisUnit> units;  ///< Two, or three with heights. Fewer if it is unreadable.
  bool angular = false;

  Axes(const ProjContext& proj, const ProjObject& crs) { add(proj.get(), crs.get()); }

  [[nodiscard]] bool onEarth() const {
    return units.size() >= 2 && proj_get_type(horizontal.get()) != PJ_TYPE_ENGINEERING_CRS;
  }

private:
  void add(PJ_CONTEXT* context, const PJ* crs) {
    if (crs == nullptr) return;
    if (proj_get_type(crs) == PJ_TYPE_BOUND_CRS) {
      add(context, ProjObject(proj_get_source_crs(context, crs)).get());
    } else if (proj_get_type(crs) == PJ_TYPE_COMPOUND_CRS) {
      for (const int part : {0, 1}) add(context, ProjObject(proj_crs_get_sub_crs(context, crs, part)).get());
    } else if (const ProjObject system{proj_crs_get_coordinate_system(context, crs)}) {
      if (!horizontal) horizontal.reset(proj_clone(context, crs));
      angular = angular || proj_cs_get_type(context, system.get()) == PJ_CS_TYPE_ELLIPSOIDAL;
      for (int axis = 0; axis < proj_cs_get_axis_count(context, system.get()); ++axis) {
        double size = 1;
        const char* name = "";
        proj_cs_get_axis_info(context, system.get(), axis, nullptr, nullptr, nullptr, &size, &name, nullptr,
                              nullptr);
        units.push_back({name, size});
      }
    }
  }
};

/// Along the parallel and the meridian, from the ellipsoid's radii of curvature.
Eigen::Vector2d metresPerRadian(const ProjContext& proj, const PJ* crs, double latitude) {
  double major = 0;
  double minor = 0;
  const ProjObject ellipsoid(proj_get_ellipsoid(proj.get(), crs));
  proj_ellipsoid_get_parameters(proj.get(), ellipsoid.get(), &major, &minor, nullptr, nullptr);
  const double eccentricitySquared = 1 - std::pow(minor / major, 2);
  const double w = std::sqrt(1 - eccentricitySquared * std::pow(std::sin(latitude), 2));
  return {major / w * std::max(std::abs(std::cos(latitude)), 1e-6),
          major * (1 - eccentricitySquared) / (w * w * w)};
}

Units unitsOf(const ProjContext& proj, const Axes& axes, const Vector& position) {
  if (axes.units.size() < 2) return {.horizontal = "unknown", .vertical = "unknown"};
  const AxisUnit& across = axes.units[0];
  AxisUnit up = axes.angular ? AxisUnit{"metre", 1} : across;
  if (axes.units.size() > 2) up = axes.units[2];
  Units units{{across.size, across.size, up.size}, across.name, up.name, axes.angular};
  if (axes.angular) {
    units.metresPerUnit.head<2>() =
        across.size * metresPerRadian(proj, axes.horizontal.get(), position.y() * across.size);
  }
  return units;
}

}  // namespace

Units unitsAt(const std::string& crs, const Vector& position) {
  if (crs.empty()) return {};
  const ProjContext proj;
  return unitsOf(proj, Axes(proj, proj.crs(crs)), position);
}

Transform conversionAt(const std::string& from, const std::string& to, const Vector& position) {
  if (from == to) return Transform::Identity();
  const ProjContext proj;
  const ProjObject source = proj.crs(from);
  const ProjObject target = proj.crs(to);
  const Axes sourceAxes(proj, source);
  const Axes targetAxes(proj, target);
  const Vector metresPerUnit = unitsOf(proj, sourceAxes, position).metresPerUnit;
  const Vector unitRatio = metresPerUnit.cwiseQuotient(unitsOf(proj, targetAxes, position).metresPerUnit);
  if (!sourceAxes.onEarth() || !targetAxes.onEarth()) return Transform(Eigen::Scaling(unitRatio));

  ProjObject operation(
      proj_create_crs_to_crs_from_pj(proj.get(), source.get(), target.get(), nullptr, nullptr));
  if (operation) operation.reset(proj_normalize_for_visualization(proj.get(), operation.get()));
  // PROJ passes heights through unless both systems have them, or one is centred in the Earth.
  const auto geocentric = [](const Axes& axes) {
    return proj_get_type(axes.horizontal.get()) == PJ_TYPE_GEOCENTRIC_CRS;
  };
  const bool convertsHeights = (sourceAxes.units.size() > 2 && targetAxes.units.size() > 2) ||
                               geocentric(sourceAxes) || geocentric(targetAxes);
  const auto convert = [&](const Vector& point) {
    const PJ_XYZ result =
        proj_trans(operation.get(), PJ_FWD, proj_coord(point.x(), point.y(), point.z(), HUGE_VAL)).xyz;
    return Vector(result.x, result.y, convertsHeights ? result.z : point.z() * unitRatio.z());
  };
  Transform conversion = Transform::Identity();
  if (operation) {
    constexpr double stepMetres = 10;
    for (int axis = 0; axis < 3; ++axis) {
      const Vector step = Vector::Unit(axis) * stepMetres / metresPerUnit[axis];
      conversion.linear().col(axis) =
          (convert(position + step) - convert(position - step)) / (2 * step[axis]);
    }
    conversion.translation() = convert(position) - conversion.linear() * position;
  }
  if (operation && conversion.matrix().allFinite()) return conversion;
  throw Error("Cannot convert from '{}' to '{}' at this place. Check the scans' coordinate systems.",
              crsName(from), crsName(to));
}

bool sameCrs(const std::string& a, const std::string& b) {
  if (a == b) return true;
  const ProjContext proj;
  // WKT 1 has no say in the order of axes, which files of points ignore anyway.
  const auto ordered = [&](const std::string& text) {
    const ProjObject crs = proj.crs(text);
    return ProjObject(crs ? proj_normalize_for_visualization(proj.get(), crs.get()) : nullptr);
  };
  const ProjObject first = ordered(a);
  const ProjObject second = ordered(b);
  return first && second &&
         proj_is_equivalent_to_with_ctx(proj.get(), first.get(), second.get(),
                                        PJ_COMP_EQUIVALENT_EXCEPT_AXIS_ORDER_GEOGCRS) != 0;
}

std::string crsName(const std::string& crs) {
  if (crs.empty()) return {};
  const ProjContext proj;
  const ProjObject object = proj.crs(crs);
  const char* name = object ? proj_get_name(object.get()) : nullptr;
  return name != nullptr ? name : "unknown";
}

std::string crsAsWkt(const std::string& crs) {
  if (crs.empty()) return {};
  std::string text;
  if (crs.find('[') == std::string::npos) {
    const ProjContext proj;
    text = proj.wkt(proj.crs(crs));
  }
  if (text.empty()) text = crs;
  std::ranges::replace_if(text, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
  return text;
}

}  // namespace lucerna::cloud
