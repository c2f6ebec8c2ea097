#pragma once

#include <filesystem>

#include "db/descriptor.h"

namespace lucerna::db {

/// The files of the user's private server.
struct ServerFiles {
  /// Below $XDG_DATA_HOME, or ~/.local/share.
  [[nodiscard]] static ServerFiles ofUser();

  std::filesystem::path folder;
  std::filesystem::path leases = folder / "leases";
  std::filesystem::path keeperLock = folder / "keeper";
  std::filesystem::path log = folder / "server.log";
  std::filesystem::path server = folder / "server";  ///< The clusters and the socket.
};

/// Whether a keeper, or any process of its server, is left.
[[nodiscard]] bool keeperIsAlive(const ServerFiles& files);

/// Unless a keeper is alive, starts one (`resources/scripts/keeper.sh`) and returns true.
/// The keeper outlives this process. The caller holds a lease, or the server stops again at once.
bool startKeeperIfAbsent(const ServerFiles& files, const Descriptor& serverFolder);

}  // namespace lucerna::db
