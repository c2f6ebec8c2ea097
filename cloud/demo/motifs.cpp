#include "cloud/demo/motifs.h"

#include <array>
#include <cmath>

#include "cloud/demo/canvas.h"
#include "cloud/demo/figures.h"

namespace lucerna::cloud::demo {
namespace {

/// The Greek key, in a band `height` high that starts at y = 0.
void meander(Canvas canvas, float height) {
  constexpr std::array<std::uint8_t, 9> rows{0b111111, 0b000000, 0b101111, 0b101000, 0b101010,
                                             0b100010, 0b111110, 0b000000, 0b111111};
  const float cell = height / rows.size();
  if (canvas.y() < 0 || canvas.y() >= height * 0.9999F) return;
  const int column = static_cast<int>(canvas.x() / cell + 600) % 6;
  canvas.fill((rows[static_cast<std::size_t>(canvas.y() / cell)] >> column & 1) != 0, pigment::red);
}

void rosette(Canvas canvas) {
  const float radius = canvas.radius();
  const float edge = std::max(std::abs(canvas.x()), std::abs(canvas.y()));
  const Canvas octant = canvas.folded();
  canvas.fill(radius < 0.36F, pigment::blue);
  if (radius < 0.36F) {
    const float petals = std::abs(std::cos(6 * canvas.angle()));
    canvas.fill(radius < 0.17F + 0.15F * petals, pigment::white);
    canvas.fill(radius < 0.12F + 0.09F * petals, pigment::red);
    canvas.fill(radius < 0.07F, pigment::ochre);
  } else if (std::abs(radius - 0.53F) < 0.07F) {
    wreath(canvas.at({canvas.angle() * 0.53F, radius - 0.53F}), 2 * pi * 0.53F / 24);
  }
  canvas.ring(0.38F, 0.022F, pigment::ochre);
  canvas.ring(0.42F, 0.012F, pigment::red);
  canvas.ring(0.65F, 0.018F, pigment::red);
  canvas.fill(radius > 0.65F && octant.x() - octant.y() < 0.035F, pigment::red);
  canvas.fill(edge > 0.94F, pigment::red);
  canvas.fill(std::abs(edge - 0.9F) < 0.01F, pigment::green);
  flower(octant.moved(0.77F, 0), 0.08F, pigment::blue);
  flower(octant.moved(0.76F, 0.42F), 0.06F, pigment::ochre);
}

void stars(Canvas canvas, const Flat& halfSize) {
  canvas.fill(true, pigment::blue);
  flower(canvas.at({std::remainder(canvas.x(), 0.24F), std::remainder(canvas.y(), 0.2F)}), 0.05F,
         pigment::ochre);
  canvas.fill(std::abs(canvas.y()) > halfSize.y() - 0.06F, pigment::red);
}

/// From the floor up: a panelled dado, the arch's frame, a frieze, and a garland under the vault.
void wall(Canvas canvas, const Flat& halfSize) {
  if (canvas.y() < 0.66F) {
    canvas.fill(true, pigment::red);
    const float x = std::abs(std::remainder(canvas.x(), 0.7F));
    const float y = std::abs(canvas.y() - 0.37F);
    canvas.fill(std::abs(std::max(x - 0.29F, y - 0.2F)) < 0.012F, pigment::white);
    canvas.fill(x / 0.24F + y / 0.16F < 1, pigment::ochre);
    canvas.fill(x / 0.12F + y / 0.08F < 1, pigment::green);
  } else if (canvas.y() < 2.05F) {
    const Canvas arch = canvas.at({canvas.x(), std::max(canvas.y() - 0.91F, 0.0F)});
    arch.ring(0.95F, 0.055F, pigment::red);
    arch.ring(1.05F, 0.014F, pigment::green);
    flower(canvas.mirrored().moved(1.05F, 1.78F), 0.12F, pigment::blue);
    canvas.fill(std::abs(canvas.x()) > halfSize.x() - 0.06F, pigment::red);
  } else if (canvas.y() < 2.36F) {
    meander(canvas.moved(0, 2.05F), 0.31F);
  } else {
    const Canvas half = canvas.mirrored();
    const float sag = half.x() - 0.42F;
    if (half.x() < 0.84F) wreath(half.at({half.x(), half.y() - 2.55F - 1.3F * sag * sag}), 0.12F);
    flower(half.moved(0.84F, 2.8F), 0.07F, pigment::red);
    flower(half.moved(0, 2.8F), 0.07F, pigment::red);
    dove(half.moved(0.3F, 3.05F).scaled(0.8F));
  }
}

/// Pale octagons with dark squares between them.
void paving(Canvas canvas) {
  constexpr float pitch = 0.475F;
  const Canvas stone =
      canvas.at({std::remainder(canvas.x(), pitch), std::remainder(canvas.y(), pitch)}).folded();
  const float pastCorner = stone.x() + stone.y() - 0.72F * pitch;
  stone.fill(true, pigment::mortar);
  stone.fill(pastCorner > 0 || stone.x() > pitch / 2 - 0.008F, pigment::brown);
}

/// "IN PACE" in strokes from (x, y) to (x, y), in letter heights.
constexpr std::array<std::array<float, 4>, 19> inPace{{{0, 0, 0, 1},
                                                       {0.4F, 0, 0.4F, 1},
                                                       {0.4F, 1, 1.1F, 0},
                                                       {1.1F, 0, 1.1F, 1},
                                                       {1.9F, 0, 1.9F, 1},
                                                       {1.9F, 1, 2.4F, 0.9F},
                                                       {2.4F, 0.9F, 2.4F, 0.55F},
                                                       {2.4F, 0.55F, 1.9F, 0.45F},
                                                       {2.6F, 0, 3, 1},
                                                       {3, 1, 3.4F, 0},
                                                       {2.78F, 0.38F, 3.22F, 0.38F},
                                                       {4.3F, 1, 3.7F, 0.8F},
                                                       {3.7F, 0.8F, 3.7F, 0.2F},
                                                       {3.7F, 0.2F, 4.3F, 0},
                                                       {4.65F, 0, 4.65F, 1},
                                                       {4.65F, 1, 5.2F, 1},
                                                       {4.65F, 0.5F, 5.1F, 0.5F},
                                                       {4.65F, 0, 5.2F, 0},
                                                       {1.5F, 0.48F, 1.5F, 0.52F}}};

void epitaph(Canvas canvas, const Flat& halfSize) {
  const Canvas letters = canvas.moved(-0.45F, -0.065F).scaled(0.13F);
  if (std::abs(letters.y() - 0.5F) < 0.6F) {
    for (const auto& [x0, y0, x1, y1] : inPace) letters.stroke({x0, y0}, {x1, y1}, 0.085F, pigment::red);
  }
  dove(canvas.moved(0.45F, 0).scaled(0.6F));
  canvas.fill(std::abs(halfSize.y() - std::abs(canvas.y()) - 0.035F) < 0.005F, pigment::brown);
}

void tileJoints(Canvas canvas, const Flat& halfSize) {
  const float fromJoint = std::abs(std::remainder(canvas.x() + halfSize.x(), halfSize.x() * 2 / 3));
  canvas.fill(fromJoint < 0.018F || std::abs(canvas.y()) > halfSize.y() - 0.022F, pigment::mortar);
}

/// The border of an arched tomb's back wall.
void lunette(Canvas canvas) {
  const Canvas arch = canvas.at({canvas.x(), std::max(canvas.y() + 0.35F, 0.0F)});
  arch.ring(0.92F, 0.055F, pigment::red);
  arch.ring(0.835F, 0.009F, pigment::green);
  canvas.fill(canvas.y() < -0.47F, pigment::red);
}

}  // namespace

const char* titleOf(Motif motif) {
  switch (motif) {
    case Motif::Peacocks: return "Peacocks at a vase";
    case Motif::Fishes: return "Fishes and anchor";
    case Motif::Orant: return "Orant between doves";
    default: return "Vine";
  }
}

Lanes paint(Motif motif, const Flat& place, const Flat& halfSize, const Lanes& ground) {
  Lanes colour = ground;
  const Canvas canvas(place, colour);
  switch (motif) {
    case Motif::Peacocks: peacocks(canvas); break;
    case Motif::Fishes: fishes(canvas); break;
    case Motif::Orant: orant(canvas); break;
    case Motif::Vine: vine(canvas); break;
    case Motif::Rosette: rosette(canvas.scaled(halfSize.x())); return colour;
    case Motif::Stars: stars(canvas, halfSize); return colour;
    case Motif::Wall: wall(canvas.moved(0, -halfSize.y()), halfSize); return colour;
    case Motif::Paving: paving(canvas); return colour;
    case Motif::Epitaph: epitaph(canvas, halfSize); return colour;
    case Motif::TileJoints: tileJoints(canvas, halfSize); return colour;
  }
  lunette(canvas);
  return colour;
}

}  // namespace lucerna::cloud::demo
