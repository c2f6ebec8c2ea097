#include "app/annotate.h"
#include "app/cli/commands.h"
#include "app/cli/device_option.h"
#include "app/cli/numbers.h"

namespace lucerna::app::cli {
namespace {

class AnnotateCommand final : public Command {
public:
  Declaration declare() override {
    return {"annotate",
            "Paint spheres on a project's scans, and save them as an annotation",
            {{"PROJECT", "The project folder", &project_, true},
             {"--title", "Its title", &title_, true},
             {"--sphere", "X,Y,Z,R in the first scan's coordinates; give it once or more", &spheres_, true},
             {"--text", "Its description", &text_},
             device_.declare()}};
  }

  Report run(Progress& /*progress*/) const override {
    std::vector<Sphere> spheres;
    for (const std::string& argument : spheres_) {
      const std::vector<double> numbers = numbersOf(argument, "--sphere", "X,Y,Z,R");
      if (numbers[3] <= 0) throw UsageError("--sphere {} needs a radius above 0.", argument);
      spheres.push_back({Vector(numbers.data()), numbers[3]});
    }
    const cuda::Device& device = device_.device();
    db::Project project = db::Project::open(project_);
    const annotations::Annotation saved = annotate(project, device, title_, text_, spheres);
    project.flush();
    return {{{"id", saved.id.text()}}, fmt::format("Saved '{}'.", saved.title)};
  }

private:
  std::filesystem::path project_;
  std::string title_;
  std::vector<std::string> spheres_;
  std::string text_;
  DeviceOption device_;
};

}  // namespace

std::unique_ptr<Command> annotateCommand() {
  return std::make_unique<AnnotateCommand>();
}

}  // namespace lucerna::app::cli
