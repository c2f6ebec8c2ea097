// Times imports, and the peers that are named, on the same files in the same run. See docs/import-speed.md.
#include <CLI/CLI.hpp>
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>

#include "cloud/demo/catacomb.h"
#include "cloud/formats/writers.h"
#include "cloud/import_scan.h"
#include "cloud/scan.h"
#include "core/error.h"
#include "tests/bench/held_points.h"

namespace {

using namespace lucerna;
using namespace lucerna::cloud;
namespace fs = std::filesystem;

struct Settings {
  std::uint64_t points = 20'000'000;
  std::vector<std::string> formats{"las"};
  std::vector<std::string> orders{"scanner"};
  std::vector<std::string> files;
  std::string repeated;
  std::string saveIn;
  std::vector<unsigned> threads{availableThreads()};
  int runs = 3;
  std::string potreeConverter;
  std::string cloudCompare;
  std::string folder = fs::temp_directory_path();
};

struct Cost {
  double seconds = INFINITY;
  double cpuSeconds = 0;
  double megabytes = 0;  ///< Peak resident size, mapped pages included.
};

void keepCores(unsigned count) {
  cpu_set_t cores;
  sched_getaffinity(0, sizeof cores, &cores);
  for (int core = CPU_SETSIZE - 1; CPU_COUNT(&cores) > static_cast<int>(count); --core) CPU_CLR(core, &cores);
  sched_setaffinity(0, sizeof cores, &cores);
}

/// Runs the job in a process of its own, on that many cores, once earlier writes have reached the disk.
Cost measure(unsigned cores, const std::function<void()>& job) {
  ::sync();
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = ::fork();
  if (child == 0) {
    keepCores(cores);
    try {
      job();
    } catch (const std::exception& failure) {
      fmt::print(stderr, "{}\n", failure.what());
      ::_exit(1);
    }
    ::_exit(0);
  }
  int status = -1;
  rusage usage{};
  ::wait4(child, &status, 0, &usage);
  if (status != 0) throw Error("A timed job failed with status {}.", status);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
  };
  return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
          seconds(usage.ru_utime) + seconds(usage.ru_stime), static_cast<double>(usage.ru_maxrss) * 1024e-6};
}

void become(std::vector<const char*> command, const fs::path& log) {
  const File output(log, File::Mode::Create);
  ::dup2(output.descriptor(), STDOUT_FILENO);
  ::setenv("QT_QPA_PLATFORM", "offscreen", 1);
  ::setenv("QT_LOGGING_RULES", "*=false", 1);
  command.push_back(nullptr);
  ::execvp(command[0], const_cast<char* const*>(command.data()));
  throw Error("Cannot start {}.", command[0]);
}

class Bench {
public:
  explicit Bench(const Settings& settings) : settings_(settings), scratch_(settings.folder) {
    fmt::print("{:<26}{:>6}{:>12}  {:<16}{:>9}{:>9}{:>8}{:>9}\n", "input", "cores", "points", "program",
               "seconds", "CPU s", "MB", "ratio");
  }

  void generated(const std::string& format, const std::string& order) {
    if (format == "none") {
      compare("generator",
              [&](Progress& progress) { buildScan(demo::Catacomb(settings_.points), output_, progress); });
      return;
    }
    const bool saving = !settings_.saveIn.empty();
    const fs::path file = (saving ? fs::path(settings_.saveIn) : scratch_.path()) / (order + '.' + format);
    const std::map<std::string, decltype(&writeLas)> writers{
        {"las", writeLas}, {"laz", writeLaz}, {"ply", writePly}, {"xyz", writeXyz}};
    measure(availableThreads(), [&] {
      Progress progress;
      writers.at(format)(held(order, progress), file, progress);
    });
    if (saving) return;
    given(file);
    fs::remove(file);
  }

  void given(const fs::path& file) {
    compare(file, [&](Progress& progress) { importScan({file}, output_, progress); });
  }

private:
  [[nodiscard]] bench::HeldPoints held(const std::string& order, Progress& progress) const {
    if (settings_.points > UINT32_MAX) throw Error("That is too many points for a file. Use --formats none.");
    const bool demo = settings_.repeated.empty();
    const std::shared_ptr<const PointSource> source =
        demo ? std::make_shared<demo::Catacomb>(settings_.points)
             : openPoints({settings_.repeated, progress, 1, scratch_.path()});
    bench::HeldPoints points(*source, static_cast<std::uint32_t>(settings_.points));
    if (order == "shuffled") points.shuffle();
    if (order == "scanner" && demo) points.sweep();
    return points;
  }

  /// The peer's name and its time for the file, if one is named. CloudCompare's leaves out its start.
  [[nodiscard]] std::pair<std::string, Cost> peer(const fs::path& file, std::uint64_t points,
                                                  unsigned cores) const {
    const bool las = file.extension() == ".las" || file.extension() == ".laz";
    if (las && !settings_.potreeConverter.empty()) {
      return {"PotreeConverter", measure(cores, [&] {
                become(
                    {settings_.potreeConverter.c_str(), file.c_str(), "-o", output_.c_str(), "-m", "random"},
                    log_);
              })};
    }
    if (las || !file.has_extension() || settings_.cloudCompare.empty()) return {};
    const char* program = settings_.cloudCompare.c_str();
    const Cost start = measure(cores, [&] { become({program, "-SILENT", "-AUTO_SAVE", "OFF"}, log_); });
    const Cost all = measure(cores, [&] {
      become({program, "-SILENT", "-AUTO_SAVE", "OFF", "-O", "-GLOBAL_SHIFT", "AUTO", file.c_str()}, log_);
    });
    if (File(log_, File::Mode::Read).text().find(fmt::format("with {} points", points)) ==
        std::string::npos) {
      throw Error("CloudCompare did not load the {} points of '{}'.", points, file.string());
    }
    return {"CloudCompare", {all.seconds - start.seconds, all.cpuSeconds - start.cpuSeconds, all.megabytes}};
  }

  /// The two take turns, and each one's quickest run counts.
  void compare(const fs::path& input, const std::function<void(Progress&)>& import) const {
    for (const unsigned cores : settings_.threads) {
      Cost ours;
      std::pair<std::string, Cost> theirs;
      std::uint64_t points = 0;
      for (int run = 0; run < settings_.runs; ++run) {
        Progress progress;
        ours = std::ranges::min(ours, measure(cores, [&] { import(progress); }), {}, &Cost::seconds);
        points = Scan(output_).info().points;
        fs::remove_all(output_);
        theirs = std::ranges::min(theirs, peer(input, points, cores), {},
                                  [](const auto& entry) { return entry.second.seconds; });
        fs::remove_all(output_);
      }
      for (const auto& [program, cost] : {{"Lucerna", ours}, theirs}) {
        if (program.empty()) continue;
        fmt::print("{:<26}{:>6}{:>12}  {:<16}{:>9.2f}{:>9.2f}{:>8.0f}{:>9.2f}\n", input.filename().string(),
                   std::min(cores, availableThreads()), points, program, cost.seconds, cost.cpuSeconds,
                   cost.megabytes, cost.seconds / ours.seconds);
      }
      std::fflush(stdout);
    }
  }

  Settings settings_;
  TemporaryFolder scratch_;
  fs::path output_ = scratch_.path() / "scan";
  fs::path log_ = scratch_.path() / "log.txt";
};

}  // namespace

int main(int argc, char** argv) try {
  Settings settings;
  CLI::App parser("Times imports beside PotreeConverter 2 and CloudCompare");
  parser.add_option("--points", settings.points, "How many points to generate");
  parser.add_option("--formats", settings.formats, "With none, the generator feeds the builder")
      ->check(CLI::IsMember({"las", "laz", "ply", "xyz", "none"}));
  parser.add_option("--orders", settings.orders)->check(CLI::IsMember({"scanner", "shuffled"}));
  parser.add_option("--repeat", settings.repeated,
                    "Generate by repeating this scan side by side, not from the demo");
  parser.add_option("--save", settings.saveIn, "Write the generated files in this folder, and time nothing")
      ->check(CLI::ExistingDirectory);
  parser.add_option("--files", settings.files, "Time these instead of generated ones");
  parser.add_option("--cores", settings.threads, "Each number of cores to try")->check(CLI::PositiveNumber);
  parser.add_option("--runs", settings.runs)->check(CLI::PositiveNumber);
  parser.add_option("--potree-converter", settings.potreeConverter, "The peer for LAS and LAZ");
  parser.add_option("--cloudcompare", settings.cloudCompare, "The peer for other formats");
  parser.add_option("--folder", settings.folder, "Where to put the files, which are removed afterwards");
  CLI11_PARSE(parser, argc, argv);

  Bench bench(settings);
  for (const std::string& file : settings.files) bench.given(file);
  if (!settings.files.empty()) return 0;
  for (const std::string& format : settings.formats) {
    for (const std::string& order : settings.orders) bench.generated(format, order);
  }
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
