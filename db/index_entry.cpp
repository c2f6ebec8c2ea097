#include "db/index_entry.h"

#include <algorithm>
#include <set>

#include "db/blob_pieces.h"
#include "db/search_terms.h"

namespace lucerna::db {

using annotations::Annotation;

namespace {

constexpr std::size_t maxDocumentBytes = 8 << 20;

std::array<std::string, 3> ownTextsOf(const Annotation& note) {
  std::string fields = note.type;
  for (const annotations::Field& field : note.fields)
    fields.append("\n").append(field.name).append("\n").append(field.value);
  std::string text = note.text;
  for (const annotations::Attachment& one : note.attachments) {
    for (const std::string* caption : {&one.title, &one.description, &one.category, &one.source})
      text.append("\n").append(*caption);
  }
  return {note.title, std::move(fields), std::move(text)};
}

std::string documentsOf(const Annotation& note) {
  std::string hashes;
  for (const annotations::Attachment& one : note.attachments) {
    if (one.words) hashes += one.words->text();
  }
  return hashes;
}

/// None if it is missing, as in a folder that was copied in part.
std::optional<std::string> startOfDocument(const WorkingCopy& copy, const annotations::ContentHash& hash) {
  std::string text;
  const PieceSink keep = [append = into(text)](const Piece& piece) {
    if (piece.offset < maxDocumentBytes) append({piece.offset, 0, piece.bytes});
  };
  if (readFromFolder(copy.folder(), hash, keep) || readFromDatabase(copy, hash, keep)) return text;
  return {};
}

std::vector<std::string_view> termsInLine(std::string_view line) {
  std::vector<std::string_view> terms;
  for (std::size_t space = 0; space < line.size();) {
    const std::size_t next = std::min(line.find(' ', space + 1), line.size());
    terms.push_back(line.substr(space + 1, next - space - 1));
    space = next;
  }
  return terms;
}

}  // namespace

IndexEntry IndexEntry::of(const WorkingCopy& copy, const Annotation& note, const IndexEntry& before) {
  IndexEntry entry;
  std::map<std::string, std::size_t> bestPlaces;
  const std::array texts = ownTextsOf(note);
  for (std::size_t place = 0; place < texts.size(); ++place) {
    for (std::string& term : termsOf(texts.at(place))) bestPlaces.try_emplace(std::move(term), place);
  }
  for (const auto& [term, place] : bestPlaces) entry.lines.at(place).append(" ").append(term);

  if (documentsOf(note) == before.documents) {
    entry.documents = before.documents;
    entry.lines.back() = before.lines.back();
    return entry;
  }
  std::set<std::string> terms;
  for (const annotations::Attachment& one : note.attachments) {
    const auto text = one.words ? startOfDocument(copy, *one.words) : std::nullopt;
    if (!text) continue;
    entry.documents += one.words->text();
    for (std::string& term : termsOf(*text)) terms.insert(std::move(term));
  }
  for (const std::string& term : terms) entry.lines.back().append(" ").append(term);
  return entry;
}

IndexEntry IndexEntry::parse(std::string_view text) {
  IndexEntry entry{std::string(text.substr(0, text.find_first_of(" \n")))};
  text.remove_prefix(entry.documents.size());
  for (std::string& line : entry.lines) {
    line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return entry;
}

std::string IndexEntry::text() const {
  return documents + lines[0] + '\n' + lines[1] + '\n' + lines[2] + '\n' + lines[3];
}

std::vector<std::string_view> IndexEntry::termsNotIn(const IndexEntry& other, std::size_t place) const {
  std::vector<std::string_view> terms;
  if (lines.at(place) != other.lines.at(place))
    std::ranges::set_difference(termsInLine(lines.at(place)), termsInLine(other.lines.at(place)),
                                std::back_inserter(terms));
  return terms;
}

bool haveSameTerms(const Annotation& a, const Annotation& b) {
  return ownTextsOf(a) == ownTextsOf(b) && documentsOf(a) == documentsOf(b);
}

}  // namespace lucerna::db
