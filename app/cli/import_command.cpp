#include "app/cli/commands.h"
#include "app/cli/scan_report.h"
#include "cloud/import_scan.h"
#include "cloud/scan.h"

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
             {"--crs", "Their coordinate system, such as EPSG:2994, if they name none or a wrong one", &crs_},
             {"--overwrite", "Replace a scan in that folder", &overwrite_}}};
  }

  Report run(Progress& progress) const override {
    cloud::ImportOptions options{.yUp = yUp_, .crs = crs_};
    if (overwrite_) options.build.ifExists = PendingPath::IfExists::Replace;
    const cloud::PointCounts counts = cloud::importScan(files_, folder_, progress, options);
    Report report = reportOn({cloud::Scan(folder_).info(), counts.skipped});
    report.text = fmt::format("Made '{}'.\n{}", folder_.string(), report.text);
    return report;
  }

private:
  std::vector<std::filesystem::path> files_;
  std::filesystem::path folder_;
  std::string crs_;
  bool yUp_ = false;
  bool overwrite_ = false;
};

}  // namespace

std::unique_ptr<Command> importCommand() {
  return std::make_unique<ImportCommand>();
}

}  // namespace lucerna::app::cli
