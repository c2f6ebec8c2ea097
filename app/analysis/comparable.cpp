#include "app/analysis/comparable.h"

#include "app/analysis/report.h"

namespace lucerna::app::analysis {
namespace {

constexpr std::string_view crsRemedy =
    "Give the right one with 'lucerna import --crs', or compare the files with --ignore-crs.";

bool isInMetres(const cloud::Units& units) {
  return !units.angular && units.metresPerUnit == Vector::Ones();
}

std::string unitsText(const cloud::Units& units) {
  return units.horizontal == units.vertical
             ? units.horizontal
             : fmt::format("{} across, {} up", units.horizontal, units.vertical);
}

/// A scan is converted by one affine map, which is exact at its middle and worst at its corners.
double conversionErrorMetres(const FramedScan& one, const World& world) {
  const Box& bounds = one.scan.points->info().bounds;
  double worst = 0;
  for (const auto corner :
       {Box::BottomLeftFloor, Box::BottomRightCeil, Box::TopLeftCeil, Box::TopRightFloor}) {
    ScanFrame there = one.frame;
    there.middle = bounds.corner(corner);
    worst =
        std::max(worst, (there.toScene(world) * there.middle - one.unplacedToScene * there.middle).norm());
  }
  return worst;
}

double precisionMetres(std::span<const FramedScan> scans) {
  double coarsest = 1e-4;  // No scanner is finer, whatever digits its files have.
  for (const FramedScan& one : scans)
    coarsest = std::max(coarsest, one.scan.storedToScene().linear().colwise().norm().maxCoeff());
  return coarsest;
}

std::string settleOneWithout(const FramedScan& with, const FramedScan& without, bool mayLieApart) {
  if (!isInMetres(with.frame.units)) {
    throw Error("'{}' is in {} ({}), and '{}' names no coordinate system. {}", with.scan.name,
                cloud::crsName(with.frame.crs), unitsText(with.frame.units), without.scan.name, crsRemedy);
  }
  const Box a = with.scan.points->info().bounds.transformed(with.scan.scanToScene);
  const Box b = without.scan.points->info().bounds.transformed(without.scan.scanToScene);
  if (!mayLieApart && a.exteriorDistance(b) > a.diagonal().norm() + b.diagonal().norm()) {
    throw Error(
        "'{}' names no coordinate system, and lies {} from '{}'. Align it with point pairs first. If it has "
        "a system: {}",
        without.scan.name, textOf(a.exteriorDistance(b), plugins::Unit::Metres), with.scan.name, crsRemedy);
  }
  return fmt::format("'{}' names no coordinate system. It is taken to be in that of '{}', in metres.",
                     without.scan.name, with.scan.name);
}

void requireRelated(const FramedScan& a, const FramedScan& b, const World& world) {
  if (a.frame.crs == b.frame.crs && a.unplacedToScene.isApprox(b.unplacedToScene, 1e-12)) return;
  for (const FramedScan* one : {&a, &b}) {
    if (one->frame.units.horizontal == "unknown")
      throw Error("The coordinate system of '{}' cannot be read. {}", one->scan.name, crsRemedy);
  }
  if (world.crs.empty() && (a.frame.units.angular || !cloud::sameCrs(a.frame.crs, b.frame.crs))) {
    throw Error(
        "'{}' and '{}' have to be converted, and the project has no coordinate system. Make a project of "
        "these two.",
        a.scan.name, b.scan.name);
  }
}

}  // namespace

std::vector<std::string> requireComparable(std::span<const FramedScan> scans, const World& world,
                                           bool mayLieApart) {
  std::vector<std::string> remarks;
  for (auto a = scans.begin(); a != scans.end(); ++a) {
    for (auto b = a + 1; b != scans.end(); ++b) {
      if (a->frame.crs.empty() != b->frame.crs.empty()) {
        remarks.push_back(a->frame.crs.empty() ? settleOneWithout(*b, *a, mayLieApart)
                                               : settleOneWithout(*a, *b, mayLieApart));
      } else if (!a->frame.crs.empty()) {
        requireRelated(*a, *b, world);
      }
    }
  }
  for (const FramedScan& one : scans) {
    if (one.frame.crs.empty()) continue;
    if (!world.crs.empty() && !cloud::sameCrs(one.frame.crs, world.crs)) {
      const std::string way =
          fmt::format("from {} to {}", cloud::crsName(one.frame.crs), cloud::crsName(world.crs));
      const double error = conversionErrorMetres(one, world);
      if (scans.size() > 1 && !(error <= precisionMetres(scans))) {
        throw Error(
            "'{}' is too large to convert {}: its corners would be off by {}. Reproject it first, for "
            "example with PDAL.",
            one.scan.name, way, textOf(error, plugins::Unit::Metres));
      }
      remarks.push_back(fmt::format("'{}' was converted {}.", one.scan.name, way));
    } else if (!isInMetres(one.frame.units)) {
      remarks.push_back(fmt::format("The units of '{}' ({}) were converted to metres.", one.scan.name,
                                    unitsText(one.frame.units)));
    }
  }
  return remarks;
}

}  // namespace lucerna::app::analysis
