#pragma once

#include "plugins/api/input_shape.h"
#include "plugins/retrieval/codebook.h"

namespace lucerna::retrieval {

/// Reads a shape and normalises its pose. Throws Error if it has no surface.
[[nodiscard]] Surface surfaceOf(const plugins::InputShape& shape, Progress& progress);

/// What tells a shape from the others of its library, wherever that is named from.
[[nodiscard]] inline const std::string& keyOf(const plugins::InputShape& shape) {
  return shape.id.empty() ? shape.name : shape.id;
}

/// A library as it is now, described.
struct IndexedLibrary {
  struct Skipped {
    const plugins::InputShape* shape;
    std::string reason;
  };

  Codebook codebook;
  std::vector<const plugins::InputShape*> shapes;
  std::vector<Descriptor> descriptors;  ///< One for each of those.
  std::vector<Skipped> skipped;
  std::size_t described = 0;  ///< In this run. The others came from the index.
  std::string saveFailure;    ///< Why the index could not be kept, if so.
};

/// Brings the index in the library's cache up to date, on all cores. It reads only shapes that are new or
/// changed, unless those that came after the codebook have become the greater part: then it starts anew.
/// What was done before a cancellation is kept. Throws Error if no shape can be read.
[[nodiscard]] IndexedLibrary indexed(const plugins::ShapeLibrary& library, Progress& progress,
                                     std::uint64_t seed = 0);

}  // namespace lucerna::retrieval
