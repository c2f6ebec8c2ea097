#include "cloud/demo/site.h"

#include <cmath>

#include "cloud/demo/chambers.h"
#include "cloud/demo/tombs.h"

namespace lucerna::cloud::demo {
namespace {

constexpr float galleryHalfWidth = 0.7F;
constexpr float lowerFloor = -4.8F;
constexpr float stationSpacing = 4.5F;

enum Junction : std::size_t {
  Hall,
  North,
  NorthEnd,
  WestChamber,
  NorthEast,
  East,
  EastFork,
  EastChamber,
  StairTop,
  StairFoot,
  Landing,
  LowerEnd,
  LowerCorner,
  LowerChamber,
};

void setOutJunctions(Site& site, Dice& dice) {
  // Those in line with the hall's doors move only along that line.
  const auto near = [&dice](float metres) { return metres + dice.between(-0.7F, 0.7F); };
  const float stairTop = near(-8);
  const float landing = stairTop - 9.5F;
  site.junctions = {{0, 0, 0},
                    {0, near(14), 0},
                    {near(0), near(19.5F), 0},
                    {near(-9.5F), near(14), 0},
                    {near(12), near(15), 0},
                    {near(13.5F), 0, 0},
                    {near(13), near(7.5F), 0},
                    {near(20.5F), near(8), 0},
                    {0, stairTop, 0},
                    {0, stairTop - 7.5F, lowerFloor},
                    {0, landing, lowerFloor},
                    {near(-5.5F), near(landing), lowerFloor},
                    {near(9), near(landing), lowerFloor},
                    {near(8.5F), near(3), lowerFloor}};
  site.passages = {{Hall, North},          {North, NorthEnd},          {North, WestChamber},
                   {North, NorthEast},     {NorthEast, EastFork},      {EastFork, East},
                   {Hall, East},           {EastFork, EastChamber},    {Hall, StairTop},
                   {StairTop, StairFoot},  {StairFoot, Landing},       {Landing, LowerEnd},
                   {Landing, LowerCorner}, {LowerCorner, LowerChamber}};
}

Point headingOf(const Point& from, const Point& to) {
  return Point(to.x() - from.x(), to.y() - from.y(), 0).normalized();
}

void digStair(Site& site, const Point& top, const Point& foot) {
  constexpr int steps = 24;
  const Point direction = headingOf(top, foot);
  const float going = (foot - top).dot(direction) / steps;
  const float drop = (top.z() - foot.z()) / steps;
  site.cut({raised(top, -drop), direction, going * steps, galleryHalfWidth, 2.6F, 0.6F, -drop / going});
  for (int step = 0; step < steps; ++step) {
    const auto done = static_cast<float>(step);
    site.build({.start = raised(top + direction * going * done, -drop * (done + 1) - 1),
                .direction = direction,
                .length = going,
                .halfWidth = galleryHalfWidth + 0.1F,
                .wallHeight = 1});
    site.record(FeatureKind::Step, raised(top + direction * going * (done + 0.5F), -drop * (done + 1)),
                direction, 2 * galleryHalfWidth - 0.1F, going);
  }
}

/// It runs on past both junctions, so that corners are whole.
VaultForm galleryBetween(const Point& from, const Point& to, Dice& dice) {
  const Point direction = headingOf(from, to);
  return {.start = from - direction * galleryHalfWidth,
          .direction = direction,
          .length = (to - from).norm() + 2 * galleryHalfWidth,
          .halfWidth = galleryHalfWidth,
          .wallHeight = dice.between(2.4F, 2.6F),
          .rise = 0.55F,
          .floor = Material::Earth};
}

void placeStations(Site& site, Dice& dice) {
  const auto place = [&](const Point& floor) {
    const Point position = raised(floor, 1.7F);
    const auto crowds = [&](const Station& other) { return (other.position - position).norm() < 3; };
    if (std::ranges::any_of(site.stations, crowds)) return;
    site.stations.push_back(
        {position, mix({1.5F, 0.95F, 0.5F, 0}, {1.3F, 1.1F, 0.8F, 0}, dice.between(0, 1))});
  };
  for (const Point& junction : site.junctions) place(junction);
  for (const auto& [from, to] : site.passages) {
    const Point line = site.junctions[to] - site.junctions[from];
    const int gaps = static_cast<int>(std::ceil(line.norm() / stationSpacing));
    for (int gap = 1; gap < gaps; ++gap) {
      place(site.junctions[from] + line * static_cast<float>(gap) / static_cast<float>(gaps));
    }
  }
}

}  // namespace

Site layOut(Dice& dice) {
  Site site;
  setOutJunctions(site, dice);
  digHall(site);
  const auto chamber = [&](const char* name, Junction from, Junction at, Motif motif) {
    digChamber(site, name, site.junctions[at], headingOf(site.junctions[from], site.junctions[at]), motif);
  };
  chamber("Chamber of the Fishes", North, WestChamber, Motif::Fishes);
  chamber("Chamber of the Orant", EastFork, EastChamber, Motif::Orant);
  chamber("Deep Chamber", LowerCorner, LowerChamber, Motif::Peacocks);

  std::vector<VaultForm> galleries;
  for (const auto& [from, to] : site.passages) {
    if (from == StairTop) {
      digStair(site, site.junctions[from], site.junctions[to]);
    } else {
      site.cut(galleries.emplace_back(galleryBetween(site.junctions[from], site.junctions[to], dice)));
    }
  }
  for (const VaultForm& gallery : galleries) lineWithTombs(site, gallery, dice);
  cutHallNiches(site, dice);
  placeStations(site, dice);
  return site;
}

}  // namespace lucerna::cloud::demo
