#pragma once

#include "db/connection.h"
#include "db/descriptor.h"
#include "db/keeper.h"

namespace lucerna::db {

/// A lease on the user's own PostgreSQL server, which runs while any process holds one. It listens only on a
/// socket in a folder that nobody else can enter.
class PrivateServer {
public:
  PrivateServer();

  /// Starts the server if need be, and brings its schema up to date.
  [[nodiscard]] Connection connect() const;

private:
  ServerFiles files_;
  Descriptor lease_;
  Descriptor serverFolder_;
};

}  // namespace lucerna::db
