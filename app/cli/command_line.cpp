#include "app/cli/command_line.h"

#include <CLI/CLI.hpp>

#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/printable.h"
#include "app/cli/terminal_progress.h"

namespace lucerna::app::cli {
namespace {

constexpr int failed = 1;
constexpr int wrongUsage = 2;

void addOption(CLI::App& parser, const Option& option) {
  const auto add = [&]<class Value>(Value* target) {
    if constexpr (std::is_same_v<Value, bool>) {
      return parser.add_flag(option.names, *target, option.help);
    } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
      return parser.add_option(option.names, *target, option.help)
          ->check(CLI::NonNegativeNumber.description(""));
    } else {
      return parser.add_option(option.names, *target, option.help);
    }
  };
  CLI::Option* added = std::visit(add, option.target)->required(option.required);
  if (option.takesOne) added->allow_extra_args(false);
  if (!option.choices.empty()) added->check(CLI::IsMember(option.choices));
}

int complain(std::string line, int status) {
  fmt::print(stderr, "lucerna: {}\n", printable(std::move(line)));
  return status;
}

/// Loading them takes time, which other commands do not spend.
bool mayNeedTools(const std::vector<std::string>& arguments) {
  if (arguments.empty()) return false;
  const std::string& first = arguments.front();
  return first != "--version" && first.find_first_of("./") == std::string::npos &&
         std::ranges::count(analysis::reservedCommands(), first) == 0;
}

void runAndPrint(const Command& command, bool asJson) {
  const Report report = [&] {
    TerminalProgress terminal;
    return command.run(terminal.progress());
  }();
  const std::string text =
      asJson ? report.json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) : report.text;
  if (!text.empty()) fmt::print("{}\n", text);
}

}  // namespace

int runCommandLine(std::vector<std::string> arguments) {
  CLI::App parser("Views, paints and annotates huge point clouds. With paths alone, opens the window.",
                  "lucerna");
  parser.set_version_flag("--version", "Lucerna " LUCERNA_VERSION);
  parser.require_subcommand(1);

  bool asJson = false;
  bool named = !arguments.empty() && arguments.front().starts_with('-');
  auto commands = allCommands();
  if (mayNeedTools(arguments)) {
    const auto toolbox = analysis::Toolbox::load();
    for (const std::string& failure : toolbox.failures) complain(failure, 0);
    std::ranges::transform(toolbox.tools, std::back_inserter(commands), toolCommand);
  }
  for (const auto& command : commands) {
    const Command::Declaration declaration = command->declare();
    CLI::App* subcommand = parser.add_subcommand(declaration.name, declaration.help);
    for (const Option& option : declaration.options) addOption(*subcommand, option);
    subcommand->add_flag("--json", asJson, "Print the result as one JSON object");
    subcommand->callback([&] { runAndPrint(*command, asJson); });
    named = named || (!arguments.empty() && arguments.front() == declaration.name);
  }
  if (!named) arguments.insert(arguments.begin(), "view");

  try {
    std::ranges::reverse(arguments);  // As CLI11 takes them.
    parser.parse(arguments);
    return 0;
  } catch (const CLI::Success& request) {
    return parser.exit(request);
  } catch (const CLI::ParseError& error) {
    return complain(fmt::format("{}. Add --help to see the usage.", error.what()), wrongUsage);
  } catch (const UsageError& error) {
    return complain(error.what(), wrongUsage);
  } catch (const std::exception& error) {
    return complain(error.what(), failed);
  }
}

}  // namespace lucerna::app::cli
