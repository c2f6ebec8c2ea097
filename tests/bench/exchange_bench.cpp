// Times export and import of annotations that each have a region. Usage: exchange_bench COUNT [EXTENSION...]

#include "app/demo_project.h"
#include "app/exchange/exchange.h"
#include "core/error.h"
#include "tests/bench/seconds_of.h"
#include "tests/support/made_project.h"
#include "tests/support/private_database.h"

namespace lucerna::app {
namespace {

void timeExchange(std::size_t count, const std::vector<std::string>& extensions) {
  const tests::PrivateDatabase database;
  const tests::ScratchFolder scratch;
  Progress progress;
  makeDemoProject(scratch / "from", 200'000, 1, progress);
  tests::addAnnotations(scratch / "from", count);
  db::Project from = db::Project::open(scratch / "from");
  for (const std::string& extension : extensions) {
    makeDemoProject(scratch / extension, 200'000, 1, progress);
    db::Project to = db::Project::open(scratch / extension);
    const std::filesystem::path file = scratch / ("notes." + extension);
    const double exporting = secondsOf(
        [&] { exportAnnotations({from, Site::open(from)}, file, PendingPath::IfExists::Refuse, progress); });
    const auto importing = [&](std::size_t Import::* counted) {
      return secondsOf([&] {
        if (importAnnotations(to, file, progress).*counted != count) throw Error("The import is wrong.");
        to.flush();
      });
    };
    const double first = importing(&Import::added);
    fmt::print("{:>7} {:<8} export {:.3f} s, import {:.3f} s, again {:.3f} s, {:.1f} MB\n", count, extension,
               exporting, first, importing(&Import::unchanged),
               static_cast<double>(std::filesystem::file_size(file)) / 1e6);
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace lucerna::app

int main(int count, char** arguments) try {
  std::vector<std::string> extensions{"jsonld", "csv", "geojson"};
  if (count > 2) extensions.assign(arguments + 2, arguments + count);
  lucerna::app::timeExchange(count > 1 ? std::stoul(arguments[1]) : 10'000, extensions);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
