#include <fmt/format.h>

#include <list>

#include "app/analysis/project_runs.h"
#include "app/analysis/report.h"
#include "app/cli/commands.h"
#include "app/cli/device_option.h"
#include "app/cli/numbers.h"
#include "app/cli/output_option.h"
#include "core/overloaded.h"

namespace lucerna::app::cli {
namespace {

using analysis::Argument;
using analysis::Input;

/// One of a tool's inputs, and what the command line says of it.
class InputOption {
public:
  explicit InputOption(Input input) : input_(std::move(input)) {}

  [[nodiscard]] Option declare() {
    const std::string option = "--" + input_.name;
    switch (input_.kind) {
      case Input::Kind::Scan:
        return {upperName(), help("a file or Potree folder, or with --project, the name of a scan"), &word_,
                true};
      case Input::Kind::Mesh:
        return {upperName(),
                help("an OBJ, STL, OFF, PLY or glTF file, or with --project, the name of a mesh"), &word_,
                true};
      case Input::Kind::MeshOrScan:
        return {upperName(), help("a mesh or a scan: a file, or with --project, a name"), &word_, true};
      case Input::Kind::Shape:
        return {upperName(),
                help("a mesh or a scan file, or with --project, the name of a mesh, a scan or a painted "
                     "annotation"),
                &word_, true};
      case Input::Kind::Library:
        return {option,
                help("a folder of meshes and scans; with --project also 'regions', 'meshes' or, by default, "
                     "'project' for both"),
                &word_};
      case Input::Kind::Position:
      case Input::Kind::Angles: return {option, help(tripleForm()), &word_};
      case Input::Kind::Flag:
        if (input_.preset == Argument(true))
          return {"--no-" + input_.name, "Turns off: " + help({}), &isFlipped_};
        return {option, help({}), &isFlipped_};
      case Input::Kind::Choice: return {option, help(presetText()), &word_, false, input_.choices};
      case Input::Kind::Pairs:
        return {option,  help("X,Y,Z in the first scan and X,Y,Z in the second; give it once for each"),
                &words_, false,
                {},      true};
      case Input::Kind::Length:
        return {option, help(input_.preset ? "in metres; " + presetText() : "in metres"), &number_};
      case Input::Kind::Number:
      case Input::Kind::Count: break;
    }
    return {option, help(presetText()), &number_};
  }

  void addTo(analysis::Request& request) const {
    if (input_.kind == Input::Kind::Scan) {
      request.scans.emplace_back(std::filesystem::path(word_.value()));
    } else if (input_.isAmongShapes()) {
      request.shapes[input_.name] = std::filesystem::path(word_.value());
    } else if (auto given = argument()) {
      request.arguments[input_.name] = std::move(*given);
    }
  }

private:
  [[nodiscard]] std::optional<Argument> argument() const {
    if (word_ && (input_.kind == Input::Kind::Choice || input_.kind == Input::Kind::Library)) return *word_;
    if (word_) return analysis::Triple{Vector(numbersOf(*word_, "--" + input_.name, tripleForm()).data())};
    if (isFlipped_) return input_.preset != Argument(true);
    if (number_ && input_.kind == Input::Kind::Count) {
      if (*number_ != std::round(*number_) || std::abs(*number_) > std::numeric_limits<int>::max())
        throw Error("--{} takes a whole number, not {}.", input_.name, *number_);
      return static_cast<int>(*number_);
    }
    if (number_) return *number_;
    if (words_.empty()) return {};
    std::vector<analysis::WorldPair> pairs;
    pairs.reserve(words_.size());
    for (const std::string& word : words_) {
      const std::vector<double> numbers = numbersOf(word, "--" + input_.name, "X,Y,Z,X,Y,Z");
      pairs.push_back({Vector(numbers.data()), Vector(&numbers[3])});
    }
    return pairs;
  }

  [[nodiscard]] const char* tripleForm() const {
    return input_.kind == Input::Kind::Angles ? "YAW,PITCH,ROLL" : "X,Y,Z";
  }

  [[nodiscard]] std::string upperName() const {
    std::string name = input_.name;
    for (char& letter : name) letter = static_cast<char>(std::toupper(letter));
    return name;
  }

  [[nodiscard]] std::string presetText() const {
    return std::visit(Overloaded{[](const std::vector<analysis::WorldPair>&) { return std::string(); },
                                 [](const analysis::Triple& triple) { return triple.text(); },
                                 [](const auto& value) { return fmt::format("default {}", value); }},
                      input_.preset.value());
  }

  [[nodiscard]] std::string help(const std::string& aside) const {
    std::string text = input_.help.empty() ? input_.label : input_.help;
    if (text.ends_with('.')) text.pop_back();
    return aside.empty() ? text : fmt::format("{} ({})", text, aside);
  }

  Input input_;
  std::optional<std::string> word_;
  std::vector<std::string> words_;
  std::optional<double> number_;
  bool isFlipped_ = false;
};

class ToolCommand final : public Command {
public:
  explicit ToolCommand(analysis::ToolEntry tool)
      : tool_(std::move(tool)), inputs_(tool_.inputs.begin(), tool_.inputs.end()) {}

  Declaration declare() override {
    std::vector<Option> options;
    std::ranges::transform(inputs_, std::back_inserter(options), &InputOption::declare);
    options.push_back({"--project", "The project to work in, which keeps the result", &project_});
    if (tool_.readsScans()) {
      options.insert(
          options.end(),
          {{"--within",
            "Only the region of the annotation with this title; give it once or more",
            &within_,
            false,
            {},
            true},
           {"--exclude",
            "Leave out the region of this annotation; give it once or more",
            &excluded_,
            false,
            {},
            true},
           {"--ignore-crs", "Take the files' coordinates as they are stored, as if they were metres",
            &ignoresCrs_}});
      output_.declare(options);
    }
    options.push_back(
        {"--memory", fmt::format("MB for the points in hand (default {})", megabytes_), &megabytes_});
    options.push_back(device_.declare());
    return {tool_.description.name, tool_.description.summary, options};
  }

  Report run(Progress& progress) const override {
    analysis::Request request = requested();
    for (const analysis::ScanChoice& scan : request.scans) {
      if (const auto* file = std::get_if<std::filesystem::path>(&scan)) output_.refuseToReplace(*file);
    }
    output_.check(request.scans.size());
    if (project_.empty()) return reportOn(analysis::run(tool_, request, progress), progress);

    db::Project project = db::Project::open(project_);
    const Site site = Site::open(project);
    for (analysis::ScanChoice& scan : request.scans)
      scan = analysis::scanNamed(site, std::get<std::filesystem::path>(scan));
    for (auto& [name, shape] : request.shapes)
      shape = analysis::shapeNamed(project.meshes(), site, std::get<std::filesystem::path>(shape));
    const auto regionOf = [&](const std::string& title) {
      const annotations::Annotation note = project.annotationTitled(title);
      return analysis::Region::of(note, note.title != title);
    };
    analysis::ProjectShapes own{project.folder(), project.meshes()};
    if (tool_.takesRegionsAsShapes()) own.addRegionsOf(project.annotations());
    for (const Input& input : tool_.inputs) {
      if (input.kind == Input::Kind::Library) makeAbsolute(request, input);
      const auto* word = input.kind == Input::Kind::Shape
                             ? std::get_if<std::filesystem::path>(&request.shapes.at(input.name))
                             : nullptr;
      const auto isNamed = [&](const analysis::Region& one) {
        return one.title == word->string() || one.id.text() == word->string();
      };
      if (word != nullptr && std::ranges::any_of(own.regions, isNamed))
        request.shapes[input.name] = regionOf(*word);
    }
    std::ranges::transform(within_, std::back_inserter(request.within), regionOf);
    std::ranges::transform(excluded_, std::back_inserter(request.excluded), regionOf);
    const analysis::Findings findings = analysis::run(tool_, request, site, *project.blobs(), progress, own);
    std::optional<analysis::KeptResult> kept;
    if (!project.isReadOnly()) {
      kept = addToProject(project, site, findings, progress);
      project.flush();
    }
    Report report = reportOn(findings, progress);
    if (kept) report.json["result"] = kept->id.text();
    report.text +=
        kept ? "\nThe project keeps this result." : "\nThe project is read-only, and stays as it was.";
    return report;
  }

private:
  /// A library's folder, so that the kept result runs again from anywhere.
  static void makeAbsolute(analysis::Request& request, const Input& input) {
    const auto given = request.arguments.find(input.name);
    if (given == request.arguments.end()) return;
    auto& word = std::get<std::string>(given->second);
    if (std::ranges::count(analysis::projectLibraries, word) == 0) word = std::filesystem::absolute(word);
  }

  [[nodiscard]] analysis::Request requested() const try {
    constexpr std::uint64_t maxMegabytes = std::uint64_t{1} << 30;
    analysis::Request request{.tool = tool_.description.name,
                              .device = device_.choice(),
                              .memoryBytes = std::min(megabytes_, maxMegabytes) << 20,
                              .ignoresCrs = ignoresCrs_};
    for (const InputOption& input : inputs_) input.addTo(request);
    check(tool_, request);
    if (project_.empty() && !(within_.empty() && excluded_.empty()))
      throw Error("--within and --exclude name a project's regions. Add --project.");
    for (const Input& input : tool_.inputs) {
      if (input.kind == Input::Kind::Library && project_.empty() && !request.arguments.contains(input.name))
        throw Error("--{0} is missing. Add --{0} FOLDER, or --project for a project's shapes.", input.name);
    }
    if (!project_.empty() && ignoresCrs_)
      throw Error("--ignore-crs is for files. Leave it or --project out.");
    return request;
  } catch (const Error& error) {
    throw UsageError("{}", error.what());
  }

  [[nodiscard]] Report reportOn(const analysis::Findings& findings, Progress& progress) const {
    Report report{reportJson(findings), reportText(findings)};
    output_.write(findings, report, progress);
    return report;
  }

  analysis::ToolEntry tool_;
  std::list<InputOption> inputs_;
  std::filesystem::path project_;
  std::vector<std::string> within_;
  std::vector<std::string> excluded_;
  bool ignoresCrs_ = false;
  std::uint64_t megabytes_ = plugins::defaultMemoryBytes >> 20;
  DeviceOption device_;
  OutputOption output_;
};

}  // namespace

std::unique_ptr<Command> toolCommand(analysis::ToolEntry tool) {
  return std::make_unique<ToolCommand>(std::move(tool));
}

}  // namespace lucerna::app::cli
