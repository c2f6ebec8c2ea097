#pragma once

#include <poll.h>
#include <unistd.h>

#include <array>
#include <string>

#include "tests/support/local_listener.h"

namespace lucerna::db {

/// The network between programs and a team's server, which a test can watch and cut. It needs
/// `sslmode=disable`.
class Cable {
public:
  /// For the next transaction that writes records.
  enum class Cut { Never, BeforeCommit, AfterCommit };

  explicit Cable(int serverPort) : listener_([this, serverPort](int client) { carry(client, serverPort); }) {}

  [[nodiscard]] std::string uri() const {
    return "postgresql://127.0.0.1:" + std::to_string(listener_.port()) + "/dig?sslmode=disable";
  }
  [[nodiscard]] int connections() const { return listener_.connections(); }

  std::atomic<Cut> cut = Cut::Never;
  /// Runs after a commit whose answer is lost, before the program can notice.
  std::function<void()> meanwhile = [] {};
  /// How often a session that listens for edits has sent something.
  std::atomic<int> listenersRequests = 0;

private:
  void carry(int client, int serverPort) {
    const int server = tests::connectLocally(serverPort);
    std::array<pollfd, 2> ends{{{client, POLLIN}, {server, POLLIN}}};
    bool listens = false;
    bool writes = false;
    while (server >= 0 && ::poll(ends.data(), ends.size(), -1) > 0) {
      const bool asks = ends[0].revents != 0;
      const std::string bytes = tests::receiveSome(asks ? client : server);
      if (bytes.empty()) break;
      const auto says = [&](const char* words) { return asks && bytes.find(words) != std::string::npos; };
      listens = listens || says("copies.listen");
      writes = (writes && !says("begin")) || says("records.put");
      if (asks && listens) ++listenersRequests;
      const Cut now = writes && says("commit;") ? cut.exchange(Cut::Never) : Cut::Never;
      if (now != Cut::BeforeCommit) tests::sendAll(asks ? server : client, bytes);
      if (now == Cut::AfterCommit && !tests::receiveSome(server).empty()) meanwhile();
      if (now != Cut::Never) break;
    }
    ::close(server);
  }

  tests::LocalListener listener_;
};

}  // namespace lucerna::db
