#include "plugins/api/input_shape.h"

#include <algorithm>
#include <mutex>
#include <numeric>

#include "cloud/parallel.h"
#include "core/hash.h"

namespace lucerna::plugins {
namespace {

/// Keeps the points with the least hashes.
class Lottery {
public:
  explicit Lottery(std::size_t most) : most_(std::max<std::size_t>(most, 1)) {}

  /// `filter` may be null.
  void draw(const cloud::PointSource& source, std::span<const std::size_t> blocks,
            const Transform& storedToScene, const InputScan* filter, Progress& progress) {
    const std::size_t size = source.info().layout.recordSize();
    const cloud::Attribute* rgb = source.info().layout.find("rgb");
    if (rgb != nullptr && rgb->elements != 3) rgb = nullptr;
    // Until a file has been read, its range of colours is not known.
    const auto scale = static_cast<float>(rgb != nullptr ? 255 / cloud::fullColour(*rgb) : 1);
    const auto take = [&](std::span<const std::byte> records) {
      std::vector<Ticket> tickets;
      for (std::size_t at = 0; at < records.size(); at += size) {
        const StoredPosition p = cloud::positionOf(&records[at]);
        if (hashOf(p) > highest_ || (filter != nullptr && !filter->takesPart(p))) continue;
        Ticket& ticket = tickets.emplace_back(Ticket{hashOf(p), storedToScene * Vector(p.x, p.y, p.z)});
        for (int part = 0; rgb != nullptr && part < 3; ++part)
          ticket.colour[part] = scale * static_cast<float>(rgb->rawValue(&records[at], part));
      }
      const std::scoped_lock lock(mutex_);
      tickets_.insert(tickets_.end(), tickets.begin(), tickets.end());
      if (tickets_.size() / 2 > most_) thin();
    };
    progress.begin("Reading points", blocks.size());
    cloud::forEachIndex(blocks.size(), cloud::availableThreads(), [&](std::size_t index, unsigned) {
      source.read(blocks[index], take);
      progress.advance();
    });
  }

  [[nodiscard]] ShapePoints winners() {
    thin();
    ShapePoints points{std::vector<Vector>(tickets_.size())};
    std::ranges::transform(tickets_, points.positions.begin(), &Ticket::position);
    float brightest = 0;
    for (const Ticket& ticket : tickets_) brightest = std::max(brightest, ticket.colour.maxCoeff());
    if (brightest == 0) return points;
    points.colours.resize(tickets_.size());
    std::ranges::transform(tickets_, points.colours.begin(), [&](const Ticket& ticket) {
      const auto bytes = (ticket.colour / (brightest > 255.5F ? 257.0F : 1.0F))
                             .round()
                             .max(0)
                             .min(255)
                             .cast<std::uint8_t>()
                             .eval();
      return Colour{bytes[0], bytes[1], bytes[2]};
    });
    return points;
  }

private:
  struct Ticket {
    std::uint64_t hash;
    Vector position;
    Eigen::Array3f colour = Eigen::Array3f::Zero();
  };

  void thin() {
    std::ranges::sort(tickets_, {}, &Ticket::hash);
    tickets_.erase(std::ranges::unique(tickets_, {}, &Ticket::position).begin(), tickets_.end());
    if (tickets_.size() <= most_) return;
    tickets_.resize(most_);
    highest_ = tickets_.back().hash;
  }

  std::size_t most_;
  std::atomic<std::uint64_t> highest_ = std::numeric_limits<std::uint64_t>::max();
  std::mutex mutex_;
  std::vector<Ticket> tickets_;
};

ShapePoints pointsOn(const Mesh& mesh, std::size_t count) {
  const double step = 2 * mesh.area() / static_cast<double>(count);
  if (!(step > 0)) return {mesh.vertices};
  ShapePoints points;
  points.positions.reserve(count);
  double passed = 0;
  for (const Mesh::Triangle& triangle : mesh.triangles) {
    passed += mesh.normal(triangle).norm();
    while ((static_cast<double>(points.positions.size()) + 0.5) * step < passed) {
      const std::uint64_t bits = hashOf(points.positions.size());
      const double away = std::sqrt(std::ldexp(static_cast<std::uint32_t>(bits), -32));
      const double across = std::ldexp(static_cast<std::uint32_t>(bits >> 32), -32);
      const auto corner = [&](int index) { return mesh.vertices[triangle[index]]; };
      points.positions.emplace_back(corner(0) +
                                    away * (corner(1) - corner(0) + across * (corner(2) - corner(1))));
    }
  }
  return points;
}

}  // namespace

ShapePoints InputShape::points(std::size_t most, Progress& progress) const {
  Contents contents = read(most, progress);
  const auto* mesh = std::get_if<Mesh>(&contents);
  return mesh != nullptr ? pointsOn(*mesh, most) : std::get<ShapePoints>(std::move(contents));
}

ShapePoints someOf(std::span<const InputScan> scans, std::size_t most, Progress& progress) {
  Lottery lottery(most);
  for (const InputScan& scan : scans) {
    std::vector<std::size_t> blocks;
    for (std::size_t block = 0; block < scan.points->blockCount(); ++block) {
      if (scan.reaches(scan.points->blocks()[block].bounds)) blocks.push_back(block);
    }
    lottery.draw(*scan.points, blocks, scan.storedToScene(), &scan, progress);
  }
  return lottery.winners();
}

ShapePoints someOf(const cloud::PointSource& source, std::size_t most, Progress& progress) {
  std::vector<std::size_t> blocks(source.blockCount());
  std::iota(blocks.begin(), blocks.end(), 0);
  Lottery lottery(most);
  lottery.draw(source, blocks, source.info().quantisation.storedToScan(), nullptr, progress);
  return lottery.winners();
}

}  // namespace lucerna::plugins
