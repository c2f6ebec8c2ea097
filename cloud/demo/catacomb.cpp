#include "cloud/demo/catacomb.h"

#include "cloud/demo/finish.h"
#include "core/error.h"

namespace lucerna::cloud::demo {
namespace {

constexpr std::size_t tilesPerBlock = 256;
constexpr std::size_t recordsPerPiece = 16384;
constexpr float stepsPerMetre = 10'000;

struct Record {
  StoredPosition position;
  std::uint16_t intensity;
  std::array<std::uint16_t, 3> rgb;
};

Vector worldOrigin() {
  return {294'350, 4'636'820, 28};
}

Record recordOf(const Sample& sample) {
  const Eigen::Array4i steps = (sample.position * stepsPerMetre).cast<int>();
  const Eigen::Array4i colour = (sample.colour * 255 + 0.5F).cast<int>() * 257;
  return {{steps.x(), steps.y(), steps.z()},
          static_cast<std::uint16_t>(sample.reflectance * 65535),
          {static_cast<std::uint16_t>(colour.x()), static_cast<std::uint16_t>(colour.y()),
           static_cast<std::uint16_t>(colour.z())}};
}

/// Places in the unit square that stay evenly spread however many are taken: Roberts's R2 sequence.
class EvenPlaces {
public:
  explicit EvenPlaces(std::uint64_t key)
      : x_(key * key * 0x9e3779b97f4a7c15), y_(key * x_ + key * 0xd1342543de82ef95) {}

  Flat next() {
    x_ += 0xc13fa9a902a6328f;
    y_ += 0x91e10da5c79e7b1c;
    return Flat(static_cast<float>(x_ >> 40), static_cast<float>(y_ >> 40)) * 0x1p-24F;
  }

private:
  std::uint64_t x_;
  std::uint64_t y_;
};

Plan planOf(const Site& site, const Rock& rock) {
  const auto world = [&](const Point& point) -> Vector {
    return worldOrigin() + rock.displaced(point).cast<double>();
  };
  Plan plan{.opening = {world(site.eye), world(site.target)}};
  for (const Point& junction : site.junctions) plan.waypoints.push_back(world(junction));
  for (const auto& [from, to] : site.passages) {
    const Point line = site.junctions[to] - site.junctions[from];
    const int pieces = static_cast<int>(std::ceil(line.norm()));
    std::size_t last = from;
    for (int piece = 1; piece < pieces; ++piece) {
      plan.edges.emplace_back(last, plan.waypoints.size());
      last = plan.waypoints.size();
      plan.waypoints.push_back(
          world(site.junctions[from] + line * static_cast<float>(piece) / static_cast<float>(pieces)));
    }
    plan.edges.emplace_back(last, to);
  }
  for (const Room& room : site.rooms)
    plan.chambers.push_back({room.name, world(room.centre), 2 * room.halfWidth});
  for (const Painting& painting : site.paintings) {
    if (painting.name.empty()) continue;
    plan.frescoes.push_back({painting.name, world(painting.centre), painting.normal.cast<double>(),
                             2 * painting.halfSize.x(), 2 * painting.halfSize.y()});
  }
  plan.features = site.features;
  for (Feature& feature : plan.features) feature.centre = world(feature.centre.cast<float>());
  for (const Station& station : site.stations) plan.stations.push_back(world(station.position));
  return plan;
}

ScanInfo infoOf(const Surface& surface, std::uint64_t points) {
  Box setOut;
  for (const Tile& tile : surface.tiles) {
    for (const std::uint32_t corner : tile.corners)
      setOut.extend(pointOf(surface.corners[corner].position).cast<double>());
  }
  const Vector margin = Vector::Constant(Rock::reachMetres);
  ScanInfo info{.name = "Catacomb",
                .points = points,
                .bounds = Box(setOut.min() - margin, setOut.max() + margin).translated(worldOrigin()),
                .quantisation = {Vector::Constant(1.0 / stepsPerMetre), worldOrigin()},
                .crs = "EPSG:32633"};
  info.layout.add({.name = "intensity", .type = ValueType::UInt16});
  info.layout.add({.name = "rgb", .type = ValueType::UInt16, .elements = 3});
  return info;
}

}  // namespace

struct Catacomb::Model {
  explicit Model(Dice dice) : site(layOut(dice)), rock(dice), surface(site, rock) {}

  [[nodiscard]] std::span<const Tile> tilesOf(std::size_t block) const {
    const auto rest = std::span(surface.tiles).subspan(block * tilesPerBlock);
    return rest.first(std::min(rest.size(), tilesPerBlock));
  }

  Site site;
  Rock rock;
  Surface surface;
};

Catacomb::Catacomb(std::uint64_t points, std::uint64_t seed, std::uint32_t survey) : survey_(survey) {
  if (points < minPoints || points > maxPoints) {
    throw Error("The demo cannot have {} points. Choose from {} to {}.", points, minPoints, maxPoints);
  }
  model_ = std::make_unique<Model>(Dice(seed));
  plan_ = planOf(model_->site, model_->rock);
  info_ = infoOf(model_->surface, points);

  blocks_.resize((model_->surface.tiles.size() + tilesPerBlock - 1) / tilesPerBlock);
  double total = 0;
  for (std::size_t block = 0; block < blocks_.size(); ++block) {
    for (const Tile& tile : model_->tilesOf(block)) blocks_[block].weight += tile.weight * tile.visibleShare;
    total += blocks_[block].weight;
  }
  // Rounding the running sum, which ends at `total` exactly, makes the shares add up.
  double sum = 0;
  std::uint64_t given = 0;
  for (Block& block : blocks_) {
    sum += block.weight;
    block.points = std::llround(sum / total * static_cast<double>(points)) - given;
    given += block.points;
  }
}

Catacomb::~Catacomb() = default;

std::uint64_t Catacomb::read(std::size_t block, const RecordSink& sink) const {
  const Surface& surface = model_->surface;
  const std::span<const Tile> tiles = model_->tilesOf(block);
  std::vector<EvenPlaces> places;
  places.reserve(tiles.size());
  for (const Tile& tile : tiles) places.emplace_back(tile.corners[0] + (std::uint64_t{survey_} << 31));

  std::vector<Record> piece;
  std::uint64_t left = blocks_[block].points;
  piece.reserve(std::min<std::uint64_t>(left, recordsPerPiece));
  const auto attempt = [&](const Tile& tile, const Flat& place) {
    const Lanes setOut = surface.interpolate(tile, &Corner::position, place);
    if (!tile.shows(pointOf(setOut))) return;
    piece.push_back(recordOf(finish(surface, model_->rock, tile, place, setOut)));
    if (--left != 0 && piece.size() < recordsPerPiece) return;
    sink(std::as_bytes(std::span(piece)));
    piece.clear();
  };

  // How many attempts are hidden is known only roughly. So each round aims at most of what is left, over all
  // tiles alike, and the one that is cut short at the exact count is too small to leave a thin patch.
  double owed = 0;
  while (left > 0) {
    const double attemptsPerWeight = 0.8 * static_cast<double>(left) / blocks_[block].weight;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
      owed += attemptsPerWeight * tiles[index].weight;
      const auto attempts = static_cast<std::uint64_t>(owed);
      owed -= static_cast<double>(attempts);
      for (std::uint64_t made = 0; made < attempts && left > 0; ++made)
        attempt(tiles[index], places[index].next());
    }
  }
  return 0;
}

}  // namespace lucerna::cloud::demo
