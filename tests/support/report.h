#pragma once

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/support/program.h"

namespace lucerna::tests {

/// What a command prints with --json. It is expected to succeed.
inline nlohmann::json reportOf(std::vector<std::string> arguments) {
  arguments.emplace_back("--json");
  const Outcome outcome = runLucerna(std::move(arguments));
  EXPECT_EQ(outcome.status, 0) << outcome;
  return nlohmann::json::parse(outcome.out);
}

}  // namespace lucerna::tests
