#pragma once

#include <filesystem>

#include "core/progress.h"
#include "core/world.h"
#include "cuda/device.h"

namespace lucerna::plugins {

inline constexpr std::size_t defaultMemoryBytes = std::size_t{2} << 30;

/// What the host lends a tool for one run.
struct Context {
  const cuda::Device& device;
  Progress& progress;
  /// An empty folder on a disk. It lasts until the host has saved or exported the result.
  std::filesystem::path scratch;
  /// For the points in hand, in the CPU's memory and in the device's. No answer may depend on it.
  std::size_t memoryBytes = defaultMemoryBytes;
  /// Tools work in the scene, in metres. This turns a position into what users read.
  World world;
};

}  // namespace lucerna::plugins
