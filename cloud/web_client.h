#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace lucerna::cloud {

/// GET requests from any number of threads, over connections that are kept open. A request that fails on the
/// way is made again. Failures throw Error.
class WebClient {
public:
  struct Part {
    std::string bytes;
    std::uint64_t fileBytes = 0;
  };

  WebClient();

  [[nodiscard]] std::string whole(const std::string& url, std::uint64_t maxBytes) const;
  /// Exactly `count` bytes, which must be at least one.
  [[nodiscard]] Part part(const std::string& url, std::uint64_t offset, std::uint64_t count) const;

private:
  using Handle = std::unique_ptr<void, void (*)(void*)>;
  struct Reply;

  /// `range` is like "0-99", or empty.
  [[nodiscard]] Reply get(const std::string& url, const std::string& range, std::uint64_t maxBytes) const;
  [[nodiscard]] Handle takeHandle() const;

  mutable std::mutex mutex_;
  mutable std::vector<Handle> idle_;
};

}  // namespace lucerna::cloud
