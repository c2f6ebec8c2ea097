#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/error.h"
#include "core/progress.h"

namespace lucerna::app::cli {

/// Wrong words on the command line, as against a job that failed. It exits 2.
class UsageError final : public Error {
public:
  using Error::Error;
};

/// An argument of a command and the variable that receives it, whose value is the default.
struct Option {
  using Target = std::variant<bool*, std::uint64_t*, double*, std::optional<double>*, std::string*,
                              std::optional<std::string>*, std::filesystem::path*, std::vector<std::string>*,
                              std::vector<std::filesystem::path>*>;

  std::string names;  ///< "FILE" is positional; "-o,--output" is not.
  std::string help;
  Target target;
  bool required = false;
  std::vector<std::string> choices;  ///< If any, the only words allowed.
  bool takesOne = false;  ///< Of a list: each use gives one value, so that positional arguments may follow.
};

/// What a command found, for programs (`--json`) and for people.
struct Report {
  nlohmann::ordered_json json = nlohmann::ordered_json::object();
  std::string text;
};

/// A subcommand: it declares its options, and calls a use case. It never prints.
class Command {
public:
  struct Declaration {
    std::string name;
    std::string help;
    std::vector<Option> options;
  };

  virtual ~Command() = default;
  [[nodiscard]] virtual Declaration declare() = 0;
  [[nodiscard]] virtual Report run(Progress& progress) const = 0;
};

}  // namespace lucerna::app::cli
