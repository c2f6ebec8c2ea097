#include "db/copy_link.h"

#include <utility>

namespace lucerna::db {

CopyLink::CopyLink(const PrivateServer& server, const Uuid& copy, std::optional<Connection> connection)
    : server_(server), copy_(copy), connection_(std::move(connection)) {}

bool CopyLink::changedElsewhere() {
  use([](const WorkingCopy&) {});
  return std::exchange(changed_, false);
}

Connection& CopyLink::connection() {
  if (!connection_) connection_ = server_.connect();
  if (!attached_) {
    connection_->run("copies.hold_open", {copy_});
    connection_->run("copies.listen");
    attached_ = true;
  }
  for (const std::string& edited : connection_->notifications())
    changed_ = changed_ || edited == copy_.text();
  return *connection_;
}

}  // namespace lucerna::db
