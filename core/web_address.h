#pragma once

#include <string>
#include <string_view>

namespace lucerna {

/// A folder on an HTTP or HTTPS server. Its form is so plain that people and programs read the same host in
/// it.
class WebAddress {
public:
  /// Throws Error for another scheme, and for a user name, password, query or fragment.
  [[nodiscard]] static WebAddress parse(std::string_view text);

  /// Such as "https://scans.example.org:8443".
  [[nodiscard]] const std::string& origin() const { return origin_; }
  /// Ends with a slash.
  [[nodiscard]] std::string text() const { return origin_ + path_; }

  friend bool operator==(const WebAddress&, const WebAddress&) = default;

private:
  WebAddress() = default;

  std::string origin_;
  std::string path_;
};

/// Keeps ASCII letters, digits and the characters of `kept`.
[[nodiscard]] std::string percentEncoded(std::string_view text, std::string_view kept);

}  // namespace lucerna
