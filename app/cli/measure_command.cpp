#include <map>

#include "app/author.h"
#include "app/cli/commands.h"
#include "app/cli/numbers.h"
#include "app/cli/printable.h"
#include "app/measuring/export_measurements.h"
#include "app/site.h"

namespace lucerna::app::cli {
namespace {

class MeasureCommand final : public Command {
public:
  Declaration declare() override {
    return {
        "measure",
        "Add, list and export a project's measurements",
        {{"PROJECT", "The project's folder", &project_, true},
         {"--add",
          "What to measure between the points that follow",
          &kind_,
          false,
          {"point", "distance", "height", "angle", "area"}},
         {"--at", "X,Y,Z: a point. Once for each.", &points_, false, {}, true},
         {"--name", "The new measurement's name", &name_},
         {"--annotation", "The title or id of the annotation to attach it to, or whose measurements to list",
          &annotation_},
         {"--export", "The file to write them to: .csv, .geojson or .dxf", &file_},
         {"--overwrite", "Replace that file", &overwrite_}}};
  }

  Report run(Progress& /*progress*/) const override {
    if (!kind_ && (!points_.empty() || name_))
      throw UsageError("--at and --name need --add, which says what to measure.");
    db::Project project = db::Project::open(project_);
    const World world = Site::open(project).world;
    std::optional<AnnotationId> annotation;
    if (annotation_) annotation = project.annotationTitled(*annotation_).id;
    const std::vector<Measurement> chosen =
        kind_ ? std::vector{added(project, world, annotation)} : project.measurements();

    std::map<std::optional<AnnotationId>, std::string> titles;
    for (const annotations::Annotation& note : project.annotations()) titles[note.id] = note.title;
    std::vector<ListedMeasurement> listed;
    Report report{{{"measurements", nlohmann::ordered_json::array()}},
                  chosen.empty() ? "There are no measurements." : ""};
    for (const Measurement& measurement : chosen) {
      if (annotation && measurement.annotation != annotation) continue;
      listed.push_back({measurement, titles[measurement.annotation]});
      report.json["measurements"].push_back(describe(listed.back(), world));
      report.text += (listed.size() > 1 ? "\n" : "") + printable(measurement.name) + ": " +
                     summaryOf(measurement, world);
    }
    if (file_.empty()) return report;
    const std::string notice = exportMeasurements(
        listed, world, file_, overwrite_ ? PendingPath::IfExists::Replace : PendingPath::IfExists::Refuse);
    report.json["notice"] = notice;
    report.text = fmt::format("Wrote {} measurements to '{}'. {}", listed.size(), file_.string(), notice);
    return report;
  }

private:
  Measurement added(db::Project& project, const World& world, std::optional<AnnotationId> annotation) const {
    Measurement measurement{
        .name = name_.value_or(fmt::format("Measurement {}", project.measurements().size() + 1)),
        .annotation = annotation,
        .created = stampNow()};
    while (nameOf(measurement.measure) != *kind_)
      measurement.measure = static_cast<Measure>(static_cast<int>(measurement.measure) + 1);
    measurement.points.reserve(points_.size());
    for (const std::string& point : points_)
      measurement.points.emplace_back(numbersOf(point, "--at", "X,Y,Z").data());
    check(measurement);
    if (!project.scans().empty()) project.fixWorld(world);
    project.apply({.measurements = {{{}, measurement}}});
    return measurement;
  }

  std::filesystem::path project_;
  std::optional<std::string> kind_;
  std::vector<std::string> points_;
  std::optional<std::string> name_;
  std::optional<std::string> annotation_;
  std::filesystem::path file_;
  bool overwrite_ = false;
};

}  // namespace

std::unique_ptr<Command> measureCommand() {
  return std::make_unique<MeasureCommand>();
}

}  // namespace lucerna::app::cli
