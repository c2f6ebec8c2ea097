#include "app/exchange/exchange.h"

#include <QFileInfo>

#include "app/exchange/formats.h"
#include "app/text_file.h"

namespace lucerna::app {
namespace {

struct ExchangeFormat {
  const char* extension;
  decltype(&writeCsv) write;
  decltype(&readCsv) read;
};

constexpr std::array<ExchangeFormat, 4> exchangeFormats{{{"jsonld", writeWebAnnotations, readWebAnnotations},
                                                         {"json", writeWebAnnotations, readWebAnnotations},
                                                         {"csv", writeCsv, readCsv},
                                                         {"geojson", writeGeoJson, readGeoJson}}};

const ExchangeFormat& exchangeFormatOf(const std::filesystem::path& file) {
  const QString extension = QFileInfo(file).suffix().toLower();
  for (const ExchangeFormat& format : exchangeFormats) {
    if (extension == format.extension) return format;
  }
  throw Error("'{}' is in no format for annotations. Give a name that ends in .jsonld, .csv or .geojson.",
              file.string());
}

}  // namespace

Notices Import::summary() const {
  Notices lines{fmt::format("Annotations: {} added, {} updated, {} unchanged.", added, updated, unchanged)};
  lines.insert(lines.end(), notices.begin(), notices.end());
  return lines;
}

Import readAnnotations(const Holdings& here, const std::filesystem::path& file, Progress& progress) {
  const ExchangeFormat& format = exchangeFormatOf(file);
  if (const QFileInfo info(file); !info.isFile() || !info.isReadable())
    throw Error("Cannot import '{}': there is no such file, or it may not be read. Check it.", file.string());
  Merger merger(here);
  inContext([&] { return fmt::format("Cannot import '{}'", file.string()); },
            [&] { format.read(file, merger, progress); });
  return std::move(merger).finish();
}

Import importAnnotations(db::Project& project, const std::filesystem::path& file, Progress& progress) {
  const Site site = Site::open(project);
  Import import = readAnnotations(Holdings(project, site), file, progress);
  if (import.changes.empty()) return import;
  progress.begin("Saving", 1);
  if (!site.placed().empty()) project.fixWorld(site.world);
  project.apply(import.changes);
  return import;
}

Notices exportAnnotations(const Holdings& here, const std::filesystem::path& file,
                          PendingPath::IfExists ifExists, Progress& progress) {
  const ExchangeFormat& format = exchangeFormatOf(file);
  Notices notices;
  progress.begin("Writing annotations", here.notes.annotations.size());
  writeTextFile(file, ifExists, [&](std::ostream& out) { notices = format.write(here, out, progress); });
  return notices;
}

}  // namespace lucerna::app
