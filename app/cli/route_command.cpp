#include "app/cli/commands.h"
#include "app/cli/numbers.h"
#include "app/project_graph.h"

namespace lucerna::app::cli {
namespace {

class RouteCommand final : public Command {
public:
  Declaration declare() override {
    return {"route",
            "Find the shortest way along the guidance graph to an annotation",
            {{"PROJECT", "The project's folder", &project_, true},
             {"--from", "X,Y,Z: where to start", &from_, true},
             {"--to", "The annotation's title or id", &to_, true}}};
  }

  Report run(Progress& progress) const override {
    const Vector from(numbersOf(from_, "--from", "X,Y,Z").data());
    db::Project project = db::Project::open(project_);
    const Route route = routeTo(project, from, to_, progress);
    const World world = project.world().value_or(World());
    Report report{{{"length", route.length}, {"waypoints", nlohmann::ordered_json::array()}},
                  fmt::format("{:.2f} m by these waypoints, of which the first is {:.2f} m away:",
                              route.length * world.metresPerLength, route.metresToStart)};
    for (const Vector& waypoint : route.waypoints) {
      report.json["waypoints"].push_back({waypoint.x(), waypoint.y(), waypoint.z()});
      report.text += "\n" + world.text(waypoint);
    }
    return report;
  }

private:
  std::filesystem::path project_;
  std::string from_;
  std::string to_;
};

}  // namespace

std::unique_ptr<Command> routeCommand() {
  return std::make_unique<RouteCommand>();
}

}  // namespace lucerna::app::cli
