#pragma once

#include "app/exchange/holdings.h"
#include "core/pending_path.h"

// Annotations to and from files, in the format that the extension names. docs/exchange.md has the rules.
namespace lucerna::app {

inline constexpr std::size_t maxImportedAnnotations = 1'000'000;

/// What the user should know of an exchange that has succeeded, a line each.
using Notices = std::vector<std::string>;

/// The edit that takes a file in.
struct Import {
  annotations::Changes changes;
  std::size_t added = 0;
  std::size_t updated = 0;
  std::size_t unchanged = 0;
  std::size_t kept = 0;  ///< They differ from the file because they have been edited here since.
  Notices notices;

  /// For people: the counts, then the notices.
  [[nodiscard]] Notices summary() const;
};

/// Reads the whole file, and only then stores the regions and attachments that the changes need. The caller
/// applies those. Throws Error, naming the row or annotation at fault.
[[nodiscard]] Import readAnnotations(const Holdings& here, const std::filesystem::path& file,
                                     Progress& progress);
/// Reads the file and applies it.
Import importAnnotations(db::Project& project, const std::filesystem::path& file, Progress& progress);

/// The file appears whole or not at all.
Notices exportAnnotations(const Holdings& here, const std::filesystem::path& file,
                          PendingPath::IfExists ifExists, Progress& progress);

}  // namespace lucerna::app
