#include "cloud/formats/text_fields.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "cloud/formats/line_reader.h"

namespace lucerna::cloud {
namespace {

bool isDigit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// Where the number ends, or null if there is none.
const char* parse(const char* first, const char* last, char decimalMark, double& value) {
  const auto [end, failure] = fast_float::from_chars_advanced(
      first, last, value, fast_float::parse_options(fast_float::chars_format::general, decimalMark));
  return failure == std::errc() ? end : nullptr;
}

/// Drops the marks between groups of three digits. One point or comma alone could be a decimal mark, and
/// stays.
std::string ungrouped(std::string text, char decimalMark) {
  const char other = decimalMark == '.' ? ',' : '.';
  const bool certain = text.find(decimalMark) != std::string::npos || std::ranges::count(text, other) > 1;
  for (const std::string_view mark :
       {std::string_view(&other, 1), {"'"}, {" "}, {"\u00A0"}, {"\u202F"}, {"\u2019"}}) {
    if (mark.front() == other && !certain) continue;
    for (std::size_t at = 0; (at = text.find(mark, at)) < text.find(decimalMark);) {
      const std::size_t group = at + mark.size();
      const std::size_t groupEnd = std::min(text.find_first_not_of("0123456789", group), text.size());
      if (at == 0 || !isDigit(text[at - 1]) || groupEnd - group != 3) break;
      text.erase(at, mark.size());
    }
  }
  return text;
}

std::optional<double> numberIn(std::string_view text, char decimalMark) {
  double value = 0;
  const auto whole = [&](std::string_view digits) {
    return parse(digits.begin(), digits.end(), decimalMark, value) == digits.end();
  };
  if (text.starts_with('+')) text.remove_prefix(1);
  if (text.empty()) return std::nullopt;
  if (whole(text)) return value;
  constexpr std::string_view minusSign = "\u2212";
  const std::string plain =
      text.starts_with(minusSign) ? '-' + std::string(text.substr(minusSign.size())) : std::string(text);
  return whole(ungrouped(plain, decimalMark)) ? std::optional(value) : std::nullopt;
}

Field fieldOf(std::string_view text, char decimalMark) {
  text = trimmed(text);
  if (text.size() >= 2 && text.front() == '"' && text.back() == '"')
    text = trimmed(text.substr(1, text.size() - 2));
  if (text.empty()) return {Field::Kind::Empty, NAN, text};
  if (const std::optional<double> number = numberIn(text, decimalMark))
    return {Field::Kind::Number, *number, text};
  if (text.find(".#") != std::string_view::npos)
    return {Field::Kind::Number, NAN, text};  // Windows' 1.#QNAN.
  const std::size_t digit = text.find_first_not_of("+-.,($");
  const bool numeric = digit != std::string_view::npos && isDigit(text[digit]);
  return {numeric ? Field::Kind::Malformed : Field::Kind::Word, NAN, text};
}

/// What a spreadsheet writes in place of a number: #N/A, #DIV/0!, #NAME? and their translations.
bool startsWithCellError(std::string_view text) {
  const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ/0", 1);
  const std::string_view name = text.substr(0, end);
  if (name == "#N/A" || name == "#NV" || name == "#N/D") return true;
  return name.size() > 1 && end < text.size() && (text[end] == '!' || text[end] == '?');
}

}  // namespace

void splitFields(std::string_view line, Dialect dialect, std::vector<Field>& fields) {
  fields.clear();
  const bool spaced = dialect.separator == ' ';
  std::size_t first = 0;
  bool quoted = false;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    if (at < line.size()) {
      quoted = quoted != (line[at] == '"');
      if (quoted || (line[at] != dialect.separator && !(spaced && line[at] == '\t'))) continue;
    }
    if (!spaced || at > first) fields.push_back(fieldOf(line.substr(first, at - first), dialect.decimalMark));
    first = at + 1;
  }
  while (!fields.empty() && fields.back().kind == Field::Kind::Empty) fields.pop_back();
}

bool parsePlainRow(std::string_view line, Dialect dialect, std::span<double> values) {
  const char* at = line.data();
  const char* const end = at + line.size();
  const auto skipSpaces = [&] {
    while (at != end && *at == ' ') ++at;
  };
  for (double& value : values) {
    skipSpaces();
    at = parse(at, end, dialect.decimalMark, value);
    if (at == nullptr) return false;
    if (dialect.separator != ' ') skipSpaces();
    if (at == end) continue;
    if (*at != dialect.separator) return false;
    ++at;
  }
  skipSpaces();
  return at == end;
}

std::string_view uncommented(std::string_view line) {
  const std::string_view text = trimmed(line);
  if (text.starts_with("//")) return text.substr(2);
  return text.starts_with('#') && !startsWithCellError(text) ? text.substr(1) : line;
}

}  // namespace lucerna::cloud
