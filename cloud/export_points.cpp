#include "cloud/export_points.h"

#include <fmt/format.h>

#include "cloud/formats/column_names.h"
#include "cloud/formats/prj_file.h"
#include "cloud/formats/writers.h"
#include "cloud/merged_points.h"
#include "cloud/open_points.h"
#include "cloud/parallel.h"
#include "cloud/scan_points.h"

namespace lucerna::cloud {
namespace {

namespace fs = std::filesystem;

struct Format {
  std::string_view extension;
  std::uint64_t (*write)(const PointSource&, const fs::path&, Progress&);
  bool holdsCrs = true;
};

constexpr std::array<Format, 6> formats{{{".las", writeLas},
                                         {".laz", writeLaz},
                                         {".ply", writePly},
                                         {".xyz", writeXyz, false},
                                         {".txt", writeXyz, false},
                                         {".csv", writeCsv, false}}};

const Format& formatOf(const fs::path& file) {
  const auto* format = std::ranges::find(formats, lowerCase(file.extension().string()), &Format::extension);
  if (format != formats.end()) return *format;
  throw Error("Cannot write '{}': its extension names no format for points. Use one of {}.", file.string(),
              fmt::join(writableExtensions(), " "));
}

/// A file to come, whose name and place have been checked.
class Export {
public:
  Export(const fs::path& file, PendingPath::IfExists ifExists)
      : file_(file), ifExists_(ifExists), format_(formatOf(file)), pending_(file, ifExists) {
    pending_.removeAbandoned();
  }

  [[nodiscard]] fs::path temporaryParent() const { return pending_.path().parent_path(); }

  std::uint64_t write(const PointSource& source, Progress& progress) {
    std::optional<PendingPrj> prj;
    if (!format_.holdsCrs) prj.emplace(file_, source.info().crs, ifExists_);
    progress.begin("Writing " + pending_.path().filename().string(), source.blockCount());
    const std::uint64_t points = format_.write(source, pending_.path(), progress);
    File(pending_.path(), File::Mode::Read).sync();
    if (prj) prj->commit();
    pending_.commit();
    return points;
  }

private:
  fs::path file_;
  PendingPath::IfExists ifExists_;
  Format format_;
  PendingPath pending_;
};

}  // namespace

std::vector<std::string> writableExtensions() {
  std::vector<std::string> extensions;
  extensions.reserve(formats.size());
  for (const Format& format : formats) extensions.emplace_back(format.extension);
  return extensions;
}

std::uint64_t exportScans(const std::vector<ExportedScan>& scans, const std::string& crs,
                          const fs::path& file, Progress& progress, PendingPath::IfExists ifExists) {
  if (scans.empty())
    throw Error("There is no scan to write to '{}'. Add one, or make one visible.", file.string());
  Export target(file, ifExists);
  std::vector<MergedPoints::Part> parts;
  parts.reserve(scans.size());
  for (const ExportedScan& one : scans) {
    parts.push_back(
        {std::make_shared<ScanPoints>(one.scan, one.filter, one.kept), one.scan->info(), one.scanToWorld});
  }
  // A scan that gives no point should not lend its attributes or its steps either.
  const auto unreached = [](const MergedPoints::Part& part) { return part.source->blockCount() == 0; };
  if (!std::ranges::all_of(parts, unreached)) std::erase_if(parts, unreached);
  return target.write(MergedPoints(std::move(parts), crs), progress);
}

std::uint64_t exportSource(const PointSource& source, const fs::path& file, Progress& progress,
                           PendingPath::IfExists ifExists) {
  return Export(file, ifExists).write(source, progress);
}

void checkExport(const fs::path& file, PendingPath::IfExists ifExists) {
  const Export checked(file, ifExists);
}

std::uint64_t exportPath(const fs::path& scan, const fs::path& file, Progress& progress,
                         PendingPath::IfExists ifExists, std::uint64_t* skipped) {
  Export target(file, ifExists);
  const Reading reading{scan, progress, availableThreads(), target.temporaryParent()};
  const std::shared_ptr<const PointSource> source = openPoints(reading);
  const Survey contents = trueContents(*source, reading);
  if (skipped != nullptr) *skipped = contents.skipped;
  return target.write(MergedPoints({{source, contents.info}}, source->info().crs), progress);
}

}  // namespace lucerna::cloud
