#include "db/copy_link.h"

#include <thread>
#include <utility>

namespace lucerna::db {

CopyLink::CopyLink(Whereabouts where, Role role, std::optional<Connection> connection)
    : where_(std::move(where)), role_(role), connection_(std::move(connection)) {}

bool CopyLink::heardOfEdits() {
  use([](const WorkingCopy&) {});
  return std::exchange(heard_, false);
}

Connection& CopyLink::connection() {
  if (!connection_) connection_ = where_.server->connect();
  if (role_ == Role::Main && !attached_) {
    connection_->run("copies.hold_open", {where_.copy});
    connection_->run("copies.listen");
    attached_ = true;
  }
  for (const std::string& edited : connection_->notifications())
    heard_ = heard_ || edited == where_.copy.text();
  return *connection_;
}

bool CopyLink::mayRetry(Losses& losses) {
  using namespace std::chrono_literals;
  constexpr auto patience = 3s;
  constexpr int minLosses = 3;
  const bool wasConnected = connection_.has_value();
  connection_.reset();
  attached_ = false;
  heard_ = true;  // Announcements may be missed from here on.

  const auto now = std::chrono::steady_clock::now();
  if (losses.count++ == 0) {
    losses.first = now;
    return wasConnected;  // A server that was away already, or refuses the login, is asked once.
  }
  if (now > losses.first + patience && (losses.count > minLosses || !wasConnected)) return false;
  std::this_thread::sleep_for(50ms * losses.count);
  return true;
}

}  // namespace lucerna::db
