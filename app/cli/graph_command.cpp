#include "annotations/guidance/graph_edits.h"
#include "app/cli/commands.h"
#include "app/cli/printable.h"
#include "app/graph_file.h"
#include "app/project_graph.h"

namespace lucerna::app::cli {
namespace {

class GraphCommand final : public Command {
public:
  Declaration declare() override {
    return {"graph",
            "Set, export or check a project's guidance graph",
            {{"PROJECT", "The project's folder", &project_, true},
             {"--detect", "Replace the graph with the centre lines of the walkable space", &detect_},
             {"--import", "Replace the graph with the polylines of this OBJ file", &import_},
             {"--export", "Write the graph as this OBJ file", &export_},
             {"--overwrite", "Replace that file if it exists", &overwrite_}}};
  }

  Report run(Progress& progress) const override {
    if (detect_ && !import_.empty()) throw UsageError("Give --detect or --import, and not both.");
    db::Project project = db::Project::open(project_);
    const Site site = Site::open(project);
    site.requireOpen();
    const auto ifExists = overwrite_ ? PendingPath::IfExists::Replace : PendingPath::IfExists::Refuse;
    if (!export_.empty())
      std::ignore = PendingPath(export_, ifExists);  // It refuses before anything has changed.
    const Detection given = detect_ ? detectGraph(site, progress)
                                    : Detection{import_.empty() ? LineGraph() : readGraphFile(import_)};
    if (!given.lines.points.empty()) {
      const annotations::Changes changes = graphReplaced(project.waypoints(), given.lines);
      project.fixWorld(site.world);
      project.apply(changes);
    }
    const std::vector<annotations::Waypoint> waypoints = project.waypoints();
    if (!export_.empty()) writeGraphFile(linesOf(waypoints), export_, ifExists);
    const std::vector<annotations::Annotation> notes = project.annotations();
    Report report =
        reportOn(guidanceFor(notes.empty() ? Site{site.world, {}} : site, waypoints, notes, progress), notes);
    report.json["y_up"] = given.liesOnItsSide;
    if (given.liesOnItsSide)
      report.text +=
          "\nThe scan has y up. Turn it upright in the window, or import it with --y-up, before guiding "
          "anybody.";
    return report;
  }

private:
  static Report reportOn(const Guidance& guidance, std::span<const annotations::Annotation> notes) {
    const Network& network = guidance.network();
    const auto isLost = [&](const annotations::Annotation& note) {
      return !guidance.isReachable(guidance.anchorOf(note.id));
    };
    Report report{
        {{"nodes", network.size()},
         {"edges", network.lines().edges.size()},
         {"parts", network.partCount()},
         {"unreachable", nlohmann::ordered_json::array()}},
        fmt::format("The graph has {} waypoints and {} links, in {} part{}.", network.size(),
                    network.lines().edges.size(), network.partCount(), network.partCount() == 1 ? "" : "s")};
    for (const annotations::Annotation& note : notes) {
      if (network.size() == 0 || !isLost(note)) continue;
      report.json["unreachable"].push_back(note.title);
      report.text += "\nIt does not reach: " + printable(note.title);
    }
    return report;
  }

  std::filesystem::path project_;
  bool detect_ = false;
  std::filesystem::path import_;
  std::filesystem::path export_;
  bool overwrite_ = false;
};

}  // namespace

std::unique_ptr<Command> graphCommand() {
  return std::make_unique<GraphCommand>();
}

}  // namespace lucerna::app::cli
