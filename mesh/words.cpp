#include "mesh/words.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"

namespace lucerna::mesh {

Words takeLine(std::string_view& text) {
  constexpr std::string_view blanks = " \t";
  Words words;
  while (words.empty() && !text.empty()) {
    std::string_view line = text.substr(
        0, std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; }) - text.begin());
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    line = line.substr(0, line.find('#'));
    for (std::size_t at = line.find_first_not_of(blanks); at < line.size();) {
      words.push_back(line.substr(at, line.find_first_of(blanks, at) - at));
      at = line.find_first_not_of(blanks, at + words.back().size());
    }
  }
  return words;
}

bool isWord(std::string_view word, std::string_view lowerCase) {
  return std::ranges::equal(word, lowerCase, {}, [](unsigned char letter) { return std::tolower(letter); });
}

double numberAt(const Words& words, std::size_t index) {
  if (index >= words.size()) throw Error("it is cut short, or a line lacks a number");
  std::string word(words[index].substr(words[index].starts_with('+') ? 1 : 0));
  std::ranges::replace(word, ',', '.');
  double number = 0;
  const char* end = word.data() + word.size();
  if (fast_float::from_chars(word.data(), end, number).ptr != end || word.empty())
    throw Error("'{:.20}' is not a number", word);
  return number;
}

std::uint32_t asCount(double number) {
  if (!(number >= 0 && number <= UINT32_MAX)) throw Error("{} is not a count or a vertex's number", number);
  return static_cast<std::uint32_t>(number);
}

}  // namespace lucerna::mesh
