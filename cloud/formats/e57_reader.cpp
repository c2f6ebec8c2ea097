#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <sstream>
#include <thread>

#include "cloud/formats/las_header.h"
#include "cloud/formats/table.h"
#include "core/temporary_folder.h"

namespace lucerna::cloud {
namespace {

namespace fs = std::filesystem;

/// The copy that the build fetched, or else one on PATH. Empty if there is neither.
fs::path findPdal() {
  const char* searchPath = std::getenv("PATH");
  std::istringstream folders(
      fmt::format("{}:{}", LUCERNA_FETCHED_PDAL, searchPath == nullptr ? "" : searchPath));
  for (std::string folder; std::getline(folders, folder, ':');) {
    fs::path program = fs::path(folder) / "pdal";
    if (program.is_absolute() && ::access(program.c_str(), X_OK) == 0) return program;
  }
  return {};
}

/// Runs a program in `folder` with its output in `log`, and returns whether it succeeded. It ends if we do.
bool run(const fs::path& program, std::vector<const char*> arguments, const fs::path& folder, const File& log,
         Progress& progress) {
  arguments.insert(arguments.begin(), program.c_str());
  arguments.push_back(nullptr);
  const pid_t child = ::fork();
  if (child == 0) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (const int output : {STDOUT_FILENO, STDERR_FILENO}) ::dup2(log.descriptor(), output);
    if (::chdir(folder.c_str()) == 0) ::execv(arguments[0], const_cast<char* const*>(arguments.data()));
    ::_exit(127);
  }
  int status = -1;
  try {
    while (child > 0 && ::waitpid(child, &status, WNOHANG) == 0) {
      progress.advance(0);
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  } catch (const Cancelled&) {
    ::kill(child, SIGKILL);
    ::waitpid(child, &status, 0);
    throw;
  }
  progress.advance(0);  // Ctrl+C reaches the child too.
  return status == 0;
}

/// PDAL poses the scans and converts spherical coordinates. LAS is the one binary format that it streams, so
/// the coordinates travel beside LAS's own, as doubles in extra bytes.
constexpr std::string_view pipeline = R"([
  {"type": "readers.e57", "filename": "scan.e57"},
  {"type": "filters.ferry", "dimensions": "X=>ExactX, Y=>ExactY, Z=>ExactZ"},
  {"type": "writers.las", "filename": "points.las", "minor_version": 4, "dataformat_id": 6, "extra_dims": "all",
   "scale_x": 1000, "scale_y": 1000, "scale_z": 1000}
])";

void convert(const Reading& reading, const fs::path& folder) {
  const fs::path pdal = findPdal();
  if (pdal.empty()) {
    throw badFile(reading.path,
                  "E57 needs the pdal program. Install pdal or micromamba, then start ./run again.");
  }
  // PDAL reads meaning into file names, so it sees only ours.
  std::error_code noLinks;
  fs::create_symlink(fs::absolute(reading.path), folder / "scan.e57", noLinks);
  if (noLinks) fs::copy_file(reading.path, folder / "scan.e57");
  File(folder / "pipeline.json", File::Mode::Create).write(0, std::as_bytes(std::span(pipeline)));
  const File log(folder / "log", File::Mode::Create);
  reading.progress.begin("Unpacking " + reading.path.filename().string(), 0);
  if (run(pdal, {"pipeline", "--stream", "pipeline.json"}, folder, log, reading.progress)) return;
  const std::string said = log.text();
  throw badFile(reading.path,
                "pdal could not unpack it ({:.150}). Check that there is free space, or copy the file again.",
                said.substr(0, said.find('\n')));
}

}  // namespace

bool hasPdal() {
  return !findPdal().empty();
}

std::unique_ptr<PointSource> readE57(const Reading& reading) {
  const auto folder = std::make_shared<TemporaryFolder>(reading.temporaryParent);
  convert(reading, folder->path());
  const fs::path points = folder->path() / "points.las";
  const las::Header header = las::readHeader(points);

  std::vector<BinaryColumn> columns;
  const auto add = [&](const std::string& name, ValueType type, std::size_t byteOffset) {
    columns.push_back({name, type, header.pointsOffset + byteOffset, header.recordSize()});
  };
  add("intensity", ValueType::UInt16, sizeof(StoredPosition));
  std::optional<std::size_t> invalid;
  std::size_t x = 0;
  for (const Attribute& extra :
       header.info.layout.attributes().subspan(header.format.layout().attributes().size())) {
    if (extra.name.starts_with("Spherical")) continue;
    if (extra.name == "Omit") invalid = columns.size();
    if (extra.name == "ExactX") x = columns.size();
    add(extra.name.starts_with("Exact") ? extra.name.substr(5) : extra.name, extra.type,
        extra.byteOffset - header.format.growth());
  }
  if (!invalid)
    return pointsOf(binaryTable(points, columns, header.info.points, std::endian::little, folder), reading);
  columns[*invalid].name.clear();
  const auto drop = [flag = *invalid, x](std::size_t, double* row) {
    row[x] = row[flag] == 0 ? row[x] : NAN;
  };
  return pointsOf(edited(binaryTable(points, columns, header.info.points, std::endian::little, folder), drop),
                  reading);
}

}  // namespace lucerna::cloud
