#include "db/needs_consent.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lucerna::db {
namespace {

bool isDatabase(const std::string& host) {
  return host.starts_with("postgresql:");
}

}  // namespace

NeedsConsent::NeedsConsent(std::filesystem::path projectFolder, std::vector<std::string> newHosts)
    : Error("'{}' wants to contact {}{}. If you trust that, run 'lucerna team --agree' on the project.",
            projectFolder.string(), fmt::format("{}", fmt::join(newHosts, " and ")),
            std::ranges::any_of(newHosts, isDatabase) ? ", with your PostgreSQL credentials" : ""),
      folder(std::move(projectFolder)),
      hosts(std::move(newHosts)) {}

}  // namespace lucerna::db
