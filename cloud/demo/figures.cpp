#include "cloud/demo/figures.h"

namespace lucerna::cloud::demo {
namespace {

using namespace pigment;

void vase(const Canvas& half) {
  half.moved(0.125F, -0.16F).ring(0.05F, 0.01F, brown);
  half.disc({0, -0.25F}, 0.11F, ochre);
  half.fill(half.y() > -0.22F && half.y() < -0.08F && half.x() < 0.05F + 0.5F * (half.y() + 0.22F), ochre);
  half.fill(half.y() > -0.46F && half.y() < -0.34F && half.x() < 0.02F - 0.55F * (half.y() + 0.34F), ochre);
  half.stroke({0, -0.08F}, {0.12F, -0.08F}, 0.014F, red);
  half.stroke({0, -0.25F}, {0.1F, -0.25F}, 0.012F, red);
}

}  // namespace

void flower(const Canvas& canvas, float radius, Pigment petals) {
  if (std::abs(canvas.x()) > radius || std::abs(canvas.y()) > radius) return;
  const Canvas octant = canvas.scaled(radius).folded();
  octant.leaf({0, 0}, {1, 0}, 0.2F, petals);
  octant.leaf({0, 0}, {0.65F, 0.65F}, 0.17F, petals);
  octant.disc({0, 0}, 0.22F, ochre);
}

void wreath(const Canvas& canvas, float pitch) {
  if (std::abs(canvas.y()) > pitch / 2) return;
  const Canvas pair = canvas.at({std::remainder(canvas.x(), pitch), std::abs(canvas.y())}).scaled(pitch);
  pair.fill(pair.y() < 0.05F, brown);
  pair.leaf({-0.5F, 0}, {0.5F, 0.45F}, 0.16F, green);
  pair.disc({0.35F, 0}, 0.13F, red);
}

void dove(const Canvas& canvas) {
  if (canvas.radius() > 0.3F) return;
  canvas.leaf({0.04F, -0.02F}, {0.26F, -0.06F}, 0.025F, blue);
  canvas.leaf({-0.13F, 0.03F}, {0.16F, -0.05F}, 0.055F, blue);
  canvas.leaf({-0.03F, 0}, {0.13F, 0.17F}, 0.04F, green);
  canvas.disc({-0.11F, 0.06F}, 0.037F, blue);
  canvas.stroke({-0.15F, 0.06F}, {-0.18F, 0.05F}, 0.008F, red);
  canvas.stroke({0, -0.06F}, {-0.02F, -0.13F}, 0.007F, red);
}

void peacocks(const Canvas& canvas) {
  const Canvas half = canvas.mirrored();
  vase(half);
  half.stroke({0, -0.07F}, {0, 0.26F}, 0.008F, green);
  half.leaf({0, -0.05F}, {0.09F, 0.13F}, 0.022F, green);
  half.leaf({0, 0.1F}, {0.12F, 0.26F}, 0.024F, green);
  flower(half.moved(0, 0.33F), 0.09F, red);
  flower(half.moved(0.33F, 0.28F), 0.055F, red);
  flower(half.moved(0.58F, 0.06F), 0.055F, red);

  for (const float foot : {0.3F, 0.37F}) half.stroke({0.36F, -0.25F}, {foot, -0.46F}, 0.008F, brown);
  half.leaf({0.36F, -0.12F}, {0.83F, -0.45F}, 0.105F, green);
  for (const Flat& eye : {Flat(0.56F, -0.2F), Flat(0.54F, -0.3F), Flat(0.65F, -0.27F), Flat(0.63F, -0.36F),
                          Flat(0.73F, -0.38F)}) {
    half.disc(eye, 0.031F, ochre);
    half.disc(eye, 0.017F, blue);
  }
  half.leaf({0.21F, -0.07F}, {0.52F, -0.27F}, 0.085F, blue);
  half.leaf({0.3F, -0.11F}, {0.53F, -0.24F}, 0.042F, red);
  half.stroke({0.27F, -0.13F}, {0.27F, 0}, 0.032F, blue);
  half.stroke({0.27F, 0}, {0.24F, 0.09F}, 0.022F, blue);
  half.disc({0.225F, 0.1F}, 0.035F, blue);
  half.disc({0.22F, 0.108F}, 0.009F, white);
  half.stroke({0.19F, 0.09F}, {0.155F, 0.07F}, 0.009F, ochre);
  for (const float tip : {0.22F, 0.255F, 0.29F}) half.leaf({0.23F, 0.12F}, {tip, 0.2F}, 0.008F, blue);
}

void fishes(const Canvas& canvas) {
  const Canvas half = canvas.mirrored();
  const float wave = half.y() + 0.4F - 0.02F * std::cos(half.x() * 30);
  half.fill(std::abs(wave) < 0.016F, blue);
  if (half.y() < -0.19F) half.moved(0, -0.08F).ring(0.23F, 0.02F, brown);
  half.leaf({0.16F, -0.26F}, {0.24F, -0.1F}, 0.035F, brown);
  half.stroke({0, -0.31F}, {0, 0.27F}, 0.02F, brown);
  half.stroke({0, 0.17F}, {0.15F, 0.17F}, 0.018F, brown);
  half.moved(0, 0.33F).ring(0.055F, 0.015F, brown);

  half.leaf({0.38F, 0.04F}, {0.55F, 0.1F}, 0.03F, red);
  half.leaf({0.62F, -0.14F}, {0.77F, -0.1F}, 0.03F, red);
  half.leaf({0.62F, -0.14F}, {0.71F, -0.29F}, 0.03F, red);
  half.leaf({0.16F, 0.06F}, {0.68F, -0.16F}, 0.095F, blue);
  half.leaf({0.2F, 0.02F}, {0.6F, -0.16F}, 0.032F, ochre);
  half.disc({0.27F, 0.04F}, 0.02F, white);
  half.disc({0.27F, 0.04F}, 0.01F, brown);
}

void orant(const Canvas& canvas) {
  const Canvas half = canvas.mirrored();
  dove(half.moved(0.5F, -0.14F).scaled(0.9F));
  if (half.x() > 0.22F) wreath(half.moved(0, -0.37F), 0.13F);
  half.stroke({0.23F, 0.08F}, {0.29F, 0.23F}, 0.02F, flesh);
  half.leaf({0.28F, 0.2F}, {0.33F, 0.32F}, 0.027F, flesh);
  half.stroke({0.07F, 0.14F}, {0.21F, 0.06F}, 0.05F, red);
  const float hem = 0.09F + 0.13F * (0.19F - half.y());
  half.fill(half.y() > -0.42F && half.y() < 0.19F && half.x() < hem, red);
  half.stroke({0.05F, 0.18F}, {0.085F, -0.41F}, 0.011F, ochre);
  half.disc({0.06F, -0.44F}, 0.025F, brown);
  half.stroke({0, 0.24F}, {0, 0.3F}, 0.088F, blue);
  half.disc({0, 0.3F}, 0.062F, brown);
  half.stroke({0, 0.25F}, {0, 0.28F}, 0.05F, flesh);
  half.disc({0.021F, 0.282F}, 0.009F, brown);
  half.stroke({0, 0.235F}, {0.012F, 0.235F}, 0.005F, red);
}

void vine(const Canvas& canvas) {
  const Canvas half = canvas.mirrored();
  half.stroke({0, -0.08F}, {0.07F, 0.12F}, 0.011F, brown);
  for (const Flat& centre : {Flat(0.24F, 0.14F), Flat(0.52F, -0.2F)}) {
    const Canvas scroll = half.moved(centre.x(), centre.y());
    if (scroll.radius() > 0.3F) continue;
    scroll.ring(0.185F, 0.011F, brown);
    scroll.folded().leaf({0.17F, 0.03F}, {0.23F, 0.13F}, 0.026F, green);
    scroll.stroke({0, 0.18F}, {0, 0.07F}, 0.007F, brown);
    const Canvas bunch = scroll.mirrored();
    for (const Flat& grape :
         {Flat(0, 0.06F), Flat(0.056F, 0.06F), Flat(0.028F, 0.012F), Flat(0.08F, 0.012F), Flat(0, -0.036F),
          Flat(0.054F, -0.036F), Flat(0.027F, -0.082F), Flat(0, -0.125F)}) {
      bunch.disc(grape, 0.026F, purple);
    }
  }
  vase(half);
}

}  // namespace lucerna::cloud::demo
