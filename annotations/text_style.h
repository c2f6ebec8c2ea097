#pragma once

#include <cstdint>
#include <string>

namespace lucerna::annotations {

enum class TextSize : std::uint8_t { Small, Normal, Large };

/// The look of one stretch of a text. A text's styles are in order and do not overlap. Rich text is kept so,
/// and not as markup, because then nothing that a user types or a stranger sends can be taken for any.
struct TextStyle {
  std::uint32_t begin = 0;  ///< In bytes of UTF-8, like `end`, and between characters.
  std::uint32_t end = 0;
  bool bold = false;
  bool italic = false;
  TextSize size = TextSize::Normal;
  std::string link;  ///< A URL, or empty.

  friend bool operator==(const TextStyle&, const TextStyle&) = default;
};

}  // namespace lucerna::annotations
