#pragma once

#include <map>
#include <string>

namespace lucerna::db {

/// Where a team's database is: a PostgreSQL URI with only those options that are safe to take from a
/// stranger.
class ServerAddress {
public:
  /// Throws Error for a password, and for options that name local files, send settings to the server, or
  /// would send one host's credentials to another. Those belong in a service file or PG* variables.
  [[nodiscard]] static ServerAddress parse(const std::string& uri);

  /// In one form, which shows the true host and has only printable ASCII.
  [[nodiscard]] std::string uri() const;
  /// The role to log in as, or empty for libpq's default.
  [[nodiscard]] std::string user() const { return value("user"); }
  [[nodiscard]] ServerAddress withUser(const std::string& user) const;
  /// A libpq connection string. It demands TLS of another machine unless the user has chosen an `sslmode`.
  [[nodiscard]] std::string settings() const;

  friend bool operator==(const ServerAddress&, const ServerAddress&) = default;

private:
  ServerAddress() = default;
  [[nodiscard]] std::string value(const std::string& key) const;

  std::map<std::string, std::string> options_;
};

}  // namespace lucerna::db
