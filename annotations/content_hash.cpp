#include "annotations/content_hash.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/sha.h>

#include <array>

#include "core/error.h"

namespace lucerna::annotations {

ContentHash ContentHash::of(std::span<const std::byte> bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  return ContentHash(fmt::format("{:02x}", fmt::join(digest, "")));
}

ContentHash ContentHash::parse(std::string_view text) {
  if (text.size() != std::size_t{2} * SHA256_DIGEST_LENGTH ||
      text.find_first_not_of("0123456789abcdef") != std::string_view::npos) {
    throw Error("'{:.70}' is not a SHA-256 hash.", text);
  }
  return ContentHash(text);
}

}  // namespace lucerna::annotations
