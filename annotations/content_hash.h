#pragma once

#include <compare>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace lucerna::annotations {

/// The SHA-256 of some bytes, which is the name that a project keeps them under.
class ContentHash {
public:
  static constexpr std::size_t digitCount = 64;

  /// For bytes that come in pieces.
  class Builder {
  public:
    Builder();
    void add(std::span<const std::byte> bytes);
    [[nodiscard]] ContentHash finish();

  private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
  };

  [[nodiscard]] static ContentHash of(std::span<const std::byte> bytes);
  /// Throws Error unless `text` is 64 lower-case hexadecimal digits, so a hash is always a safe file name.
  [[nodiscard]] static ContentHash parse(std::string_view text);
  [[nodiscard]] static bool isValid(std::string_view text);
  [[nodiscard]] const std::string& text() const { return digits_; }

  friend auto operator<=>(const ContentHash&, const ContentHash&) = default;

private:
  explicit ContentHash(std::string_view digits) : digits_(digits) {}

  std::string digits_;
};

}  // namespace lucerna::annotations
