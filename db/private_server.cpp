#include "db/private_server.h"

#include <fcntl.h>
#include <libpq-fe.h>
#include <sys/file.h>

#include <chrono>
#include <thread>

#include "db/migrations.h"

namespace lucerna::db {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr auto patience = 120s;
constexpr int maxStarts = 3;

ServerFiles withFoldersMade(ServerFiles files) {
  for (const fs::path& folder : {files.folder, files.server}) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    if (!failure) fs::permissions(folder, fs::perms::owner_all, failure);
    if (failure) {
      throw Error("Cannot create '{}': {}. Set XDG_DATA_HOME to a local folder that you can write.",
                  folder.string(), failure.message());
    }
  }
  return files;
}

/// Names everything that a PG* variable could redirect or refuse. The way through /proc keeps the socket's
/// path within its limit of 107 bytes.
std::string settingsFor(const Descriptor& serverFolder) {
  // No setting overrides these, and a team's server does not miss them.
  for (const char* name : {"PGTZ", "PGDATESTYLE", "PGGEQO"}) ::unsetenv(name);
  std::string settings = fmt::format(
      "host=/proc/self/fd/{} hostaddr='' port=5432 user=lucerna password=unused dbname=postgres options='' "
      "client_encoding=UTF8 connect_timeout=10 sslmode=disable gssencmode=disable channel_binding=disable "
      "requirepeer='' target_session_attrs=any",
      serverFolder.number());
  if (PQlibVersion() >= 160000) settings += " require_auth=''";
  // A service changes none of the above, but libpq attempts nothing if it cannot find it.
  if (std::getenv("PGSERVICE") != nullptr && PQping(settings.c_str()) == PQPING_NO_ATTEMPT)
    ::unsetenv("PGSERVICE");
  return settings;
}

void throwIfFull(const fs::path& folder) {
  constexpr std::uintmax_t neededBytes = 64 << 20;  // For a new cluster, or a few more files of its log.
  std::error_code unknown;
  if (fs::space(folder, unknown).available < neededBytes)
    throw Error("The database does not start: the disk of '{}' is full. Free some space.", folder.string());
}

}  // namespace

PrivateServer::PrivateServer()
    : files_(withFoldersMade(ServerFiles::ofUser())),
      lease_(files_.leases, O_RDWR | O_CREAT),
      serverFolder_(files_.server, O_RDONLY | O_DIRECTORY) {
  lease_.lock(LOCK_SH);
}

Connection PrivateServer::connect() const {
  const std::string settings = settingsFor(serverFolder_);
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (int starts = 0; starts <= maxStarts && std::chrono::steady_clock::now() < deadline;) {
    try {
      Connection connection(settings, "the database");
      migrate(connection);
      return connection;
    } catch (const ConnectionLost&) {
      if (starts == maxStarts && !keeperIsAlive(files_)) break;
      if (startKeeperIfAbsent(files_, serverFolder_)) ++starts;
      std::this_thread::sleep_for(5ms);
    }
  }
  throwIfFull(files_.folder);
  throw Error(
      "The database does not start: '{}' says why. If it is damaged, move '{}' away, and projects load again "
      "from their own folders.",
      files_.log.string(), files_.folder.string());
}

}  // namespace lucerna::db
