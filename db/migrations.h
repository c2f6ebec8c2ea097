#pragma once

#include "db/connection.h"

namespace lucerna::db {

/// Applies the scripts of `resources/sql/migrations` that the database lacks, in order, all or none.
/// Throws Error, with nothing changed, if a newer version has applied one that this version does not know.
void migrate(Connection& connection);

}  // namespace lucerna::db
