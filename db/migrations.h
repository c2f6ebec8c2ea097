#pragma once

#include "db/connection.h"

namespace lucerna::db {

/// Whether the database has the schema `lucerna`, of any version, and this role may use it.
[[nodiscard]] bool hasSchema(Connection& connection);

/// Applies the scripts of `resources/sql/migrations` that the database lacks, in order, all or none.
/// Throws Error, with nothing changed, if a newer version has applied one that this version does not know.
/// It writes nothing to a database that is up to date.
void migrate(Connection& connection);

}  // namespace lucerna::db
