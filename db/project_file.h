#pragma once

#include <filesystem>
#include <optional>

#include "db/record.h"
#include "db/server_address.h"

// The text of project.json. docs/projects.md has the format.
namespace lucerna::db {

/// Where a team's project lives.
struct Team {
  ServerAddress server;
  Uuid copy;  ///< Its working copy there.

  friend bool operator==(const Team&, const Team&) = default;
};

/// All but the records. Lucerna writes it as the first line, so that opening need read no further.
struct Heading {
  Uuid project;
  Revision revision;
  std::optional<Team> team;
};

[[nodiscard]] std::string toText(const Contents& contents, const std::optional<Team>& team = {});

/// These throw Error, naming `file`, if the text is damaged or from a newer version.
[[nodiscard]] Contents contentsOf(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] Heading headingOf(std::string_view text, const std::filesystem::path& file);
/// None unless `start` begins with a whole heading on one line.
[[nodiscard]] std::optional<Heading> headingOfStart(std::string_view start,
                                                    const std::filesystem::path& file);

}  // namespace lucerna::db
