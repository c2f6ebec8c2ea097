#include <algorithm>
#include <set>

#include "app/analysis/toolbox.h"
#include "core/overloaded.h"

namespace lucerna::app::analysis {
namespace {

constexpr std::array<std::string_view, 11> hostOptions{"device",    "exclude", "help",   "ignore-crs",
                                                       "json",      "memory",  "output", "output-scan",
                                                       "overwrite", "project", "within"};

void checkWord(const std::string& word) {
  if (word.empty() || word[0] < 'a' || word[0] > 'z' ||
      word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
    throw Error("'{}' cannot be a name. Start with a small letter, and go on with those, digits and hyphens.",
                word);
}

Input inputOf(const plugins::Parameter& parameter) {
  using enum Input::Kind;
  Input input{Scan, parameter.name,  parameter.label, parameter.help,      {},
              {},   parameter.least, parameter.most,  parameter.isAdvanced};
  const auto is = [&](Input::Kind kind, std::optional<Argument> preset) {
    input.kind = kind;
    input.preset = std::move(preset);
  };
  std::visit(
      Overloaded{[&](plugins::InputScan*) { is(Scan, {}); },
                 [&](plugins::OptionalMetres* length) { is(Length, *length); },
                 [&](double* number) { is(Number, *number); }, [&](int* count) { is(Count, *count); },
                 [&](plugins::InputMesh*) { is(Mesh, {}); }, [&](plugins::InputShape*) { is(Shape, {}); },
                 [&](plugins::ShapeLibrary*) { is(Library, std::string(projectLibraries[0])); },
                 [&](plugins::MeshOrScan*) { is(MeshOrScan, {}); },
                 [&](plugins::OptionalPosition*) { is(Position, {}); },
                 [&](plugins::OptionalAngles*) { is(Angles, {}); }, [&](bool* flag) { is(Flag, *flag); },
                 [&](std::vector<plugins::PointPair>*) { is(Pairs, std::vector<WorldPair>()); },
                 [&](const plugins::Choice& choice) {
                   if (choice.preset >= choice.names.size())
                     throw Error("The default of '{}' has no name. Give it one.", parameter.name);
                   is(Choice, choice.names[choice.preset]);
                   input.choices = choice.names;
                 }},
      parameter.target);
  return input;
}

}  // namespace

std::span<const std::string_view> reservedCommands() {
  static constexpr auto names = std::to_array<std::string_view>(
      {"annotate", "annotations", "demo", "export", "graph", "import", "info", "measure", "meshes", "new",
       "render", "report", "results", "route", "team", "view"});
  return names;
}

ToolEntry ToolEntry::of(std::function<std::unique_ptr<plugins::Tool>()> make) {
  const std::unique_ptr<plugins::Tool> tool = make();
  ToolEntry entry{tool->description(), {}, std::move(make)};
  const std::string& name = entry.description.name;
  checkWord(name);
  if (std::ranges::count(reservedCommands(), name) > 0)
    throw Error("'{}' is one of Lucerna's own commands. Rename the tool.", name);
  if (entry.description.title.empty()) throw Error("'{}' has no title. Give it one.", name);

  plugins::Parameters parameters;
  tool->declare(parameters);
  std::set<std::string> taken(hostOptions.begin(), hostOptions.end());
  for (const plugins::Parameter& parameter : parameters.list()) {
    checkWord(parameter.name);
    const Input& input = entry.inputs.emplace_back(inputOf(parameter));
    if (!taken.insert(input.name).second || !taken.insert("no-" + input.name).second)
      throw Error("'{}' has a parameter '{}', whose name is taken. Rename it.", name, input.name);
  }
  return entry;
}

bool ToolEntry::readsScans() const {
  return scanCount() > 0 || std::ranges::count(inputs, Input::Kind::MeshOrScan, &Input::kind) > 0;
}

bool ToolEntry::takesRegionsAsShapes() const {
  return std::ranges::any_of(inputs, [](const Input& input) {
    return input.kind == Input::Kind::Shape || input.kind == Input::Kind::Library;
  });
}

std::size_t ToolEntry::scanCount() const {
  return std::ranges::count(inputs, Input::Kind::Scan, &Input::kind);
}

}  // namespace lucerna::app::analysis
