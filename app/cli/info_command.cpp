#include "app/cli/commands.h"
#include "app/cli/scan_report.h"
#include "cloud/open_points.h"

namespace lucerna::app::cli {
namespace {

class InfoCommand final : public Command {
public:
  Declaration declare() override {
    return {"info",
            "Show a scan's count, box, attributes, coordinate system and unit",
            {{"SCAN", "A point cloud file or a Potree folder", &path_, true}}};
  }

  Report run(Progress& progress) const override { return reportOn(cloud::inspect(path_, progress)); }

private:
  std::filesystem::path path_;
};

}  // namespace

std::unique_ptr<Command> infoCommand() {
  return std::make_unique<InfoCommand>();
}

}  // namespace lucerna::app::cli
