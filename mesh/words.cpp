#include "mesh/words.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"

namespace lucerna::mesh {

Words takeLine(std::string_view& text) {
  constexpr std::string_view blanks = " \t\r";
  Words words;
  while (words.empty() && !text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    line = line.substr(0, line.find('#'));
    for (std::size_t at = line.find_first_not_of(blanks); at < line.size();) {
      words.push_back(line.substr(at, line.find_first_of(blanks, at) - at));
      at = line.find_first_not_of(blanks, at + words.back().size());
    }
  }
  return words;
}

double numberAt(const Words& words, std::size_t index) {
  if (index >= words.size()) throw Error("it is cut short, or a line lacks a number");
  std::string word(words[index].substr(words[index].starts_with('+') ? 1 : 0));
  std::ranges::replace(word, ',', '.');
  double number = 0;
  const char* end = word.data() + word.size();
  if (fast_float::from_chars(word.data(), end, number).ptr != end || !std::isfinite(number))
    throw Error("'{:.20}' is not a finite number", word);
  return number;
}

std::uint32_t asCount(double number) {
  if (!(number >= 0 && number <= UINT32_MAX)) throw Error("{} is not a count or a vertex's number", number);
  return static_cast<std::uint32_t>(number);
}

}  // namespace lucerna::mesh
