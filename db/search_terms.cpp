#include "db/search_terms.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>

#include "core/error.h"

namespace lucerna::db {
namespace {

constexpr std::size_t maxTermBytes = 64;
constexpr std::size_t maxChained = 4;

/// Those of Latin, Greek, Cyrillic, Hebrew and Arabic. In other scripts, marks are vowels or make another
/// letter.
bool isAccent(UChar32 character) {
  return character >= 0x300 && character < 0x700 && u_charType(character) == U_NON_SPACING_MARK;
}

icu::UnicodeString folded(std::string_view text) {
  auto letters = icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
  if (std::ranges::all_of(text, [](unsigned char next) { return next < 0x80; })) return letters.foldCase();

  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* fold = icu::Normalizer2::getNFKCCasefoldInstance(status);
  const icu::Normalizer2* split = icu::Normalizer2::getNFDInstance(status);
  if (U_FAILURE(status) != 0)
    throw Error("Cannot load Unicode's tables: {}. Reinstall ICU.", u_errorName(status));
  letters = split->normalize(fold->normalize(letters, status), status);

  // Unicode does not take these apart.
  constexpr std::u16string_view whole = u"æœøłđðþħıŧ";
  constexpr std::array plain{u"ae", u"oe", u"o", u"l", u"d", u"d", u"th", u"h", u"i", u"t"};
  icu::UnicodeString bare;
  for (std::int32_t at = 0; at < letters.length(); ++at) {
    if (const std::size_t found = whole.find(letters[at]); found != std::u16string_view::npos) {
      bare.append(plain.at(found), -1);
    } else if (!isAccent(letters[at])) {
      bare.append(letters[at]);
    }
  }
  return fold->normalize(bare, status);
}

enum class Sort { Space, Sign, Letter, Digit, Unspaced };

Sort sortOf(UChar32 character) {
  if (character >= 'a' && character <= 'z') return Sort::Letter;
  if (u_isdigit(character) != 0) return Sort::Digit;
  if (u_isUWhiteSpace(character) != 0) return Sort::Space;
  if ((U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) == 0) return Sort::Sign;
  const int breaking = u_getIntPropertyValue(character, UCHAR_LINE_BREAK);
  constexpr std::array unspaced{U_LB_IDEOGRAPHIC, U_LB_CONDITIONAL_JAPANESE_STARTER,
                                U_LB_NONSTARTER,  U_LB_COMPLEX_CONTEXT,
                                U_LB_H2,          U_LB_H3};
  return std::ranges::find(unspaced, breaking) != unspaced.end() ? Sort::Unspaced : Sort::Letter;
}

struct Token {
  std::string text;
  Sort sort;
  bool afterSpace;
  bool touching;  ///< Nothing stands between it and the one before.
};

std::vector<Token> tokensOf(std::string_view text) {
  const icu::UnicodeString characters = folded(text);
  std::vector<Token> tokens;
  Sort last = Sort::Space;
  bool afterSpace = true;
  for (std::int32_t at = 0; at < characters.length();) {
    const UChar32 character = characters.char32At(at);
    const Sort sort = sortOf(character);
    afterSpace = afterSpace || sort == Sort::Space;
    if (sort >= Sort::Letter) {
      if (sort != last || sort == Sort::Unspaced)
        tokens.push_back({{}, sort, afterSpace, last >= Sort::Letter});
      afterSpace = false;
      if (character < 0x80) {
        tokens.back().text += static_cast<char>(character);
      } else {
        icu::UnicodeString(character).toUTF8String(tokens.back().text);
      }
    }
    last = sort;
    at += U16_LENGTH(character);
  }
  return tokens;
}

/// The term that starts at a token, and how many tokens it takes in.
std::pair<std::string, std::size_t> termAt(const std::vector<Token>& tokens, std::size_t first,
                                           bool acrossSpaces) {
  std::string term = tokens[first].text;
  std::size_t next = first + 1;
  if (tokens[first].sort == Sort::Unspaced) {
    if (next < tokens.size() && tokens[next].sort == Sort::Unspaced && tokens[next].touching)
      term += tokens[next++].text;
    return {term, next - first};
  }
  for (; next < std::min(tokens.size(), first + maxChained); ++next) {
    const Token& token = tokens[next];
    const bool chained =
        token.sort == Sort::Digit
            ? acrossSpaces || !token.afterSpace
            : token.sort == Sort::Letter && tokens[next - 1].sort == Sort::Digit && !token.afterSpace;
    if (!chained) break;
    term.append("-").append(token.text);  // It sorts before letters and digits, so a whole word comes first.
  }
  return {term.substr(0, maxTermBytes), next - first};
}

std::vector<std::string> prefixesOf(const std::vector<Token>& tokens, bool acrossSpaces) {
  constexpr std::size_t maxPrefixes = 64;
  std::vector<std::string> prefixes;
  for (std::size_t at = 0, covered = 0; at < tokens.size() && prefixes.size() < maxPrefixes;) {
    auto [term, length] = termAt(tokens, at, acrossSpaces);
    if (at + length > covered && std::ranges::find(prefixes, term) == prefixes.end())
      prefixes.push_back(std::move(term));
    covered = at + length;
    at += tokens[at].sort == Sort::Unspaced ? 1 : length;
  }
  return prefixes;
}

}  // namespace

std::vector<std::string> termsOf(std::string_view text) {
  const std::vector<Token> tokens = tokensOf(text);
  std::vector<std::string> terms(tokens.size());
  for (std::size_t at = 0; at < tokens.size(); ++at) terms[at] = termAt(tokens, at, true).first;
  return terms;
}

Query Query::of(std::string_view text) {
  const std::vector<Token> tokens = tokensOf(text);
  return {prefixesOf(tokens, false), prefixesOf(tokens, true)};
}

}  // namespace lucerna::db
