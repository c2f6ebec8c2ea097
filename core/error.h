#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace lucerna {

/// A failure that the user reads: one line that names the file, the cause and the remedy.
class Error : public std::runtime_error {
public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Unwinds a job that the user has cancelled.
class Cancelled final : public Error {
public:
  Cancelled() : Error("Cancelled.") {}
};

}  // namespace lucerna
