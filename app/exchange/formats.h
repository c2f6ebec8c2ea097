#pragma once

#include <ostream>

#include "app/exchange/merger.h"

// Each format's two directions. Their errors do not name the file: the caller does.
namespace lucerna::app {

Notices writeWebAnnotations(const Holdings& here, std::ostream& out, Progress& progress);
void readWebAnnotations(const std::filesystem::path& file, Merger& merger, Progress& progress);

Notices writeCsv(const Holdings& here, std::ostream& out, Progress& progress);
void readCsv(const std::filesystem::path& file, Merger& merger, Progress& progress);

Notices writeGeoJson(const Holdings& here, std::ostream& out, Progress& progress);
void readGeoJson(const std::filesystem::path& file, Merger& merger, Progress& progress);

}  // namespace lucerna::app
