#include "app/cli/commands.h"
#include "app/demo_project.h"
#include "cloud/demo/catacomb.h"

namespace lucerna::app::cli {
namespace {

using cloud::demo::Catacomb;

class DemoCommand final : public Command {
public:
  Declaration declare() override {
    return {
        "demo",
        "Generate the demo project, a fictional catacomb",
        {{"DIR", "The project folder to make", &folder_, true},
         {"--points", fmt::format("How many points, from {} up (default {})", Catacomb::minPoints, points_),
          &points_},
         {"--seed", "Another number gives another catacomb", &seed_},
         {"--bare", "Leave out the annotations and the later scan", &isBare_}}};
  }

  Report run(Progress& progress) const override {
    makeDemoProject(folder_, points_, seed_, progress, isBare_ ? DemoNotes::Without : DemoNotes::With);
    return {{{"project", folder_.string()}, {"points", points_}},
            fmt::format("Made '{}' with {} points.", folder_.string(), points_)};
  }

private:
  std::filesystem::path folder_;
  std::uint64_t points_ = Catacomb::defaultPoints;
  std::uint64_t seed_ = Catacomb::defaultSeed;
  bool isBare_ = false;
};

}  // namespace

std::unique_ptr<Command> demoCommand() {
  return std::make_unique<DemoCommand>();
}

}  // namespace lucerna::app::cli
