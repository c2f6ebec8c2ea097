#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace lucerna {

struct Uuid {
  std::array<std::uint8_t, 16> bytes{};

  [[nodiscard]] static Uuid random();
  /// Throws Error unless `text` has the usual 36 characters.
  [[nodiscard]] static Uuid parse(std::string_view text);
  [[nodiscard]] std::string text() const;

  friend auto operator<=>(const Uuid&, const Uuid&) = default;
};

/// The identity of one kind of thing, so that a scan's cannot be passed for an annotation's.
template <class Kind>
struct Id {
  Uuid uuid;

  [[nodiscard]] static Id random() { return {Uuid::random()}; }
  [[nodiscard]] static Id parse(std::string_view text) { return {Uuid::parse(text)}; }
  [[nodiscard]] std::string text() const { return uuid.text(); }

  friend auto operator<=>(const Id&, const Id&) = default;
};

using ScanId = Id<struct ScanKind>;
using AnnotationId = Id<struct AnnotationKind>;

}  // namespace lucerna
