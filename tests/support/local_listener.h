#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <string_view>
#include <thread>

namespace lucerna::tests {

/// Listens on a free port of 127.0.0.1, and serves each connection on a thread of its own.
class LocalListener {
public:
  /// `serve` gets the socket, which is closed after it, and is shut down when the listener ends.
  explicit LocalListener(std::function<void(int)> serve);
  LocalListener(const LocalListener&) = delete;
  LocalListener& operator=(const LocalListener&) = delete;
  ~LocalListener();

  [[nodiscard]] int port() const { return port_; }
  [[nodiscard]] int connections() const { return connections_; }

private:
  void accept(const std::function<void(int)>& serve);

  int socket_;
  int port_ = 0;
  std::atomic<int> connections_ = 0;
  std::jthread thread_;
};

/// A socket that is connected to this port of 127.0.0.1, or -1.
[[nodiscard]] int connectLocally(int port);
/// Empty at the end of the stream.
[[nodiscard]] std::string receiveSome(int socket);
void sendAll(int socket, std::string_view bytes);

}  // namespace lucerna::tests
