#include "db/team_server.h"

#include "db/migrations.h"

namespace lucerna::db {

Connection TeamServer::connect() const {
  Connection connection = logIn();
  if (!hasSchema(connection)) {
    throw Error(
        "{} has no Lucerna projects that your role may read. Ask its administrator, or run 'lucerna team "
        "--leave' to work from the folder.",
        address_.uri());
  }
  migrate(connection);
  return connection;
}

Connection TeamServer::connectToMoveIn() const {
  Connection connection = logIn();
  migrate(connection);
  return connection;
}

Connection TeamServer::logIn() const {
  Connection connection(address_.settings(), address_.uri());
  const Rows session = connection.run("schema.set_up_remote_session");
  if (session.text(0, 0) != "UTF8" && session.text(0, 0) != "SQL_ASCII") {
    throw Error("{} cannot hold text in every script. Use a database whose encoding is UTF8.",
                address_.uri());
  }
  return connection;
}

}  // namespace lucerna::db
