#include "tests/support/team_database.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>

#include "core/error.h"
#include "core/file.h"
#include "tests/support/local_listener.h"

namespace lucerna::tests {

TeamDatabase::TeamDatabase() {
  namespace fs = std::filesystem;
  fs::permissions(scratch_.path(), fs::perms::all);
  const bool made = succeeds(
      "initdb -D data -U admin -E UTF8 --locale C --auth-local trust --auth-host scram-sha-256 --no-sync && "
      "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1 "
      "-addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt");
  if (!made) throw Error("Cannot make a team's server: {}", File(scratch_ / "out", File::Mode::Read).text());
  // Another test may take a free port first.
  for (int attempt = 0; attempt < 5 && server_ == 0; ++attempt) {
    port_ = LocalListener([](int) {}).port();
    if (tryToStart()) break;
  }
  run(R"(create role ada login password 'secret-ada';
         create role ben login password 'secret-ben' in role pg_read_all_data, pg_write_all_data;
         create role guest login password 'secret-guest' in role pg_read_all_data;
         alter database dig owner to ada)");

  std::ofstream passwords(scratch_ / "pgpass");
  for (const char* role : {"ada", "ben", "guest"})
    passwords << "127.0.0.1:*:dig:" << role << ":secret-" << role << '\n';
  fs::permissions(scratch_ / "pgpass", fs::perms::owner_read);
  ::setenv("PGPASSFILE", (scratch_ / "pgpass").c_str(), 1);
  ::setenv("PGUSER", "ada", 1);
}

TeamDatabase::~TeamDatabase() {
  crash();
  for (const char* name : {"PGPASSFILE", "PGUSER"}) ::unsetenv(name);
}

std::string TeamDatabase::run(const std::string& sql) const {
  std::ofstream(scratch_ / "input.sql") << sql;
  const bool ran = succeeds(
      fmt::format(R"(psql -XAtq -v ON_ERROR_STOP=1 -h "$PWD" -p {} -U admin -f input.sql dig)", port_));
  std::string printed = File(scratch_ / "out", File::Mode::Read).text();
  if (!ran) throw Error("The team's server failed at '{}': {}", sql, printed);
  if (printed.ends_with('\n')) printed.pop_back();
  return printed;
}

void TeamDatabase::crash() {
  if (server_ == 0) return;
  ::kill(server_, SIGQUIT);
  ::waitpid(server_, nullptr, 0);
  server_ = 0;
}

void TeamDatabase::start() {
  if (!tryToStart())
    throw Error("The team's server does not start: {}", File(scratch_ / "log", File::Mode::Read).text());
}

bool TeamDatabase::tryToStart() {
  server_ = spawn(fmt::format(
      R"(exec postgres -D data -k "$PWD" -h 127.0.0.1 -p {} -c fsync=off -c shared_buffers=16MB -c ssl=on )"
      R"(-c ssl_cert_file="$PWD/server.crt" -c ssl_key_file="$PWD/server.key" >log 2>&1)",
      port_));
  const std::string asAdmin = fmt::format(R"(psql -X -h "$PWD" -p {} -U admin -c)", port_);
  while (!succeeds(
      fmt::format("{0} 'select' dig || {0} 'alter database postgres rename to dig' template1", asAdmin))) {
    if (::waitpid(server_, nullptr, WNOHANG) != 0) {
      server_ = 0;
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return true;
}

pid_t TeamDatabase::spawn(const std::string& line) const {
  // The server ends with the test, however that ends.
  std::string script = R"script(
    cd "$0"; [ "$EUID" != 0 ] || account=(--reuid "$(id -u nobody)" --regid "$(id -g nobody)" --clear-groups)
    PATH=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1):$PATH
    exec setpriv "${account[@]}" --pdeathsig QUIT env -i PATH="$PATH" bash -c "$1")script";
  std::string shell = "bash";
  std::string flag = "-c";
  std::string folder = scratch_.path();
  std::string given = line;
  const std::array<char*, 6> words{shell.data(),  flag.data(),  script.data(),
                                   folder.data(), given.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, "bash", nullptr, nullptr, words.data(), environ) != 0)
    throw Error("Cannot run bash.");
  return child;
}

bool TeamDatabase::succeeds(const std::string& line) const {
  int status = 0;
  ::waitpid(spawn("{ " + line + "; } >out 2>&1"), &status, 0);
  return status == 0;
}

}  // namespace lucerna::tests
