#include "app/exchange/reprojection.h"

#include "cloud/crs.h"
#include "core/error.h"

namespace lucerna::app {
namespace {

bool hasHeightDatum(PJ_TYPE type) {
  return type == PJ_TYPE_COMPOUND_CRS || type == PJ_TYPE_GEOGRAPHIC_3D_CRS;
}

}  // namespace

Reprojection::Reprojection(const std::string& from, const std::string& to) {
  const cloud::ProjObject source = proj_.crs(from);
  const cloud::ProjObject target = proj_.crs(to);
  if (!source || !target) return;
  const std::array types{proj_get_type(source.get()), proj_get_type(target.get())};
  if (std::ranges::count(types, PJ_TYPE_ENGINEERING_CRS) > 0) return;
  operation_.reset(proj_create_crs_to_crs_from_pj(proj_.get(), source.get(), target.get(), nullptr, nullptr));
  if (operation_) operation_.reset(proj_normalize_for_visualization(proj_.get(), operation_.get()));
  if (std::ranges::all_of(types, hasHeightDatum) || std::ranges::count(types, PJ_TYPE_GEOCENTRIC_CRS) > 0)
    return;
  heightRatio_ = cloud::unitsAt(from, Vector::Zero()).metresPerUnit.z() /
                 cloud::unitsAt(to, Vector::Zero()).metresPerUnit.z();
}

Vector Reprojection::operator()(const Vector& position) const {
  const PJ_XYZ result =
      proj_trans(operation_.get(), PJ_FWD, proj_coord(position.x(), position.y(), position.z(), HUGE_VAL))
          .xyz;
  Vector converted(result.x, result.y, heightRatio_ ? position.z() * *heightRatio_ : result.z);
  if (converted.allFinite()) return converted;
  throw Error("The position {},{} lies outside its coordinate system. Check that, and the order of the axes.",
              position.x(), position.y());
}

}  // namespace lucerna::app
