#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace lucerna::mesh {

using Words = std::vector<std::string_view>;

/// Takes the next line that has words before any `#`. There are none at the end of the text.
[[nodiscard]] Words takeLine(std::string_view& text);
/// In any letter case.
[[nodiscard]] bool isWord(std::string_view word, std::string_view lowerCase);
/// A number, which may have a decimal comma. Throws Error, with the cause alone.
[[nodiscard]] double numberAt(const Words& words, std::size_t index);
[[nodiscard]] std::uint32_t asCount(double number);

}  // namespace lucerna::mesh
