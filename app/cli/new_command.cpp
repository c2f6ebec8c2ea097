#include "app/cli/commands.h"
#include "app/cli/printable.h"
#include "app/project_scans.h"

namespace lucerna::app::cli {
namespace {

class NewCommand final : public Command {
public:
  Declaration declare() override {
    return {"new",
            "Make a project",
            {{"DIR", "The project folder to make", &folder_, true},
             {"SCAN", "Files to import into it, and Potree folders to use where they are", &paths_}}};
  }

  Report run(Progress& progress) const override {
    Report report{{{"project", folder_.string()}}, fmt::format("Made '{}'.", folder_.string())};
    auto& list = report.json["scans"] = nlohmann::ordered_json::array();
    for (const auto& [scan, counts] : makeProject(folder_, paths_, progress)) {
      list.push_back({{"name", scan.name},
                      {"folder", scan.folder.string()},
                      {"points", counts.points},
                      {"skipped", counts.skipped}});
      report.text += fmt::format("\n  {}: {} points", printable(scan.name), counts.points);
      if (counts.skipped != 0) report.text += fmt::format(", and {} skipped as invalid", counts.skipped);
    }
    return report;
  }

private:
  std::filesystem::path folder_;
  std::vector<std::filesystem::path> paths_;
};

}  // namespace

std::unique_ptr<Command> newCommand() {
  return std::make_unique<NewCommand>();
}

}  // namespace lucerna::app::cli
