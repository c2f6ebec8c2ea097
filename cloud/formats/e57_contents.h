#pragma once

#include "cloud/formats/e57_pages.h"
#include "cloud/point_layout.h"
#include "core/geometry.h"
#include "core/progress.h"

namespace lucerna::cloud::e57 {

/// One field of a scan's points. Its values are packed end to end in a stream of their own, of which each of
/// the scan's packets holds a stretch.
struct Field {
  struct Stretch {
    std::uint64_t offset;
    std::uint64_t streamEnd;  ///< Bytes of the stream up to its end.
  };

  std::string name;  ///< Without a namespace. Empty for text.
  std::optional<ValueType> floating;
  unsigned bits = 0;
  /// An integer means (bits + minimum) * scale + offset.
  std::int64_t minimum = 0;
  double scale = 1;
  double offset = 0;
  /// For a colour, the values of black and of full brightness. Equal if the file does not say.
  double darkest = 0;
  double brightest = 0;
  std::vector<Stretch> stretches;

  /// Decodes the values from point `first` into every `stride`th of `values`.
  void read(Pages& pages, std::uint64_t first, std::span<double> values, std::size_t stride) const;
};

struct PosedScan {
  std::uint64_t points = 0;
  Transform pose = Transform::Identity();
  std::vector<Field> fields;
};

struct Contents {
  std::vector<PosedScan> scans;  ///< Those that have points.
  std::string crs;
};

/// Reads the file's XML, and finds every field's stream.
[[nodiscard]] Contents readContents(const std::filesystem::path& path, Progress& progress);

}  // namespace lucerna::cloud::e57
