#include "app/annotate.h"
#include "app/attach.h"
#include "app/cli/commands.h"
#include "app/cli/device_option.h"
#include "app/cli/numbers.h"
#include "app/cli/printable.h"
#include "app/exchange/values.h"

namespace lucerna::app::cli {
namespace {

class AnnotateCommand final : public Command {
public:
  Declaration declare() override {
    return {"annotate",
            "Add an annotation to a project, with a region of spheres or at a position",
            {{"PROJECT", "The project folder", &project_, true},
             {"--title", "Its title", &note_.title, true},
             {"--sphere", "X,Y,Z,R in the first scan's coordinates; give it once or more", &spheres_},
             {"--at", "X,Y,Z of its label; by default the first sphere's centre", &at_},
             {"--text", "Its description", &note_.text},
             {"--attach", "A file to keep with it; give it once or more", &files_},
             {"--link", "A web address to keep with it; give it once or more", &links_},
             {"--type", "Such as Find or Layer", &note_.type},
             {"--priority", "3 is always visible (default 2)", &priority_, false, {"1", "2", "3"}},
             {"--group", "The name of its group, which is made if need be", &group_},
             {"--field", "NAME=VALUE; give it once or more", &fields_},
             {"--draft", "Do not publish it", &isDraft_},
             {"--colour", "Such as #ffb02e or orange", &colour_},
             {"--author", "By default your name", &note_.created.author},
             device_.declare()}};
  }

  Report run(Progress& progress) const override {
    AnnotationRequest request = requested();
    const cuda::Device& device = device_.device();
    db::Project project = db::Project::open(project_);
    const annotations::Annotation saved = annotate(project, device, std::move(request), progress);
    project.flush();
    std::string text = fmt::format("Saved '{}'.", printable(saved.title));
    for (const annotations::Attachment& file : saved.attachments) {
      if (file.isPdf() && !file.words)
        text +=
            fmt::format("\n'{}' is kept, but has no text that searches could find.", printable(file.source));
    }
    return {{{"id", saved.id.text()}}, text};
  }

private:
  [[nodiscard]] AnnotationRequest requested() const try {
    AnnotationRequest request{.note = note_, .files = files_, .group = group_};
    for (const std::string& argument : spheres_) {
      const std::vector<double> numbers = numbersOf(argument, "--sphere", "X,Y,Z,R");
      if (numbers[3] <= 0) throw Error("--sphere {} needs a radius above 0.", argument);
      request.spheres.push_back({Vector(numbers.data()), numbers[3]});
    }
    if (!at_ && spheres_.empty())
      throw Error("An annotation needs a place. Give --sphere X,Y,Z,R or --at X,Y,Z.");
    annotations::Annotation& note = request.note;
    note.position = at_ ? Vector(numbersOf(*at_, "--at", "X,Y,Z").data()) : request.spheres.front().centre;
    note.priority = priorityOf(QString::fromStdString(priority_));
    note.published = !isDraft_;
    for (const std::string& field : fields_) {
      const std::size_t equals = field.find('=');
      if (equals == 0 || equals == std::string::npos)
        throw Error("--field takes NAME=VALUE, not '{}'.", field);
      note.fields.push_back({field.substr(0, equals), field.substr(equals + 1)});
    }
    for (const std::string& link : links_) note.attachments.push_back(attachLink(link));
    if (colour_) request.colour = colourOf(QString::fromStdString(*colour_));
    return request;
  } catch (const Error& error) {
    throw UsageError("{}", error.what());
  }

  std::filesystem::path project_;
  annotations::Annotation note_;
  std::vector<std::string> spheres_;
  std::optional<std::string> at_;
  std::vector<std::filesystem::path> files_;
  std::vector<std::string> links_;
  std::string priority_ = "2";
  std::string group_;
  std::vector<std::string> fields_;
  bool isDraft_ = false;
  std::optional<std::string> colour_;
  DeviceOption device_;
};

}  // namespace

std::unique_ptr<Command> annotateCommand() {
  return std::make_unique<AnnotateCommand>();
}

}  // namespace lucerna::app::cli
