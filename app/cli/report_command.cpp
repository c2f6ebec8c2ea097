#include "app/cli/commands.h"
#include "app/cli/device_option.h"
#include "app/cli/result_named.h"
#include "app/drawing/paper.h"
#include "app/named_views.h"
#include "app/report/catalogue.h"
#include "app/report/result_report.h"

namespace lucerna::app::cli {
namespace {

class ReportCommand final : public Command {
public:
  Declaration declare() override {
    return {"report",
            "Write a PDF catalogue of a project's annotations, or the report of a result",
            {{"PROJECT", "The project folder", &project_, true},
             {"-o,--output", "The PDF to make", &file_, true},
             {"--group", "Only the annotations of this group", &group_},
             {"--named-view", "Clip the plans as this view does", &namedView_},
             {"--result", "This result instead, by its number in 'lucerna results' or its id", &result_},
             device_.declare()}};
  }

  Report run(Progress& progress) const override {
    if (result_ && group_) throw UsageError("--result and --group do not go together. Give one.");
    drawing::checkPdfPath(file_);
    db::Project project = db::Project::open(project_);
    const int pages = result_ ? saveResult(project, *result_, progress) : saveNotes(project, progress);
    return {{{"report", file_.string()}, {"pages", pages}},
            fmt::format("Wrote '{}', {} page{}.", file_.string(), pages, pages == 1 ? "" : "s")};
  }

private:
  int saveNotes(db::Project& project, Progress& progress) const {
    report::Catalogue catalogue = report::Catalogue::of(project);
    if (group_) catalogue.narrowTo(*group_);
    if (namedView_) {
      const NamedView view = viewNamed(project, *namedView_);
      showScansOf(view, catalogue.site);
      catalogue.clipping = clippingOf(view, catalogue.site.world);
    }
    return saveCatalogue(catalogue, *project.blobs(), device_.device(), file_, progress);
  }

  int saveResult(db::Project& project, const std::string& word, Progress& progress) const {
    const analysis::KeptResult kept = resultNamed(project, word);
    const Site site = Site::open(project);
    const Clipping clipping =
        namedView_ ? clippingOf(viewNamed(project, *namedView_), site.world) : Clipping();
    return report::saveResultReport(kept, analysis::recall(kept, site, *project.blobs(), progress), site,
                                    clipping, file_, progress);
  }

  std::filesystem::path project_;
  std::filesystem::path file_;
  std::optional<std::string> group_;
  std::optional<std::string> namedView_;
  std::optional<std::string> result_;
  DeviceOption device_;
};

}  // namespace

std::unique_ptr<Command> reportCommand() {
  return std::make_unique<ReportCommand>();
}

}  // namespace lucerna::app::cli
