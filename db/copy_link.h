#pragma once

#include <optional>

#include "db/private_server.h"
#include "db/working_copy.h"

namespace lucerna::db {

/// One thread's way to a working copy, which outlasts its connection and its server.
class CopyLink {
public:
  /// Without a `connection`, it connects when first used.
  CopyLink(const PrivateServer& server, const Uuid& copy, std::optional<Connection> connection = {});

  /// Calls `work` with the WorkingCopy, and again if the connection is lost meanwhile. As a lost commit may
  /// have taken effect, `work` must be safe to repeat.
  template <class Work>
  auto use(const Work& work) {
    for (int attempt = 1;; ++attempt) {
      try {
        return work(WorkingCopy(connection(), copy_));
      } catch (const ConnectionLost&) {
        connection_.reset();
        attached_ = false;
        changed_ = true;  // Announcements may have been missed.
        if (attempt == maxAttempts) throw;
      }
    }
  }

  /// Whether another link has edited the copy since the last call.
  [[nodiscard]] bool changedElsewhere();

private:
  static constexpr int maxAttempts = 3;

  Connection& connection();

  const PrivateServer& server_;
  Uuid copy_;
  std::optional<Connection> connection_;
  bool attached_ = false;
  bool changed_ = false;
};

}  // namespace lucerna::db
