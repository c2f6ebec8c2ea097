#pragma once

#include <chrono>
#include <optional>

#include "db/working_copy.h"

namespace lucerna::db {

/// One thread's way to a working copy, which outlasts its connection and a restart of its server.
class CopyLink {
public:
  /// An open project has one main link, which holds the copy open and hears of edits.
  enum class Role { Main, Side };

  /// Without a `connection`, it connects when first used.
  CopyLink(Whereabouts where, Role role, std::optional<Connection> connection = {});

  [[nodiscard]] const Whereabouts& where() const { return where_; }

  /// Calls `work` with the WorkingCopy, and again if the connection is lost meanwhile. As a lost commit may
  /// have taken effect, `work` must be safe to repeat. Throws ConnectionLost if the server stays away.
  template <class Work>
  auto use(const Work& work) {
    for (Losses losses;;) {
      try {
        return work(WorkingCopy(connection(), where_));
      } catch (const ConnectionLost&) {
        if (!mayRetry(losses)) throw;
      }
    }
  }

  /// Whether the copy may have been edited since the last call, by anyone. It asks nothing of a server that
  /// is connected.
  [[nodiscard]] bool heardOfEdits();

private:
  struct Losses {
    int count = 0;
    std::chrono::steady_clock::time_point first;
  };

  Connection& connection();
  /// Drops the connection, and pauses if another attempt is due.
  [[nodiscard]] bool mayRetry(Losses& losses);

  Whereabouts where_;
  Role role_;
  std::optional<Connection> connection_;
  bool attached_ = false;
  bool heard_ = false;
};

}  // namespace lucerna::db
