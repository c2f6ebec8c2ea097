#include "db/migrations.h"

#include <map>

#include "resources/resources.h"

namespace lucerna::db {
namespace {

std::map<std::string_view, std::string_view> pendingScripts(Connection& connection) {
  constexpr std::string_view folder = "sql/migrations/";
  std::map<std::string_view, std::string_view> pending;
  for (const auto& [path, sql] : resources::all()) {
    if (path.starts_with(folder)) pending.emplace(path.substr(folder.size()), sql);
  }
  const Rows applied = connection.run("schema.history");
  for (int row = 0; row < applied.count(); ++row) {
    if (pending.erase(applied.text(row, 0)) == 0)
      throw Error("The database was last used by a newer Lucerna, which changed its tables. Update Lucerna.");
  }
  return pending;
}

}  // namespace

bool hasSchema(Connection& connection) {
  return connection.run("schema.exists").count() != 0;
}

void migrate(Connection& connection) {
  if (hasSchema(connection) && pendingScripts(connection).empty()) return;

  Transaction transaction(connection);
  connection.run("schema.lock");
  connection.run("schema.create");
  for (const auto& [name, sql] : pendingScripts(connection)) {
    connection.runScript(sql);
    connection.run("schema.note_applied", {name});
  }
  transaction.commit();
}

}  // namespace lucerna::db
