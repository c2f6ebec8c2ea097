#pragma once

#include <sys/types.h>

#include <string>

#include "tests/support/scratch_folder.h"

namespace lucerna::tests {

/// A PostgreSQL server as a team has one: on a port of 127.0.0.1, with TLS and passwords, in the C locale.
/// Its database `dig` belongs to the role `ada`. `ben` may write too, and `guest` may only read. Each has the
/// password "secret-ROLE". While this lives, PGPASSFILE names a file with those, and PGUSER is `ada`.
class TeamDatabase {
public:
  TeamDatabase();
  TeamDatabase(const TeamDatabase&) = delete;
  TeamDatabase& operator=(const TeamDatabase&) = delete;
  ~TeamDatabase();

  [[nodiscard]] int port() const { return port_; }
  [[nodiscard]] std::string uri() const { return "postgresql://127.0.0.1:" + std::to_string(port_) + "/dig"; }
  /// It is for the address 127.0.0.1, and signed by itself.
  [[nodiscard]] std::filesystem::path certificate() const { return scratch_ / "server.crt"; }

  /// Runs SQL as the administrator, and returns what it prints, without the last line's end.
  std::string run(const std::string& sql) const;
  /// As a power cut does.
  void crash();
  void start();

private:
  /// Runs a line of bash as the server's account, in its folder.
  [[nodiscard]] pid_t spawn(const std::string& line) const;
  [[nodiscard]] bool succeeds(const std::string& line) const;
  [[nodiscard]] bool tryToStart();

  ScratchFolder scratch_;
  int port_ = 0;
  pid_t server_ = 0;
};

}  // namespace lucerna::tests
