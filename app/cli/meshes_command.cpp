#include "app/analysis/project_runs.h"
#include "app/cli/commands.h"
#include "app/cli/numbers.h"
#include "app/cli/printable.h"

namespace lucerna::app::cli {
namespace {

class MeshesCommand final : public Command {
public:
  Declaration declare() override {
    return {"meshes",
            "List, add or remove a project's meshes",
            {{"PROJECT", "The project folder", &project_, true},
             {"--add", "An OBJ, STL, OFF, PLY or glTF file; give it once or more", &added_, false, {}, true},
             {"--at", "X,Y,Z for the middle of what is added; by default it keeps its coordinates", &at_},
             {"--scale", "Metres for each unit of what is added, such as 0.001 for millimetres", &scale_},
             {"--remove", "The name or id of a mesh", &removed_}}};
  }

  Report run(Progress& /*progress*/) const override {
    if (scale_ && !(*scale_ > 0 && *scale_ <= 1e6))
      throw UsageError("--scale must be above 0, and a million at most.");
    if ((at_ || scale_) && added_.empty()) throw UsageError("--at and --scale go with --add.");
    db::Project project = db::Project::open(project_);
    if (const annotations::Changes changes = changesTo(project); !changes.empty()) {
      project.apply(changes);
      project.flush();
    }
    Report report{{{"meshes", nlohmann::ordered_json::array()}}, {}};
    for (const ProjectMesh& mesh : project.meshes()) {
      const Vector& at = mesh.position;
      report.json["meshes"].push_back(
          {{"id", mesh.id.text()}, {"name", mesh.name}, {"position", {at.x(), at.y(), at.z()}}});
      report.text += fmt::format("{}{} at {:.10g},{:.10g},{:.10g}", report.text.empty() ? "" : "\n",
                                 printable(mesh.name), at.x(), at.y(), at.z());
    }
    if (report.text.empty()) report.text = "The project has no meshes.";
    return report;
  }

private:
  [[nodiscard]] annotations::Changes changesTo(db::Project& project) const {
    annotations::Changes changes;
    if (removed_) {
      const std::vector<ProjectMesh> all = project.meshes();
      const ProjectMesh* mesh = analysis::meshNamed(all, *removed_);
      if (mesh == nullptr)
        throw Error("The project has no mesh named '{}'. 'lucerna meshes' lists them.", *removed_);
      changes.meshes.push_back({*mesh, {}});
    }
    for (const std::string& file : added_) {
      ProjectMesh mesh = importMesh(file, Site::open(project).world, *project.blobs());
      if (at_) mesh.position = Vector(numbersOf(*at_, "--at", "X,Y,Z").data());
      mesh.metresPerUnit = scale_.value_or(mesh.metresPerUnit);
      changes.meshes.push_back({{}, std::move(mesh)});
    }
    return changes;
  }

  std::filesystem::path project_;
  std::vector<std::string> added_;
  std::optional<std::string> at_;
  std::optional<double> scale_;
  std::optional<std::string> removed_;
};

}  // namespace

std::unique_ptr<Command> meshesCommand() {
  return std::make_unique<MeshesCommand>();
}

}  // namespace lucerna::app::cli
