#include "app/analysis/request.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/overloaded.h"

namespace lucerna::app::analysis {
namespace {

void checkRange(const Input& input, double value) {
  const auto refuse = [&](const std::string& rule) {
    throw Error("{} (--{}) must be {}, not {}.", input.label, input.name, rule, value);
  };
  if (!std::isfinite(value)) refuse("a number");
  if (input.kind == Input::Kind::Length && value <= 0) refuse("above 0");
  if (value < input.least) refuse(fmt::format("at least {}", input.least));
  if (value > input.most) refuse(fmt::format("at most {}", input.most));
}

void checkArgument(const Input& input, const Argument& argument) {
  using enum Input::Kind;
  const Overloaded suits{
      [&](bool) { return input.kind == Flag; },
      [&](int count) {
        checkRange(input, count);
        return input.kind == Count;
      },
      [&](double number) {
        checkRange(input, number);
        return input.kind == Length || input.kind == Number;
      },
      [&](const Triple& triple) {
        return (input.kind == Position || input.kind == Angles) &&
               (triple.numbers.array().abs() < 1e15).all();
      },
      [&](const std::string& word) {
        return input.kind == Library ? !word.empty() : std::ranges::count(input.choices, word) > 0;
      },
      [&](const std::vector<WorldPair>& pairs) {
        return input.kind == Pairs && std::ranges::all_of(pairs, [](const WorldPair& pair) {
                 return pair.first.allFinite() && pair.second.allFinite();
               });
      }};
  if (!std::visit(suits, argument))
    throw Error("{} (--{}) cannot have that value. Choose another.", input.label, input.name);
}

void assign(const plugins::Parameter::Target& target, const Argument& argument, const World& world) {
  std::visit(Overloaded{[](plugins::InputScan*) {}, [](plugins::InputMesh*) {}, [](plugins::MeshOrScan*) {},
                        [](plugins::InputShape*) {}, [](plugins::ShapeLibrary*) {},
                        [&](plugins::OptionalPosition* place) {
                          *place = world.toScene(std::get<Triple>(argument).numbers);
                        },
                        [&](plugins::OptionalAngles* angles) {
                          angles->degrees = std::get<Triple>(argument).numbers;
                        },
                        [&](plugins::OptionalMetres* length) { *length = std::get<double>(argument); },
                        [&]<class Plain>(Plain* member) { *member = std::get<Plain>(argument); },
                        [&](const plugins::Choice& choice) {
                          choice.choose(std::ranges::find(choice.names, std::get<std::string>(argument)) -
                                        choice.names.begin());
                        },
                        [&](std::vector<plugins::PointPair>* pairs) {
                          for (const WorldPair& pair : std::get<std::vector<WorldPair>>(argument))
                            pairs->push_back({world.toScene(pair.first), world.toScene(pair.second)});
                        }},
             target);
}

std::string shellWord(const std::string& text) {
  const auto isPlain = [](unsigned char letter) {
    return (letter < 128 && std::isalnum(letter) != 0) ||
           std::string_view("+,-./:=_").find(static_cast<char>(letter)) != std::string::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, isPlain)) return text;
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
  return word + "'";
}

/// Whether it can be typed on one line, and cannot be taken for an option or, by CLI11, for a list.
bool servesAsArgument(const std::string& name) {
  return !name.empty() && !name.starts_with('-') && !name.starts_with('[') && name != "++" && name != "%%" &&
         std::ranges::none_of(name, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; });
}

std::string scanWord(const ScanChoice& choice, const Site& site) {
  if (const auto* path = std::get_if<std::filesystem::path>(&choice)) return std::filesystem::absolute(*path);
  const ScanId id = std::get<ScanId>(choice);
  const SiteScan* scan = site.find(id);
  const auto isNamesake = [&](const SiteScan& other) { return other.record.name == scan->record.name; };
  const bool byName = scan != nullptr && servesAsArgument(scan->record.name) &&
                      std::ranges::count_if(site.scans, isNamesake) == 1;
  return byName ? scan->record.name : id.text();
}

std::string regionWord(const Region& region) {
  return !region.sharesTitle && servesAsArgument(region.title) ? region.title : region.id.text();
}

std::string shapeWord(const ShapeChoice& choice, const Site& site) {
  return std::visit(Overloaded{[](const ProjectMesh& mesh) {
                                 return servesAsArgument(mesh.name) ? mesh.name : mesh.id.text();
                               },
                               [](const Region& region) { return regionWord(region); },
                               [&](const auto& other) { return scanWord(other, site); }},
                    choice);
}

void addWords(std::vector<std::string>& words, const Input& input, const Argument& argument) {
  const std::string option = "--" + input.name;
  std::visit(
      Overloaded{[&](bool isSet) { words.push_back(isSet ? option : "--no-" + input.name); },
                 [&](const std::vector<WorldPair>& pairs) {
                   for (const auto& [a, b] : pairs)
                     words.insert(words.end(), {option, fmt::format("{},{},{},{},{},{}", a.x(), a.y(), a.z(),
                                                                    b.x(), b.y(), b.z())});
                 },
                 [&](const Triple& triple) { words.push_back(option + "=" + triple.text()); },
                 [&](const auto& value) { words.insert(words.end(), {option, fmt::format("{}", value)}); }},
      argument);
}

}  // namespace

Region Region::of(const annotations::Annotation& note, bool sharesTitle) {
  if (!note.region) throw Error("The annotation '{}' has no region. Paint one first.", note.title);
  return {note.id, note.title, *note.region, sharesTitle};
}

void check(const ToolEntry& tool, const Request& request) {
  const std::string& title = tool.description.title;
  if (request.scans.size() != tool.scanCount())
    throw Error("{} takes {} scans, not {}. Choose them.", title, tool.scanCount(), request.scans.size());
  for (const auto& [name, argument] : request.arguments) {
    const auto input = std::ranges::find(tool.inputs, name, &Input::name);
    if (input == tool.inputs.end()) throw Error("{} has no parameter '{}'. Leave it out.", title, name);
    checkArgument(*input, argument);
  }
  for (const Input& input : tool.inputs) {
    if (!input.isAmongShapes()) continue;
    const auto shape = request.shapes.find(input.name);
    if (shape == request.shapes.end() ||
        (input.kind == Input::Kind::Mesh && std::holds_alternative<ScanId>(shape->second)) ||
        (input.isShape() && std::holds_alternative<Region>(shape->second)))
      throw Error("{}: choose a {}.", input.label,
                  input.isShape() ? "mesh" : "mesh, a scan or a painted region");
  }
  if (request.memoryBytes < leastMemoryBytes)
    throw Error("The memory (--memory) must be at least {} MB.", leastMemoryBytes >> 20);
}

std::unique_ptr<plugins::Tool> bound(const ToolEntry& tool, const Request& request,
                                     std::span<const plugins::InputScan> scans, const World& world,
                                     const Shapes& shapes) {
  check(tool, request);
  std::unique_ptr<plugins::Tool> made = tool.make();
  plugins::Parameters parameters;
  made->declare(parameters);
  auto scan = scans.begin();
  for (const plugins::Parameter& parameter : parameters.list()) {
    if (auto* const* member = std::get_if<plugins::InputScan*>(&parameter.target)) {
      **member = *scan++;
    } else if (auto* const* mesh = std::get_if<plugins::InputMesh*>(&parameter.target)) {
      **mesh = std::get<plugins::InputMesh>(std::get<plugins::MeshOrScan>(shapes.at(parameter.name)));
    } else if (auto* const* either = std::get_if<plugins::MeshOrScan*>(&parameter.target)) {
      **either = std::get<plugins::MeshOrScan>(shapes.at(parameter.name));
    } else if (auto* const* shape = std::get_if<plugins::InputShape*>(&parameter.target)) {
      **shape = std::get<plugins::InputShape>(shapes.at(parameter.name));
    } else if (auto* const* library = std::get_if<plugins::ShapeLibrary*>(&parameter.target)) {
      **library = std::get<plugins::ShapeLibrary>(shapes.at(parameter.name));
    } else if (const auto given = request.arguments.find(parameter.name); given != request.arguments.end()) {
      assign(parameter.target, given->second, world);
    }
  }
  return made;
}

std::string commandLine(const ToolEntry& tool, const Request& request, const Site& site,
                        const std::filesystem::path& project) {
  std::vector<std::string> words{"lucerna", tool.description.name};
  auto scan = request.scans.begin();
  for (const Input& input : tool.inputs) {
    if (input.kind == Input::Kind::Scan && scan != request.scans.end())
      words.push_back(scanWord(*scan++, site));
    if (request.shapes.contains(input.name)) words.push_back(shapeWord(request.shapes.at(input.name), site));
  }
  if (!project.empty()) words.insert(words.end(), {"--project", std::filesystem::absolute(project)});
  for (const Input& input : tool.inputs) {
    const auto given = request.arguments.find(input.name);
    if (given != request.arguments.end() && given->second != input.preset)
      addWords(words, input, given->second);
  }
  for (const auto& [option, regions] :
       {std::pair("--within", &request.within), {"--exclude", &request.excluded}}) {
    for (const Region& region : *regions) words.insert(words.end(), {option, regionWord(region)});
  }
  if (request.device != cuda::DeviceChoice::Auto)
    words.insert(words.end(), {"--device", request.device == cuda::DeviceChoice::Cpu ? "cpu" : "cuda"});
  if (request.memoryBytes != plugins::defaultMemoryBytes)
    words.insert(words.end(), {"--memory", std::to_string(request.memoryBytes >> 20)});
  if (request.ignoresCrs) words.emplace_back("--ignore-crs");
  std::ranges::transform(words, words.begin(), shellWord);
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace lucerna::app::analysis
