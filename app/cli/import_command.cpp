#include "app/cli/commands.h"
#include "cloud/import_scan.h"

namespace lucerna::app::cli {
namespace {

class ImportCommand final : public Command {
public:
  Declaration declare() override {
    return {"import",
            "Build one scan, as a Potree 2.0 folder, from point cloud files",
            {{"FILE", "LAS, LAZ, COPC, E57, PLY, PCD, PTS, PTX, XYZ, CSV or TXT", &files_, true},
             {"-o,--output", "The folder to make", &folder_, true},
             {"--y-up", "The files have y upwards: turn them upright", &yUp_},
             {"--overwrite", "Replace a scan in that folder", &overwrite_}}};
  }

  Report run(Progress& progress) const override {
    cloud::ImportOptions options{.yUp = yUp_};
    if (overwrite_) options.build.ifExists = PendingPath::IfExists::Replace;
    const auto [points, skipped] = cloud::importScan(files_, folder_, progress, options);
    return {{{"points", points}, {"skipped", skipped}},
            fmt::format("Imported {} points into '{}'.{}", points, folder_.string(),
                        skipped == 0 ? "" : fmt::format(" Skipped {} without valid coordinates.", skipped))};
  }

private:
  std::vector<std::filesystem::path> files_;
  std::filesystem::path folder_;
  bool yUp_ = false;
  bool overwrite_ = false;
};

}  // namespace

std::unique_ptr<Command> importCommand() {
  return std::make_unique<ImportCommand>();
}

}  // namespace lucerna::app::cli
