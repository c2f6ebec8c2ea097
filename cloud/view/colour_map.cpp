#include "cloud/view/colour_map.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>

namespace lucerna::cloud {
namespace {

constexpr std::array<Colour, 2> grey{{{40, 40, 40}, {255, 255, 255}}};
constexpr std::array<Colour, 6> spectrum{
    {{88, 44, 130}, {66, 92, 176}, {44, 148, 172}, {62, 190, 128}, {166, 218, 70}, {253, 233, 80}}};
constexpr std::array<Colour, 5> diverging{
    {{24, 62, 170}, {104, 164, 232}, {246, 244, 238}, {253, 192, 96}, {232, 110, 12}}};

std::span<const Colour> stopsOf(ColourMap map) {
  switch (map) {
    case ColourMap::Grey: return grey;
    case ColourMap::Diverging: return diverging;
    case ColourMap::Spectrum: break;
  }
  return spectrum;
}

}  // namespace

Colour colourAt(ColourMap map, double fraction) {
  const std::span<const Colour> stops = stopsOf(map);
  const double at = std::clamp(fraction, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(at), stops.size() - 2);
  const auto mixed = [&](std::uint8_t Colour::* channel) {
    const double value =
        std::lerp(stops[stop].*channel, stops[stop + 1].*channel, at - static_cast<double>(stop));
    return static_cast<std::uint8_t>(std::lround(value));
  };
  return {mixed(&Colour::red), mixed(&Colour::green), mixed(&Colour::blue)};
}

Colour labelColour(std::int64_t label) {
  // Hues a golden angle apart, in three strengths.
  const double hue = static_cast<double>(label) * (std::numbers::phi - 1);
  const double middle = std::array{150.0, 185.0, 110.0}[static_cast<std::uint64_t>(label) % 3];
  const auto channel = [&](double third) {
    const double wave = std::cos(2 * std::numbers::pi * (hue + third / 3));
    return static_cast<std::uint8_t>(middle + std::min(255 - middle, middle - 20) * wave);
  };
  return {channel(0), channel(1), channel(2)};
}

PointClass pointClass(int number) {
  switch (number) {
    case 0: return {"Never classified", {190, 190, 190}};
    case 1: return {"Unclassified", {150, 156, 166}};
    case 2: return {"Ground", {176, 132, 84}};
    case 3: return {"Low vegetation", {168, 214, 112}};
    case 4: return {"Medium vegetation", {96, 178, 82}};
    case 5: return {"High vegetation", {42, 134, 66}};
    case 6: return {"Building", {230, 110, 72}};
    case 7: return {"Low noise", {226, 72, 196}};
    case 9: return {"Water", {70, 140, 236}};
    case 10: return {"Rail", {132, 100, 176}};
    case 11: return {"Road surface", {104, 104, 112}};
    case 13: return {"Guard wire", {240, 236, 150}};
    case 14: return {"Conductor wire", {250, 214, 50}};
    case 15: return {"Transmission tower", {200, 170, 40}};
    case 16: return {"Wire connector", {250, 176, 96}};
    case 17: return {"Bridge deck", {96, 200, 204}};
    case 18: return {"High noise", {250, 130, 170}};
    default:
      const auto channel = [number](int stride) {
        return static_cast<std::uint8_t>(80 + number * stride % 170);
      };
      return {"Class " + std::to_string(number), {channel(67), channel(109), channel(41)}};
  }
}

}  // namespace lucerna::cloud
