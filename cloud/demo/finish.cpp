#include "cloud/demo/finish.h"

namespace lucerna::cloud::demo {
namespace {

/// How the surface varies at one point, each from about -1 to 1 over its own distance.
struct Weathering {
  float stain;
  float mottle;
  Rock::Grain grain;
};

struct Coat {
  Lanes colour;
  float depth;  ///< Below the hewn face, in metres.
};

Coat bare(Material material, const Rock& rock, float height, const Weathering& weathering) {
  const auto& [stain, mottle, grain] = weathering;
  switch (material) {
    case Material::Earth:
      return {
          mix(rgb(0x8c7358), rgb(0xa89072), 0.5F + 0.4F * stain + 0.25F * mottle) * (1 + 0.1F * grain.speck),
          0.001F * grain.speck};
    case Material::Marble: {
      const float vein = ramp(0.12F, 0, std::abs(stain + 0.35F * mottle));
      return {mix(rgb(0xe6d7bc), rgb(0xa39888), 0.5F * vein) *
                  (0.95F - 0.08F * stain + 0.06F * mottle + 0.04F * grain.speck),
              0};
    }
    case Material::Terracotta:
      return {mix(rgb(0xa2603f), rgb(0xbf9068), 0.5F + 0.5F * mottle) * (1 + 0.04F * grain.speck), 0};
    case Material::Bone: return {rgb(0xf5e8c8) * (0.95F + 0.05F * mottle), 0};
    case Material::Tuff: break;
  }
  const Lanes& colour = rock.stratum(height + 0.07F * stain + 0.015F * mottle);
  const Lanes damp = mix(colour, rgb(0x6f7052), 0.45F * ramp(0.35F, 0.9F, stain + 0.2F * mottle));
  return {damp * (grain.shade + 0.06F * mottle + 0.08F * grain.speck), grain.depth};
}

Coat painted(const Coat& under, const Painting& painting, const Point& point, const Weathering& weathering) {
  const auto& [stain, mottle, grain] = weathering;
  const Flat place = painting.place(point);
  const float inside = (painting.halfSize - place.cwiseAbs()).minCoeff();
  if (inside < -0.005F) return under;
  if (painting.motif == Motif::Paving) {
    const float swept = ramp(0.5F, -0.2F, stain + 0.35F * mottle + 0.1F * grain.speck);
    const Lanes stone =
        paint(painting.motif, place, painting.halfSize, under.colour) * (1 + 0.06F * grain.speck);
    return {mix(under.colour, stone, 0.55F * swept), under.depth};
  }
  if (isOnSlab(painting.motif)) {
    return {mix(under.colour, paint(painting.motif, place, painting.halfSize, under.colour),
                0.8F + 0.2F * mottle),
            0};
  }

  // Plaster falls where the rock is damp. Pictures were kept up better than ornament.
  const float decay = 0.8F * stain + 0.3F * mottle + 0.02F * grain.speck + 8 * grain.depth;
  const float hold =
      (painting.motif == Motif::Wall || painting.motif == Motif::Rosette ? 0.4F : 0.72F) - decay;
  if (hold < 0) return under;
  const Lanes plaster =
      mix(rgb(0xeee0c2), rgb(0xd2bb92), 0.35F + 0.5F * stain + 0.25F * mottle + 0.15F * grain.speck);
  const float fresh =
      (0.8F - 0.1F * stain + 0.1F * mottle + 0.09F * grain.speck) * (0.4F + 0.6F * ramp(0, 0.2F, hold));
  return {mix(plaster, paint(painting.motif, place, painting.halfSize, plaster), fresh),
          -0.004F * ramp(0, 0.03F, hold)};
}

}  // namespace

Sample finish(const Surface& surface, const Rock& rock, const Tile& tile, const Flat& place,
              const Lanes& setOut) {
  const Lanes sway = surface.interpolate(tile, &Corner::sway, place);
  const Lanes lumps = rock.lumps(setOut);
  const Weathering weathering{sway.w(), lumps.w(),
                              rock.grain(tile.grainStart + place.cwiseProduct(tile.grainSize))};
  Coat coat = bare(tile.material, rock, setOut.z(), weathering);
  if (tile.painting != nullptr) coat = painted(coat, *tile.painting, pointOf(setOut), weathering);

  const Lanes light = surface.interpolate(tile, &Corner::light, place);
  return {setOut + sway + lumps - lanesOf(tile.normal) * (coat.depth * setOut.w()),
          (coat.colour * light).min(1).max(0),
          std::clamp((coat.colour * Lanes(0.4F, 0.4F, 0.2F, 0)).sum(), 0.0F, 1.0F)};
}

}  // namespace lucerna::cloud::demo
