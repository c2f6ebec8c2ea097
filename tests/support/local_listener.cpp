#include "tests/support/local_listener.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <vector>

#include "core/error.h"

namespace lucerna::tests {
namespace {

sockaddr_in loopback(int port) {
  return {.sin_family = AF_INET,
          .sin_port = htobe16(static_cast<std::uint16_t>(port)),
          .sin_addr = {htobe32(0x7f000001)}};
}

/// Connections that it accepts inherit this.
int socketWithoutDelay() {
  const int made = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const int on = 1;
  ::setsockopt(made, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  return made;
}

}  // namespace

LocalListener::LocalListener(std::function<void(int)> serve) : socket_(socketWithoutDelay()) {
  sockaddr_in address = loopback(0);
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (::bind(socket_, generic, size) != 0 || ::listen(socket_, 64) != 0 ||
      ::getsockname(socket_, generic, &size) != 0)
    throw Error("Cannot listen on 127.0.0.1.");
  port_ = be16toh(address.sin_port);
  thread_ = std::jthread([this, serve = std::move(serve)] { accept(serve); });
}

LocalListener::~LocalListener() {
  ::shutdown(socket_, SHUT_RDWR);
  thread_.join();
  ::close(socket_);
}

void LocalListener::accept(const std::function<void(int)>& serve) {
  std::vector<int> clients;
  std::vector<std::jthread> threads;
  for (int client = 0; (client = ::accept4(socket_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
    ++connections_;
    clients.push_back(client);
    threads.emplace_back([&serve, client] {
      serve(client);
      ::shutdown(client, SHUT_RDWR);
    });
  }
  for (const int client : clients) ::shutdown(client, SHUT_RDWR);
  threads.clear();
  for (const int client : clients) ::close(client);
}

int connectLocally(int port) {
  const int made = socketWithoutDelay();
  const sockaddr_in address = loopback(port);
  if (::connect(made, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) return made;
  ::close(made);
  return -1;
}

std::string receiveSome(int socket) {
  std::string bytes(1 << 16, '\0');
  bytes.resize(std::max<ssize_t>(::recv(socket, bytes.data(), bytes.size(), 0), 0));
  return bytes;
}

void sendAll(int socket, std::string_view bytes) {
  for (ssize_t sent = 0;
       !bytes.empty() && (sent = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL)) > 0;)
    bytes.remove_prefix(sent);
}

}  // namespace lucerna::tests
