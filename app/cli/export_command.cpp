#include "app/cli/commands.h"
#include "app/export_project.h"
#include "cloud/export_points.h"
#include "db/project.h"

namespace lucerna::app::cli {
namespace {

class ExportCommand final : public Command {
public:
  Declaration declare() override {
    return {
        "export",
        "Write points at full resolution to a file",
        {{"PATH", "A project, a point cloud file or a Potree folder", &path_, true},
         {"-o,--output", "The file to make: .las, .laz, .ply, .xyz, .txt or .csv", &file_, true},
         {"--annotation", "Only the region of the project's annotation with this title", &title_},
         {"--named-view", "Only what the project's view of this name shows and does not clip away", &view_},
         {"--overwrite", "Replace that file", &overwrite_}}};
  }

  Report run(Progress& progress) const override {
    const auto ifExists = overwrite_ ? PendingPath::IfExists::Replace : PendingPath::IfExists::Refuse;
    std::uint64_t skipped = 0;
    const std::uint64_t points = title_ || view_ || db::Project::isFolder(path_)
                                     ? exportProject(path_, title_, view_, file_, progress, ifExists)
                                     : cloud::exportPath(path_, file_, progress, ifExists, &skipped);
    return {{{"points", points}, {"skipped", skipped}},
            fmt::format("Wrote {} points to '{}'.{}", points, file_.string(),
                        skipped == 0 ? "" : fmt::format(" Skipped {} without valid coordinates.", skipped))};
  }

private:
  std::filesystem::path path_;
  std::filesystem::path file_;
  std::optional<std::string> title_;
  std::optional<std::string> view_;
  bool overwrite_ = false;
};

}  // namespace

std::unique_ptr<Command> exportCommand() {
  return std::make_unique<ExportCommand>();
}

}  // namespace lucerna::app::cli
