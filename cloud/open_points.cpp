#include "cloud/open_points.h"

#include <fmt/format.h>

#include "cloud/bad_file.h"
#include "cloud/formats/column_names.h"
#include "cloud/parallel.h"
#include "cloud/potree/metadata.h"
#include "cloud/scan_points.h"

namespace lucerna::cloud {
namespace {

namespace fs = std::filesystem;

struct Format {
  std::string_view extension;
  std::unique_ptr<PointSource> (*read)(const Reading&);
};

constexpr std::array<Format, 14> formats{{{".las", readLas},
                                          {".laz", readLas},
                                          {".copc", readLas},
                                          {".e57", readE57},
                                          {".ply", readPly},
                                          {".pcd", readPcd},
                                          {".ptx", readPtx},
                                          {".pts", readText},
                                          {".xyz", readText},
                                          {".xyzrgb", readText},
                                          {".csv", readText},
                                          {".tsv", readText},
                                          {".txt", readText},
                                          {".asc", readText}}};

const Format* formatOf(const fs::path& file) {
  const auto* format = std::ranges::find(formats, lowerCase(file.extension().string()), &Format::extension);
  return format == formats.end() ? nullptr : format;
}

void refuseFolderOfFiles(const fs::path& folder) {
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    const fs::path& file = entry.path();
    if (formatOf(file) == nullptr || file.filename() == "log.txt") continue;
    throw badFile(folder, "it is a folder of files, not a scan. Name the files, as in {}.",
                  (folder / "*").string() + file.extension().string());
  }
}

}  // namespace

std::vector<std::string> readableExtensions() {
  std::vector<std::string> extensions;
  extensions.reserve(formats.size());
  for (const Format& format : formats) extensions.emplace_back(format.extension);
  return extensions;
}

std::optional<fs::path> scanFolderOf(const fs::path& path) {
  const fs::path folder = path.filename() == potree::metadataName ? fs::absolute(path).parent_path() : path;
  return Scan::isFolder(folder) ? std::optional(folder) : std::nullopt;
}

std::shared_ptr<const PointSource> openPoints(const Reading& reading) {
  const fs::path& path = reading.path;
  std::error_code failure;
  const fs::file_status status = fs::status(path, failure);
  if (failure) throw badFile(path, "{}. Check the path and its permissions.", failure.message());
  if (const std::optional<fs::path> folder = scanFolderOf(path); folder || fs::is_directory(status)) {
    if (!folder) refuseFolderOfFiles(path);
    return std::make_shared<ScanPoints>(std::make_shared<Scan>(folder.value_or(path)));
  }
  if (!fs::is_regular_file(status))
    throw badFile(path, "it is a pipe or a device. Save the points to a file first.");

  const Format* format = formatOf(path);
  if (format == nullptr) {
    throw badFile(path, "its extension is not that of a scan. Use one of {}.",
                  fmt::join(readableExtensions(), " "));
  }
  if (fs::file_size(path) == 0) throw damagedFile(path, "it is empty");
  return format->read(reading);
}

Survey trueContents(const PointSource& source, const Reading& reading) {
  if (scanFolderOf(reading.path)) return {source.info()};
  reading.progress.begin("Reading " + reading.path.filename().string(), source.blockCount());
  return survey(source, reading.progress, reading.threads);
}

Survey inspect(const fs::path& path, Progress& progress) {
  const Reading reading{path, progress, availableThreads(), fs::temp_directory_path()};
  return trueContents(*openPoints(reading), reading);
}

}  // namespace lucerna::cloud
