#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "tests/support/scratch_folder.h"

namespace lucerna::tests {

/// While this lives, this process and its children use a database server of their own, as a new user would.
/// Declare it before any project: its end waits for the server to stop.
class PrivateDatabase {
public:
  /// XDG_DATA_HOME becomes the folder `name` in a scratch folder.
  explicit PrivateDatabase(const std::filesystem::path& name = "data");
  PrivateDatabase(const PrivateDatabase&) = delete;
  PrivateDatabase& operator=(const PrivateDatabase&) = delete;
  ~PrivateDatabase();

  /// Lucerna's database folder.
  [[nodiscard]] std::filesystem::path folder() const { return dataHome_ / "lucerna/database"; }
  /// False if any process of the server is left after a generous wait.
  [[nodiscard]] bool stops() const;

private:
  ScratchFolder scratch_;
  std::filesystem::path dataHome_;
  std::optional<std::string> previous_;
};

}  // namespace lucerna::tests
