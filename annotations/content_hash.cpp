#include "annotations/content_hash.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <array>

#include "core/error.h"

namespace lucerna::annotations {

ContentHash::Builder::Builder() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  if (!context_ || EVP_DigestInit(context_.get(), EVP_sha256()) != 1)
    throw Error("OpenSSL offers no SHA-256. Check its configuration.");
}

void ContentHash::Builder::add(std::span<const std::byte> bytes) {
  EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size());
}

ContentHash ContentHash::Builder::finish() {
  std::array<unsigned char, digitCount / 2> digest{};
  EVP_DigestFinal(context_.get(), digest.data(), nullptr);
  return ContentHash(fmt::format("{:02x}", fmt::join(digest, "")));
}

ContentHash ContentHash::of(std::span<const std::byte> bytes) {
  Builder builder;
  builder.add(bytes);
  return builder.finish();
}

bool ContentHash::isValid(std::string_view text) {
  // Counting needs no branch, which random digits would defeat.
  std::size_t digits = 0;
  for (const char next : text) {
    digits += static_cast<std::size_t>(static_cast<unsigned>(next - '0') < 10) +
              static_cast<std::size_t>(static_cast<unsigned>(next - 'a') < 6);
  }
  return digits == digitCount && text.size() == digitCount;
}

ContentHash ContentHash::parse(std::string_view text) {
  if (!isValid(text)) throw Error("'{:.70}' is not a SHA-256 hash.", text);
  return ContentHash(text);
}

}  // namespace lucerna::annotations
