#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/error.h"

namespace lucerna::db {

/// A project names hosts that this user has not agreed to for its folder. None of them has been contacted.
class NeedsConsent final : public Error {
public:
  NeedsConsent(std::filesystem::path projectFolder, std::vector<std::string> newHosts);

  std::filesystem::path folder;
  /// For people, such as "postgresql://db.example.org/dig" or "https://scans.example.org".
  std::vector<std::string> hosts;
};

}  // namespace lucerna::db
