#include "app/cli/commands.h"
#include "app/cli/printable.h"
#include "db/project.h"

namespace lucerna::app::cli {
namespace {

class AnnotationsCommand final : public Command {
public:
  Declaration declare() override {
    return {"annotations",
            "List a project's annotations",
            {{"PROJECT", "The project folder", &folder_, true},
             {"--search", "Only those with words that start so, in title or text", &words_}}};
  }

  Report run(Progress& /*progress*/) const override {
    db::Project project = db::Project::open(folder_);
    Report report;
    auto& list = report.json["annotations"] = nlohmann::ordered_json::array();
    for (const annotations::Annotation& note :
         words_.empty() ? project.annotations() : project.search(words_)) {
      const Vector& at = note.position;
      list.push_back({{"id", note.id.text()},
                      {"title", note.title},
                      {"text", note.text},
                      {"position", {at.x(), at.y(), at.z()}},
                      {"visible", note.visible},
                      {"has_region", note.region.has_value()}});
      report.text += fmt::format("{}{}  {:.3f},{:.3f},{:.3f}  {}", report.text.empty() ? "" : "\n",
                                 note.id.text(), at.x(), at.y(), at.z(), printable(note.title));
    }
    return report;
  }

private:
  std::filesystem::path folder_;
  std::string words_;
};

}  // namespace

std::unique_ptr<Command> annotationsCommand() {
  return std::make_unique<AnnotationsCommand>();
}

}  // namespace lucerna::app::cli
