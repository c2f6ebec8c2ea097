#pragma once

#include "render/points/point_scene.h"

namespace lucerna::render {

/// Draws a scene's frames with the splat kernels, on its device, and repeats only the steps whose inputs
/// changed: a still camera draws each point once, and painting only shades again.
class Splatter {
public:
  Splatter(PointScene& scene, StorageFactory makeStorage);

  /// Makes the picture that of the scene's last frame.
  void draw(const Appearance& appearance);

  [[nodiscard]] cloud::PixelSize size() const { return size_; }
  /// A Colour for each pixel, row by row from the foot. Valid after `draw`, like the rest.
  [[nodiscard]] Storage& colours() const { return *colours_; }
  /// Floats, laid out as in `canvas`.
  [[nodiscard]] Storage& depths() const { return *depths_; }
  [[nodiscard]] cuda::Canvas canvas() const;
  [[nodiscard]] std::vector<float> depthsAt(std::span<const cloud::Pixel> pixels) const;

private:
  void resize(cloud::PixelSize size);
  void addCentres(const Frame& frame);
  void shade(const cuda::PointStyle& style);

  PointScene& scene_;
  const cuda::Device& device_;
  StorageFactory makeStorage_;

  cloud::PixelSize size_{0, 0};
  cuda::Buffer<cuda::DepthKey> centres_;
  cuda::Buffer<cuda::DepthKey> discs_;
  cuda::Buffer<std::uint32_t> unlit_;
  cuda::Buffer<std::uint32_t> tints_;
  cuda::Buffer<std::uint8_t> radii_;
  std::unique_ptr<Storage> colours_;
  std::unique_ptr<Storage> depths_;

  // What the picture shows now.
  std::vector<bool> nodeIsDrawn_;  ///< By the index of its first page.
  std::uint64_t epoch_ = 0;
  std::uint64_t revision_ = 0;
  std::uint64_t highlightsRevision_ = 0;
  Appearance appearance_;
};

}  // namespace lucerna::render
