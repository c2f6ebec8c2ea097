#include "cloud/formats/geo_keys.h"

#include <fmt/core.h>
#include <geo_normalize.h>
#include <geo_simpletags.h>
#include <geovalues.h>
#include <proj_experimental.h>

#include <map>
#include <optional>
#include <vector>

#include "cloud/bytes.h"
#include "cloud/proj_context.h"

namespace lucerna::cloud {
namespace {

constexpr int directoryTag = 34735;
constexpr int doublesTag = 34736;

struct Key {
  std::uint16_t id;
  std::uint16_t tag;  ///< 0 if `value` is the value, and not an index into that tag.
  std::uint16_t count;
  std::uint16_t value;
};

struct LengthUnit {
  std::string name;
  double metres = 1;
};

class GeoKeys {
public:
  GeoKeys(std::span<const std::byte> directory, std::span<const std::byte> doubles) {
    for (std::size_t at = 0; at + sizeof(double) <= doubles.size(); at += sizeof(double)) {
      doubles_.push_back(load<double>(&doubles[at]));
    }
    for (std::size_t at = sizeof(Key); at + sizeof(Key) <= directory.size(); at += sizeof(Key)) {
      const auto key = load<Key>(&directory[at]);
      const bool numeric = key.tag == 0 || (key.tag == doublesTag && key.value < doubles_.size());
      if (numeric && key.id != 0 && key.count == 1) keys_[key.id] = key;
    }
  }

  [[nodiscard]] std::string wkt() {
    const ProjObject across = horizontal();
    const ProjObject up = vertical();
    if (!across || !up) return proj_.wkt(across);
    const std::string name = fmt::format("{} + {}", proj_get_name(across.get()), proj_get_name(up.get()));
    const ProjObject both(proj_create_compound_crs(proj_.get(), name.c_str(), across.get(), up.get()));
    return proj_.wkt(both ? both : across);
  }

private:
  /// 0 if it is absent.
  [[nodiscard]] int code(geokey_t id) const {
    const auto key = keys_.find(id);
    return key == keys_.end() || key->second.tag != 0 ? 0 : key->second.value;
  }

  [[nodiscard]] ProjObject registered(geokey_t id) const {
    return code(id) == 0 || code(id) == KvUserDefined ? nullptr : proj_.crs(fmt::format("EPSG:{}", code(id)));
  }

  [[nodiscard]] std::optional<LengthUnit> unit(geokey_t id) const {
    const char* name = nullptr;
    double metres = 1;
    const char* category = nullptr;
    const bool known = proj_uom_get_info_from_database(proj_.get(), "EPSG", std::to_string(code(id)).c_str(),
                                                       &name, &metres, &category) != 0;
    return known && std::string_view(category) == "linear" ? std::optional(LengthUnit{name, metres})
                                                           : std::nullopt;
  }

  [[nodiscard]] bool hasUnit(const ProjObject& crs, const LengthUnit& unit) const {
    double metres = 0;
    const ProjObject system(proj_crs_get_coordinate_system(proj_.get(), crs.get()));
    proj_cs_get_axis_info(proj_.get(), system.get(), 0, nullptr, nullptr, nullptr, &metres, nullptr, nullptr,
                          nullptr);
    return std::abs(metres - unit.metres) < 1e-12;
  }

  /// A projection given by its parameters.
  [[nodiscard]] ProjObject userDefined() {
    if (code(ProjCoordTransGeoKey) == 0 &&
        (code(ProjectionGeoKey) == 0 || code(ProjectionGeoKey) == KvUserDefined))
      return nullptr;
    std::vector<Key> directory{{1, 1, 0, static_cast<std::uint16_t>(keys_.size())}};
    for (const auto& [id, key] : keys_) directory.push_back(key);
    const std::unique_ptr<ST_TIFF, decltype(&ST_Destroy)> tags(ST_Create(), ST_Destroy);
    ST_SetKey(tags.get(), directoryTag, static_cast<int>(4 * directory.size()), STT_SHORT, directory.data());
    if (!doubles_.empty())
      ST_SetKey(tags.get(), doublesTag, static_cast<int>(doubles_.size()), STT_DOUBLE, doubles_.data());
    const std::unique_ptr<GTIF, decltype(&GTIFFree)> tiff(GTIFNewSimpleTags(tags.get()), GTIFFree);
    if (!tiff) return nullptr;
    GTIFAttachPROJContext(tiff.get(), proj_.get());
    GTIFDefn definition{};
    if (GTIFGetDefn(tiff.get(), &definition) == 0) return nullptr;
    const std::unique_ptr<char, decltype(&GTIFFreeMemory)> text(GTIFGetProj4Defn(&definition),
                                                                GTIFFreeMemory);
    ProjObject crs = text ? proj_.crs(text.get()) : nullptr;
    const ProjObject datum = registered(GeographicTypeGeoKey);
    if (crs && datum) crs.reset(proj_crs_alter_geodetic_crs(proj_.get(), crs.get(), datum.get()));
    return named(std::move(crs));
  }

  /// PROJ calls a projection that it made from parameters "unknown". This names it by datum and method.
  [[nodiscard]] ProjObject named(ProjObject crs) const {
    if (!crs || proj_get_type(crs.get()) != PJ_TYPE_PROJECTED_CRS) return crs;
    const char* method = "projected";
    const ProjObject conversion(proj_crs_get_coordoperation(proj_.get(), crs.get()));
    proj_coordoperation_get_method_info(proj_.get(), conversion.get(), &method, nullptr, nullptr);
    const ProjObject base(proj_crs_get_geodetic_crs(proj_.get(), crs.get()));
    const std::string_view datum = proj_get_name(base.get());
    const std::string name = datum == "unknown" ? method : fmt::format("{} / {}", datum, method);
    return ProjObject(proj_alter_name(proj_.get(), crs.get(), name.c_str()));
  }

  [[nodiscard]] ProjObject horizontal() {
    ProjObject crs = registered(ProjectedCSTypeGeoKey);
    if (!crs) crs = userDefined();
    const bool projected = code(GTModelTypeGeoKey) == ModelTypeProjected || code(ProjectedCSTypeGeoKey) != 0;
    if (!crs && (!projected || code(GTModelTypeGeoKey) == ModelTypeGeographic))
      crs = registered(GeographicTypeGeoKey);
    if (!crs && code(GTModelTypeGeoKey) == ModelTypeGeographic)
      return proj_.crs("+proj=longlat +ellps=GRS80");
    const std::optional<LengthUnit> length = unit(ProjLinearUnitsGeoKey);
    if (!length) return crs;
    if (!crs) crs.reset(proj_create_engineering_crs(proj_.get(), "Local coordinates"));
    const PJ_TYPE type = proj_get_type(crs.get());
    if ((type != PJ_TYPE_PROJECTED_CRS && type != PJ_TYPE_ENGINEERING_CRS) || hasUnit(crs, *length))
      return crs;
    return ProjObject(proj_crs_alter_cs_linear_unit(proj_.get(), crs.get(), length->name.c_str(),
                                                    length->metres, nullptr, nullptr));
  }

  /// Files often name heights in metres and then give the unit as feet. The unit is the one that is right.
  [[nodiscard]] ProjObject vertical() const {
    ProjObject crs = registered(VerticalCSTypeGeoKey);
    if (crs && proj_get_type(crs.get()) != PJ_TYPE_VERTICAL_CRS) crs.reset();
    const std::optional<LengthUnit> length = unit(VerticalUnitsGeoKey);
    if (!length || (crs && hasUnit(crs, *length))) return crs;
    const char* name = crs ? proj_get_name(crs.get()) : "height";
    const ProjObject datum(crs ? proj_crs_get_datum_forced(proj_.get(), crs.get()) : nullptr);
    return ProjObject(proj_create_vertical_crs(
        proj_.get(), fmt::format("{} ({})", name, length->name).c_str(),
        datum ? proj_get_name(datum.get()) : "unknown", length->name.c_str(), length->metres));
  }

  ProjContext proj_;
  std::map<int, Key> keys_;
  std::vector<double> doubles_;
};

}  // namespace

std::string crsOfGeoKeys(std::span<const std::byte> directory, std::span<const std::byte> doubles) {
  return directory.empty() ? "" : GeoKeys(directory, doubles).wkt();
}

}  // namespace lucerna::cloud
