#pragma once

#include "db/server.h"
#include "db/server_address.h"

namespace lucerna::db {

/// A PostgreSQL server that colleagues share. Lucerna keeps to its schema `lucerna`.
class TeamServer final : public Server {
public:
  explicit TeamServer(ServerAddress address) : address_(std::move(address)) {}

  /// Throws Error if no project has been moved there.
  [[nodiscard]] Connection connect() const override;
  /// Makes the schema if need be.
  [[nodiscard]] Connection connectToMoveIn() const;

private:
  [[nodiscard]] Connection logIn() const;

  ServerAddress address_;
};

}  // namespace lucerna::db
