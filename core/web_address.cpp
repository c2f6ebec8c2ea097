#include "core/web_address.h"

#include <algorithm>

#include "core/error.h"

namespace lucerna {

WebAddress WebAddress::parse(std::string_view text) {
  constexpr std::size_t maxBytes = 2000;
  const std::size_t hostAt = text.starts_with("https://") ? 8 : text.starts_with("http://") ? 7 : 0;
  const std::size_t pathAt = std::min(text.find('/', hostAt), text.size());
  const std::string_view host = text.substr(hostAt, pathAt - hostAt);
  WebAddress address;
  address.origin_ = text.substr(0, pathAt);
  address.path_ = percentEncoded(text.substr(pathAt), "/%-._~!$&'()*+,;=:@");
  if (!address.path_.ends_with('/')) address.path_ += '/';
  if (hostAt == 0 || host.empty() || percentEncoded(host, "-._:[]") != host ||
      text.find_first_of("?#") != std::string_view::npos || address.text().size() > maxBytes) {
    throw Error(
        "A scan's URL must be like https://scans.example.org/crypt, with no user name, password or query.");
  }
  return address;
}

std::string percentEncoded(std::string_view text, std::string_view kept) {
  std::string encoded;
  for (const char next : text) {
    const bool letter = (next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z');
    if (letter || (next >= '0' && next <= '9') || kept.find(next) != std::string_view::npos) {
      encoded += next;
    } else {
      encoded += fmt::format("%{:02X}", static_cast<unsigned char>(next));
    }
  }
  return encoded;
}

}  // namespace lucerna
