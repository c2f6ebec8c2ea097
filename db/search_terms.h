#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text as searches see it. This is done here and not in SQL, so that it needs no extension on a team's
// server and does not depend on its locale.
//
// Text loses its case and accents, and falls into runs of letters and runs of digits. A number is chained to
// what stands before it, so "F-2026/17" has the terms "f-2026-17", "2026-17" and "17". Scripts that are
// written without spaces give a term for each character with the next.
namespace lucerna::db {

[[nodiscard]] std::vector<std::string> termsOf(std::string_view text);

/// What to look for. Each is the start of a term.
struct Query {
  /// All must match, in any order.
  std::vector<std::string> words;
  /// The same with numbers chained across spaces, as in "SU 104", which makes for better hits.
  std::vector<std::string> phrases;

  [[nodiscard]] static Query of(std::string_view text);
};

}  // namespace lucerna::db
