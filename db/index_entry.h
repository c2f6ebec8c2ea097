#pragma once

#include <array>
#include <string>
#include <vector>

#include "annotations/annotation.h"
#include "db/working_copy.h"

namespace lucerna::db {

/// Where in an annotation a term is, from the best to the worst.
enum class Place : std::int64_t { Title, TypeOrField, TextOrCaption, Document };

/// What the search index holds of one annotation.
struct IndexEntry {
  /// The hashes of the PDFs' words that were read, one after another.
  std::string documents;
  /// For each Place its terms, sorted, each after a space. The first three share no term.
  std::array<std::string, 4> lines;

  /// It reads the PDFs' words only if they are not those of `before`.
  [[nodiscard]] static IndexEntry of(const WorkingCopy& copy, const annotations::Annotation& note,
                                     const IndexEntry& before);
  /// As the table `indexed` has it.
  [[nodiscard]] static IndexEntry parse(std::string_view text);
  [[nodiscard]] std::string text() const;

  [[nodiscard]] std::vector<std::string_view> termsNotIn(const IndexEntry& other, std::size_t place) const;
};

[[nodiscard]] bool haveSameTerms(const annotations::Annotation& a, const annotations::Annotation& b);

}  // namespace lucerna::db
