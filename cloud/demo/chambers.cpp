#include "cloud/demo/chambers.h"

#include "cloud/demo/tombs.h"

namespace lucerna::cloud::demo {
namespace {

constexpr float springHeight = 2.35F;
constexpr float vaultRise = 1.15F;
constexpr float bayHalfWidth = 1.2F;
constexpr float bayPitch = 2.85F;
constexpr float hallHalfWidth = bayPitch + bayHalfWidth;

/// A square cavity's worth of vault, or a strip of one, through `centre`.
VaultForm aisle(const Point& centre, const Point& direction, float halfLength, float halfWidth, float rise) {
  return {.start = centre - direction * halfLength,
          .direction = direction,
          .length = 2 * halfLength,
          .halfWidth = halfWidth,
          .wallHeight = springHeight,
          .rise = rise,
          .floor = Material::Earth};
}

/// The block on top runs `blockHeight` up into the vault.
void raiseColumn(Site& site, const Point& foot, const Point& heading, float blockHeight) {
  constexpr float half = 0.29F;
  constexpr float top = springHeight - 0.12F;
  const std::vector<Flat> outline{{0, 0.1F},      {0.25F, 0.1F},  {0.27F, 0.2F},        {0.24F, 0.25F},
                                  {0.2F, 0.28F},  {0.195F, 0.9F}, {0.165F, 1.86F},      {0.2F, 1.89F},
                                  {0.17F, 1.93F}, {0.19F, 2.08F}, {0.28F, top + 0.01F}, {0, top + 0.01F}};
  site.shapes.push_back(std::make_unique<Lathe>(foot, outline, Material::Marble));
  const Point edge = foot - heading * half;
  site.build({raised(edge, -0.05F), heading, 2 * half, half, 0.2F});
  site.build({raised(edge, top), heading, 2 * half, half, blockHeight});
  site.record(FeatureKind::Column, raised(foot, top / 2), heading, 2 * half, top);
}

void standAmphora(Site& site, const Point& foot) {
  const std::vector<Flat> outline{{0, -0.02F},     {0.06F, -0.02F}, {0.08F, 0.08F}, {0.17F, 0.25F},
                                  {0.21F, 0.45F},  {0.2F, 0.58F},   {0.13F, 0.68F}, {0.06F, 0.73F},
                                  {0.055F, 0.88F}, {0.085F, 0.92F}, {0, 0.925F}};
  site.shapes.push_back(std::make_unique<Lathe>(foot, outline, Material::Terracotta));
  site.record(FeatureKind::Amphora, raised(foot, 0.51F), Point::UnitX(), 0.48F, 0.9F);
}

void paintCeiling(Site& site, const Point& centre, const Point& heading, float halfWidth) {
  site.paintings.push_back({"Rosette",
                            Motif::Rosette,
                            raised(centre, springHeight + vaultRise),
                            -Point::UnitZ(),
                            heading,
                            {halfWidth, halfWidth},
                            vaultRise - 0.04F});
}

void paintWall(Site& site, const WallFoot& wall, float halfWidth) {
  site.paintings.push_back(
      wall.painting({}, Motif::Wall, wallMotifHalfHeight, {halfWidth, wallMotifHalfHeight}));
}

WallFoot hallBay(const Point& inward, float bay) {
  return {inward * hallHalfWidth + leftOf(inward) * bay * bayPitch, inward};
}

}  // namespace

void digHall(Site& site) {
  const Point east = Point::UnitX();
  const Point north = Point::UnitY();
  site.rooms.push_back({"Hall of the Peacocks", Point::Zero(), hallHalfWidth});
  site.cut(aisle(Point::Zero(), north, hallHalfWidth, hallHalfWidth, 0));
  for (const float bay : {-1.0F, 0.0F, 1.0F}) {
    site.cut(aisle(east * bay * bayPitch, north, hallHalfWidth, bayHalfWidth, vaultRise));
    site.cut(aisle(north * bay * bayPitch, east, hallHalfWidth, bayHalfWidth, vaultRise));
    for (const float row : {-1.0F, 0.0F, 1.0F})
      paintCeiling(site, Point(bay, row, 0) * bayPitch, east, bayHalfWidth);
  }
  for (const float x : {-0.5F, 0.5F}) {
    for (const float y : {-0.5F, 0.5F}) raiseColumn(site, Point(x, y, 0) * bayPitch, east, 0.14F);
  }

  site.paintings.push_back(
      {{}, Motif::Paving, Point::Zero(), Point::UnitZ(), east, {hallHalfWidth, hallHalfWidth}});

  const auto tomb = [&](const WallFoot& wall, Motif motif) {
    cutArchedTomb(site, wall, motif);
    paintWall(site, wall, bayPitch / 2);
  };
  tomb(hallBay(north, 1), Motif::Peacocks);
  tomb(hallBay(north, -1), Motif::Orant);
  tomb(hallBay(-east, -1), Motif::Fishes);
  tomb(hallBay(-east, 0), Motif::Peacocks);
  tomb(hallBay(-east, 1), Motif::Vine);
  tomb(hallBay(-north, 1), Motif::Fishes);
  tomb(hallBay(-north, -1), Motif::Vine);
  for (const Point& foot :
       {Point(-1.2F, 3.72F, 0), Point(-3.7F, 3.7F, 0), Point(-3.72F, 1.4F, 0), Point(3.7F, 3.7F, 0)}) {
    standAmphora(site, foot);
  }

  const Lanes lamp(2.0F, 1.45F, 0.85F, 0);
  site.stations = {{{-2.7F, 2.7F, 1.4F}, lamp, 2.5F},
                   {{2.6F, 2.3F, 1.5F}, lamp * 0.55F, 2},
                   {{-2.6F, -0.4F, 1.5F}, lamp * 0.45F, 2},
                   {{2.4F, -2.4F, 1.6F}, {0.55F, 0.75F, 1.15F, 0}, 2},
                   {{0.1F, -0.2F, 1.3F}, lamp * 0.35F, 2.5F}};
  site.eye = {0.55F, -0.85F, 1.6F};
  site.target = {-2.1F, 4, 1.75F};
}

void cutHallNiches(Site& site, Dice& dice) {
  for (const float bay : {-1.0F, 1.0F}) cutNiches(site, hallBay(Point::UnitX(), bay), 1.8F, 2.8F, dice);
}

void digChamber(Site& site, const std::string& name, const Point& centre, const Point& heading, Motif motif) {
  constexpr float half = 2;
  const Point left = leftOf(heading);
  site.rooms.push_back({name, centre, half});
  site.cut(aisle(centre, heading, half, half, vaultRise));
  site.cut(aisle(centre, left, half, half, vaultRise));
  paintCeiling(site, centre, heading, half);
  for (const float along : {-1.74F, 1.74F}) {
    for (const float across : {-1.74F, 1.74F})
      raiseColumn(site, centre + heading * along + left * across, heading, 1.2F);
  }
  for (const Point& inward : {heading, left, Point(-left)}) {
    const WallFoot wall{centre + inward * half, inward};
    cutArchedTomb(site, wall, inward == heading ? motif : Motif::Vine);
    paintWall(site, wall, half);
  }
  standAmphora(site, centre + heading * 1.7F + left * 1.15F);
  site.stations.push_back({raised(centre, 1.5F), {2.3F, 1.7F, 1.05F, 0}, 1.5F});
}

}  // namespace lucerna::cloud::demo
