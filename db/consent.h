#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/id.h"

namespace lucerna::db {

/// The hosts that this user has agreed to for one project in one folder. They are kept outside the project,
/// which therefore cannot bring its own consent along.
class Consent {
public:
  Consent(const std::filesystem::path& folder, const Uuid& project);

  /// `role` is the user's own on a database server. If it is empty, an earlier one stays.
  void give(const std::string& host, const std::string& role = {}) const;
  /// None without consent.
  [[nodiscard]] std::optional<std::string> roleAt(const std::string& host) const;
  [[nodiscard]] bool covers(const std::string& host) const { return roleAt(host).has_value(); }

private:
  [[nodiscard]] std::filesystem::path fileFor(const std::string& host) const;

  std::string subject_;
};

}  // namespace lucerna::db
