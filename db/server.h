#pragma once

#include "db/connection.h"

namespace lucerna::db {

/// A PostgreSQL server that holds projects. Any thread may connect.
class Server {
public:
  virtual ~Server() = default;

  /// Brings its schema up to date.
  [[nodiscard]] virtual Connection connect() const = 0;
};

}  // namespace lucerna::db
