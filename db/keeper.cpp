#include "db/keeper.h"

#include <fcntl.h>
#include <pwd.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <sstream>
#include <vector>

#include "core/error.h"
#include "resources/resources.h"

namespace lucerna::db {
namespace {

namespace fs = std::filesystem;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// Debian keeps each version's programs off PATH. The newest of those comes first, then PATH.
fs::path programFolder() {
  std::vector<fs::path> folders;
  std::error_code absent;
  for (const auto& version : fs::directory_iterator("/usr/lib/postgresql", absent)) {
    folders.push_back(version.path() / "bin");
  }
  std::ranges::sort(folders,
                    [](const auto& a, const auto& b) { return strverscmp(a.c_str(), b.c_str()) > 0; });
  std::istringstream path(variable("PATH"));
  for (std::string folder; std::getline(path, folder, ':');) folders.emplace_back(folder);

  for (const fs::path& folder : folders) {
    if (folder.is_absolute() && fs::exists(folder / "initdb", absent) &&
        fs::exists(folder / "postgres", absent)) {
      return folder;
    }
  }
  throw Error(
      "Cannot find PostgreSQL's 'initdb' and 'postgres'. Install the package 'postgresql', or put them on "
      "PATH.");
}

/// PostgreSQL refuses root, so root gives the server's folder to another account, once. Returns its
/// "UID:GID", or nothing for any other user.
std::string serverAccount(const fs::path& path, const Descriptor& folder) {
  if (::geteuid() != 0) return {};
  struct stat status{};
  if (::fstat(folder.number(), &status) == 0 && status.st_uid != 0) {
    return fmt::format("{}:{}", status.st_uid, status.st_gid);
  }
  for (const char* name : {"postgres", "nobody"}) {
    const passwd* account = ::getpwnam(name);
    if (account != nullptr && ::fchown(folder.number(), account->pw_uid, account->pw_gid) == 0) {
      return fmt::format("{}:{}", account->pw_uid, account->pw_gid);
    }
  }
  throw Error(
      "PostgreSQL does not run as root, and '{}' cannot be given to 'postgres' or 'nobody'. Run Lucerna as "
      "an ordinary user.",
      path.string());
}

std::vector<char*> pointersTo(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

/// Runs a program to its end, in a session of its own, with default signals and no descriptors but the given
/// ones, which it gets as 0, 1, 2 and so on.
void runDetached(std::vector<std::string> arguments, std::vector<std::string> environment,
                 std::initializer_list<const Descriptor*> descriptors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int next = 0;
  for (const Descriptor* given : descriptors)
    posix_spawn_file_actions_adddup2(&actions, given->number(), next++);
  posix_spawn_file_actions_addclosefrom_np(&actions, next);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  pid_t child = 0;
  const int failure = posix_spawn(&child, arguments.front().c_str(), &actions, &attributes,
                                  pointersTo(arguments).data(), pointersTo(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) {
    throw Error("Cannot run '{}': {}. Check that it is installed.", arguments.front(),
                std::generic_category().message(failure));
  }
  TEMP_FAILURE_RETRY(::waitpid(child, nullptr, 0));
}

}  // namespace

ServerFiles ServerFiles::ofUser() {
  fs::path data = variable("XDG_DATA_HOME");
  if (!data.is_absolute()) data = fs::path(variable("HOME")) / ".local/share";
  if (!data.is_absolute()) throw Error("There is no place for the database. Set HOME or XDG_DATA_HOME.");
  return {data / "lucerna/database"};
}

bool keeperIsAlive(const ServerFiles& files) {
  return !Descriptor(files.keeperLock, O_RDWR | O_CREAT).lock(LOCK_EX | LOCK_NB);
}

bool startKeeperIfAbsent(const ServerFiles& files, const Descriptor& serverFolder) {
  const Descriptor lock(files.keeperLock, O_RDWR | O_CREAT);
  if (!lock.lock(LOCK_EX | LOCK_NB)) return false;

  const Descriptor nothing("/dev/null", O_RDONLY);
  const Descriptor log(files.log, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND);
  const Descriptor leases(files.leases, O_RDWR);
  runDetached(
      {"/bin/bash", "-c", std::string(resources::text("scripts/keeper.sh")), "lucerna-keeper",
       programFolder(), serverAccount(files.server, serverFolder)},
      {"PATH=/usr/bin:/bin:" + variable("PATH"), "LD_LIBRARY_PATH=" + variable("LD_LIBRARY_PATH"), "TZ=GMT"},
      {&nothing, &log, &log, &lock, &leases, &serverFolder});
  return true;
}

}  // namespace lucerna::db
