#include "cloud/demo/tombs.h"

#include <array>

namespace lucerna::cloud::demo {
namespace {

/// A cut starts this far in front of its wall, so that it is sure to open it.
constexpr float lead = 0.05F;
constexpr float slabRecess = 0.035F;
constexpr float archedTombDepth = 0.7F;

VaultForm recess(const WallFoot& wall, float sill, float depth, float halfWidth, float height) {
  return {raised(wall.position - wall.inward * lead, sill), wall.inward, lead + depth, halfWidth, height};
}

/// Whether nothing has been cut into the rock behind this stretch of wall.
bool isUntouched(const Site& site, const WallFoot& wall, float length, float depth) {
  const VaultForm block = recess(wall, 0, depth, length / 2 + 0.12F, 2);
  for (int step = -5; step <= 5; ++step) {
    for (const float along : {lead + 0.02F, block.length / 2, block.length + 0.1F}) {
      for (const float up : {0.4F, 0.65F, 1.0F, 1.5F}) {
        const Point point = block.at(along, block.halfWidth * static_cast<float>(step) / 5, up);
        const auto reaches = [&](const auto& shape) {
          return shape->extent().contains(point) && shape->contains(point);
        };
        if (std::ranges::any_of(site.shapes, reaches)) return false;
      }
    }
  }
  return true;
}

void layBones(Site& site, const VaultForm& niche, Dice& dice) {
  const float side = dice.chance(0.5F) ? 1 : -1;
  const std::vector<Flat> skull{{0, -0.01F},     {0.05F, -0.01F}, {0.06F, 0.04F}, {0.08F, 0.08F},
                                {0.078F, 0.12F}, {0.05F, 0.155F}, {0, 0.168F}};
  site.shapes.push_back(
      std::make_unique<Lathe>(niche.at(0.2F, side * (niche.halfWidth - 0.2F), 0), skull, Material::Bone));
  for (const float along : {0.13F, 0.22F, 0.3F}) {
    const Point start = niche.at(along, side * dice.between(-0.15F, 0.25F), -0.005F);
    const Point direction =
        (leftOf(niche.direction) * -side + niche.direction * dice.between(-0.1F, 0.2F)).normalized();
    site.build({start, direction, 0.4F, 0.018F, 0.035F, 0, 0, Material::Bone});
  }
}

void cutNiche(Site& site, const WallFoot& wall, float sill, float halfLength, float height, Dice& dice) {
  const float fate = dice.between(0, 1);
  VaultForm niche = recess(wall, sill, dice.between(0.38F, 0.48F), halfLength, height);
  using enum FeatureKind;
  const auto record = [&](FeatureKind kind, float depth) {
    site.record(kind, raised(wall.position + wall.inward * depth, sill + height / 2), -wall.inward,
                2 * halfLength, height + 0.04F);
  };
  if (fate < 0.55F) {
    record(fate < 0.2F ? Bones : EmptyNiche, 0.2F);
    niche.floor = Material::Earth;
    site.cut(niche);
    if (fate < 0.2F) layBones(site, niche, dice);
    return;
  }

  VaultForm slab = recess(wall, sill - 0.02F, slabRecess, halfLength + 0.03F, height + 0.04F);
  const bool marble = dice.chance(0.55F);
  slab.farEnd = marble ? Material::Marble : Material::Terracotta;
  site.cut(slab);
  record(fate > 0.87F ? BrokenSlab : marble ? Epitaph : Tiles, slabRecess);
  site.paintings.push_back(wall.painting({}, marble ? Motif::Epitaph : Motif::TileJoints, sill + height / 2,
                                         {slab.halfWidth, slab.wallHeight / 2}, slabRecess));
  if (fate > 0.87F) {
    niche.halfWidth = halfLength * dice.between(0.3F, 0.55F);
    niche.start += leftOf(wall.inward) * (halfLength - niche.halfWidth);
    site.cut(niche);
  }
}

}  // namespace

void cutArchedTomb(Site& site, const WallFoot& wall, Motif motif) {
  constexpr float sill = 0.72F;
  VaultForm arch = recess(wall, sill, archedTombDepth, 0.92F, 0.2F);
  arch.rise = 0.9F;
  arch.floor = Material::Marble;
  site.cut(arch);
  site.record(FeatureKind::ArchedGrave, raised(wall.position + wall.inward * 0.28F, sill - 0.2F),
              -wall.inward, 1.8F, 0.5F);
  site.paintings.push_back(
      wall.painting(titleOf(motif), motif, sill + 0.55F, {0.95F, 0.58F}, archedTombDepth));
  site.paintings.push_back({{},
                            Motif::Stars,
                            raised(wall.position + wall.inward * archedTombDepth / 2, sill + 0.66F),
                            -Point::UnitZ(),
                            leftOf(wall.inward),
                            {0.93F, archedTombDepth / 2},
                            0.48F});
}

void cutNiches(Site& site, const WallFoot& wall, float length, float height, Dice& dice) {
  float sill = dice.between(0.18F, 0.28F);
  while (sill + 0.38F < height) {
    const float opening = dice.between(0.28F, 0.36F);
    cutNiche(site, wall, sill, length / 2 - dice.between(0, 0.1F), opening, dice);
    sill += opening + dice.between(0.16F, 0.21F);
  }
}

void lineWithTombs(Site& site, const VaultForm& gallery, Dice& dice) {
  constexpr std::array motifs{Motif::Fishes, Motif::Orant, Motif::Peacocks, Motif::Vine};
  for (const float side : {-1.0F, 1.0F}) {
    for (float along = 0.3F; along < gallery.length - 2.1F;) {
      const bool arched = dice.chance(0.12F);
      const float length = arched ? 1.85F : dice.between(1.35F, 1.8F);
      const WallFoot wall{gallery.at(along + length / 2, side * gallery.halfWidth, 0),
                          leftOf(gallery.direction) * side};
      if (!isUntouched(site, wall, length, arched ? archedTombDepth : 0.5F)) {
        along += 0.25F;
        continue;
      }
      if (arched) {
        cutArchedTomb(site, wall, motifs[dice.below(motifs.size())]);
      } else {
        cutNiches(site, wall, length, gallery.wallHeight, dice);
      }
      along += length + dice.between(0.22F, 0.35F);
    }
  }
}

}  // namespace lucerna::cloud::demo
