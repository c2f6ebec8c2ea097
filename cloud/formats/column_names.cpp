#include "cloud/formats/column_names.h"

#include <algorithm>
#include <map>

#include "cloud/formats/las_record.h"

namespace lucerna::cloud {
namespace {

/// Letters and digits alone, without a unit in brackets or CloudCompare's prefix.
std::string bare(std::string_view name) {
  std::string letters = lowerCase(name.substr(0, name.find_first_of("([")));
  std::erase_if(letters, [](char letter) {
    return static_cast<unsigned char>(letter) < 128 && std::isalnum(letter) == 0;
  });
  return letters.starts_with("scalar") ? letters.substr(6) : letters;
}

std::map<std::string, std::string> synonyms() {
  const std::initializer_list<std::initializer_list<const char*>> groups{
      {"x", "xm", "xft", "xcoord", "xcoordinate", "coordx", "posx", "positionx", "pointx"},
      {"y", "ym", "yft", "ycoord", "ycoordinate", "coordy", "posy", "positiony", "pointy"},
      {"z", "zm", "zft", "zcoord", "zcoordinate", "coordz", "posz", "positionz", "pointz"},
      {"easting", "east", "rechtswert"},
      {"northing", "north", "hochwert"},
      {"longitude", "lon", "long", "lng"},
      {"latitude", "lat"},
      {"elevation", "elev"},
      {"altitude", "alt"},
      {"height"},
      {"red", "r", "rf", "diffusered", "colorred"},
      {"green", "g", "gf", "diffusegreen", "colorgreen"},
      {"blue", "b", "bf", "diffuseblue", "colorblue"},
      {"intensity", "i"},
      {"classification", "class"},
      {"nir", "infrared"},
      {"NormalX", "nx"},
      {"NormalY", "ny"},
      {"NormalZ", "nz"}};
  std::map<std::string, std::string> usual;
  for (const auto& group : groups) {
    for (const char* name : group) usual[bare(name)] = *group.begin();
  }
  for (const las::Format format : {las::Format{1}, las::Format{6}}) {
    const PointLayout layout = format.layout();
    for (const Attribute& attribute : layout.attributes().subspan(1))
      usual[bare(attribute.name)] = attribute.name;
  }
  return usual;
}

}  // namespace

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower)
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 32) : letter;
  return lower;
}

std::string usualName(std::string_view name) {
  static const std::map<std::string, std::string> usual = synonyms();
  const auto found = usual.find(bare(name));
  return found == usual.end() ? std::string(name) : found->second;
}

std::optional<CoordinateColumns> findCoordinates(std::span<const std::string> usualNames) {
  const auto find = [&](std::string_view wanted) -> std::size_t {
    return std::ranges::find(usualNames, wanted, bare) - usualNames.begin();
  };
  const std::size_t none = usualNames.size();
  using Pair = std::pair<std::string_view, std::string_view>;
  for (const auto& [east, north] :
       {Pair{"x", "y"}, {"easting", "northing"}, {"e", "n"}, {"longitude", "latitude"}}) {
    const std::size_t x = find(east);
    const std::size_t y = find(north);
    if (x == none || y == none) continue;
    std::size_t z = none;
    for (const char* name : {"z", "elevation", "altitude", "height", "h"}) z = z == none ? find(name) : z;
    if (z == none) {
      z = std::max(x, y) + 1;
      if (z == none || usualNames[z] == "red" || usualNames[z] == "intensity") return std::nullopt;
    }
    return CoordinateColumns{{x, y, z}, east == "longitude"};
  }
  return std::nullopt;
}

}  // namespace lucerna::cloud
