#include "db/needs_consent.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lucerna::db {

NeedsConsent::NeedsConsent(std::filesystem::path projectFolder, std::vector<std::string> newHosts)
    : Error(
          "'{}' wants to contact {}. A database server is given your PostgreSQL credentials. If you trust "
          "that, run 'lucerna team --agree' on the project.",
          projectFolder.string(), fmt::format("{}", fmt::join(newHosts, " and "))),
      folder(std::move(projectFolder)),
      hosts(std::move(newHosts)) {}

}  // namespace lucerna::db
