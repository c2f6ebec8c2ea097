#pragma once

#include "db/descriptor.h"
#include "db/keeper.h"
#include "db/server.h"

namespace lucerna::db {

/// A lease on the user's own PostgreSQL server, which runs while any process holds one. It listens only on a
/// socket in a folder that nobody else can enter.
class PrivateServer final : public Server {
public:
  PrivateServer();

  /// Starts the server if need be.
  [[nodiscard]] Connection connect() const override;

private:
  ServerFiles files_;
  Descriptor lease_;
  Descriptor serverFolder_;
};

}  // namespace lucerna::db
