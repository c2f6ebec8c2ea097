#include "annotations/json.h"
#include "app/analysis/keeping.h"
#include "app/analysis/report.h"
#include "app/cli/commands.h"
#include "app/cli/output_option.h"
#include "app/cli/printable.h"
#include "app/cli/result_named.h"

namespace lucerna::app::cli {
namespace {

using analysis::KeptResult;

class ResultsCommand final : public Command {
public:
  Declaration declare() override {
    std::vector<Option> options{{"PROJECT", "The project folder", &project_, true},
                                {"RESULT", "The one to print, by its number in the list or its id", &chosen_},
                                {"--delete", "Remove it from the project", &deletes_}};
    output_.declare(options);
    return {"results", "List, print, export or delete the results that a project keeps", options};
  }

  Report run(Progress& progress) const override {
    if (!chosen_ && (deletes_ || output_.isGiven()))
      throw UsageError("Say which result, by its number in the list or its id.");
    if (deletes_ && output_.isGiven())
      throw UsageError("--delete and --output do not go together. Give one.");
    db::Project project = db::Project::open(project_);
    if (!chosen_) return listOf(project.results(), Site::open(project));

    const KeptResult kept = resultNamed(project, *chosen_);
    if (deletes_) {
      project.apply({.results = {{kept, {}}}});
      project.flush();
      return {{{"deleted", kept.id.text()}}, fmt::format("Deleted '{}'.", printable(kept.name))};
    }
    output_.check(kept.scans.size());
    const Site site = Site::open(project);
    const analysis::Findings findings = analysis::recall(kept, site, *project.blobs(), progress);
    Report report{reportJson(findings), reportText(findings)};
    report.json["result"] = kept.id.text();
    report.json["standing"] = standingText(kept, site);
    report.text +=
        fmt::format("\nFound at {}; {}.", annotations::timeText(kept.created.time), standingText(kept, site));
    output_.write(findings, report, progress);
    return report;
  }

private:
  static std::string standingText(const KeptResult& kept, const Site& site) {
    constexpr std::array words{"current", "scan moved", "scan replaced", "scan missing"};
    return words.at(static_cast<std::size_t>(analysis::standingOf(kept, site)));
  }

  static Report listOf(std::span<const KeptResult> all, const Site& site) {
    Report report{{{"results", nlohmann::ordered_json::array()}},
                  all.empty() ? "The project has no results." : ""};
    for (std::size_t number = 1; const KeptResult& kept : all) {
      const std::string time = annotations::timeText(kept.created.time);
      const std::string standing = standingText(kept, site);
      report.json["results"].push_back({{"id", kept.id.text()},
                                        {"name", kept.name},
                                        {"tool", kept.tool},
                                        {"created", {{"author", kept.created.author}, {"time", time}}},
                                        {"standing", standing}});
      report.text += fmt::format("{}{:>3}  {}  {:<13}  {}", number > 1 ? "\n" : "", number, time, standing,
                                 printable(kept.name));
      ++number;
    }
    return report;
  }

  std::filesystem::path project_;
  std::optional<std::string> chosen_;
  bool deletes_ = false;
  OutputOption output_;
};

}  // namespace

std::unique_ptr<Command> resultsCommand() {
  return std::make_unique<ResultsCommand>();
}

}  // namespace lucerna::app::cli
