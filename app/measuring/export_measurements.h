#pragma once

#include <nlohmann/json_fwd.hpp>

#include "app/measuring/figures.h"
#include "core/pending_path.h"

namespace lucerna::app {

struct ListedMeasurement {
  Measurement measurement;
  std::string annotationTitle;  ///< Empty if it is attached to none.
};

/// Its name, kind, annotation and figures, whose keys end in their unit, and its `points`.
[[nodiscard]] nlohmann::ordered_json describe(const ListedMeasurement& listed, const World& world);

/// As CSV, GeoJSON or DXF, by the file's extension. Returns what the user should know, or nothing.
std::string exportMeasurements(std::span<const ListedMeasurement> all, const World& world,
                               const std::filesystem::path& file, PendingPath::IfExists ifExists);

}  // namespace lucerna::app
