#include "cloud/demo/rock.h"

namespace lucerna::cloud::demo {

Noise::Noise(Dice& dice) : values_(std::size_t{side} * side * side) {
  for (Lanes& value : values_) {
    for (float& lane : value) lane = dice.between(-1, 1);
  }
}

Rock::Rock(Dice& dice) : noise_(dice), grain_(std::size_t{textureSide} * textureSide, Lanes::Zero()) {
  layStrata(dice);
  for (int blow = 0; blow < 4200; ++blow) strike(dice);
  for (int y = 0; y < textureSide; ++y) {
    for (int x = 0; x < textureSide; ++x) {
      // Lit from above, and darker where it is deep.
      const float slope = grain_[texelAt(x - 1, y + 1)].x() - grain_[texelAt(x + 1, y - 1)].x();
      Lanes& texel = grain_[texelAt(x, y)];
      texel.y() = 1.06F - 16 * texel.x() + 30 * slope;
      texel.z() = dice.between(-1, 1);
    }
  }
}

Lanes Rock::sway(const Point& point) const {
  // The broad part ignores height, so that walls and columns stay upright.
  const Lanes broad =
      noise_.at(Lanes(point.x() + 0.4F * point.y(), point.y() - 0.4F * point.x(), 0, 0) * 0.17F);
  const Lanes middling = noise_.at(lanesOf(point) * 0.8F + 7.3F);
  return broad * Lanes(0.17F, 0.17F, 0.07F, 0.12F) + middling * Lanes(0.022F, 0.022F, 0.02F, 0.85F);
}

void Rock::layStrata(Dice& dice) {
  constexpr std::array<std::uint32_t, 6> beds{0xc2a078, 0xb8946a, 0xcbb08a, 0xb08560, 0xbfa584, 0xa98f72};
  Lanes bed = rgb(beds[0]);
  Lanes colour = bed;
  std::size_t bedEnd = 0;
  for (std::size_t level = 0; level < strata_.size(); ++level) {
    if (level == bedEnd) {
      const bool ash = dice.chance(0.25F);
      bed = ash ? rgb(0x8a7660) : rgb(beds[dice.below(beds.size())]);
      bedEnd += ash ? 4 + dice.below(7) : 16 + dice.below(70);
    }
    colour = mix(colour, bed * dice.between(0.94F, 1.06F), 0.3F);
    strata_[level] = colour;
  }
}

/// One blow of a pick: a short groove that runs steeply down.
void Rock::strike(Dice& dice) {
  const int centreX = static_cast<int>(dice.below(textureSide));
  const int centreY = static_cast<int>(dice.below(textureSide));
  const float angle = 1.05F + 0.3F * std::sin(2 * pi * static_cast<float>(centreX) / textureSide) +
                      dice.between(-0.15F, 0.15F);
  const Flat along(std::cos(angle), std::sin(angle));
  const float halfLength = dice.between(8, 19);
  const float halfWidth = dice.between(2.2F, 3.8F);
  const float depth = dice.between(0.003F, 0.008F);
  const int reach = static_cast<int>(halfLength);
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Flat offset(static_cast<float>(x), static_cast<float>(y));
      const Flat inGroove(offset.dot(along) / halfLength,
                          offset.dot(Flat(-along.y(), along.x())) / halfWidth);
      float& texel = grain_[texelAt(centreX + x, centreY + y)].x();
      texel = std::max(texel, depth * (1 - inGroove.squaredNorm()));
    }
  }
}

}  // namespace lucerna::cloud::demo
