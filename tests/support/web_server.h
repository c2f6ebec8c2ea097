#pragma once

#include <filesystem>
#include <string>

#include "tests/support/local_listener.h"

namespace lucerna::tests {

/// A static HTTP server for one folder, with the faults that real ones have.
class WebServer {
public:
  enum class Fault { None, IgnoresRanges, SendsWrongRange, CutsEverySecondAnswer, Redirects };

  explicit WebServer(std::filesystem::path folder)
      : folder_(std::move(folder)), listener_([this](int socket) { serve(socket); }) {}

  /// Without a final slash.
  [[nodiscard]] std::string url() const { return "http://127.0.0.1:" + std::to_string(listener_.port()); }
  [[nodiscard]] int connections() const { return listener_.connections(); }
  [[nodiscard]] std::uint64_t bytesSent() const { return bytesSent_; }

  std::atomic<Fault> fault = Fault::None;
  std::string redirectTarget;

private:
  void serve(int socket);
  [[nodiscard]] std::string answerTo(const std::string& request) const;

  std::filesystem::path folder_;
  std::atomic<std::uint64_t> bytesSent_ = 0;
  std::atomic<int> answers_ = 0;
  LocalListener listener_;
};

}  // namespace lucerna::tests
