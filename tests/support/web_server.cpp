#include "tests/support/web_server.h"

#include <fmt/core.h>

#include "core/file.h"

namespace lucerna::tests {

void WebServer::serve(int socket) {
  for (std::string request;;) {
    const std::string more = receiveSome(socket);
    if (more.empty()) return;
    request += more;
    if (!request.ends_with("\r\n\r\n")) continue;
    const std::string answer = answerTo(request);
    request.clear();
    if (fault == Fault::CutsEverySecondAnswer && answers_++ % 2 == 0) {
      sendAll(socket, std::string_view(answer).substr(0, answer.size() - 1));
      return;
    }
    bytesSent_ += answer.size();
    sendAll(socket, answer);
  }
}

std::string WebServer::answerTo(const std::string& request) const {
  const auto answer = [](std::string_view status, std::string_view headers, std::string_view body) {
    return fmt::format("HTTP/1.1 {}\r\n{}Content-Length: {}\r\n\r\n{}", status, headers, body.size(), body);
  };
  constexpr std::size_t nameAt = std::string_view("GET /").size();
  const std::string name = request.substr(nameAt, request.find(' ', nameAt) - nameAt);
  if (fault == Fault::Redirects)
    return answer("302 Found", fmt::format("Location: {}/{}\r\n", redirectTarget, name), "");
  if (!std::filesystem::is_regular_file(folder_ / name)) return answer("404 Not Found", "", "No such file");

  const File file(folder_ / name, File::Mode::Read);
  constexpr std::string_view rangeHeader = "Range: bytes=";
  const std::size_t rangeAt = request.find(rangeHeader);
  if (rangeAt == std::string::npos || fault == Fault::IgnoresRanges) return answer("200 OK", "", file.text());
  const std::string range = request.substr(rangeAt + rangeHeader.size());
  const std::uint64_t wanted = std::stoull(range);
  std::string body(
      std::min<std::uint64_t>(std::stoull(range.substr(range.find('-') + 1)) + 1, file.size()) - wanted,
      '\0');
  const std::uint64_t first = fault == Fault::SendsWrongRange && wanted > 0 ? wanted - 1 : wanted;
  file.read(first, std::as_writable_bytes(std::span(body)));
  return answer("206 Partial Content",
                fmt::format("content-range: bytes {}-{}/{}\r\n", first, first + body.size() - 1, file.size()),
                body);
}

}  // namespace lucerna::tests
