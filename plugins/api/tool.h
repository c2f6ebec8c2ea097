#pragma once

#include <memory>

#include "core/error.h"
#include "plugins/api/context.h"
#include "plugins/api/parameters.h"
#include "plugins/api/result.h"

namespace lucerna::plugins {

struct Description {
  std::string name;     ///< The subcommand, such as "chamfer".
  std::string title;    ///< The menu entry, such as "Chamfer Distance".
  std::string summary;  ///< A sentence, for the dialog and the help.
};

/// An analysis. The host makes one for each run, sets the members that it declared, and calls `run` on a
/// worker thread.
class Tool {
public:
  virtual ~Tool() = default;

  [[nodiscard]] virtual Description description() const = 0;
  /// The members' present values are the defaults.
  virtual void declare(Parameters& parameters) = 0;
  /// Throws Error, or Cancelled by way of the context's progress.
  [[nodiscard]] virtual Result run(const Context& context) const = 0;
};

/// Raised whenever a module has to be built again for a change to these headers, or to those that they use.
inline constexpr int apiVersion = 1;

/// What a module exports as `lucernaModule`. The version stays its first member.
struct Module {
  int version;
  std::unique_ptr<Tool> (*makeTool)(std::size_t index);  ///< Null past the last.
};

template <class... Tools>
std::unique_ptr<Tool> makeToolOf(std::size_t index) {
  std::unique_ptr<Tool> tool;
  std::size_t at = 0;
  ((at++ == index ? void(tool = std::make_unique<Tools>()) : void()), ...);
  return tool;
}

}  // namespace lucerna::plugins

/// Once in each module, outside any namespace, with the classes of its tools.
#define LUCERNA_MODULE(...)                                                                \
  extern "C" [[gnu::visibility("default")]] const lucerna::plugins::Module lucernaModule { \
    lucerna::plugins::apiVersion, lucerna::plugins::makeToolOf<__VA_ARGS__>                \
  }
