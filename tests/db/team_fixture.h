#pragma once

#include "tests/db/project_fixture.h"
#include "tests/support/team_database.h"

namespace lucerna::db {

struct TeamTest : ProjectTest {
  tests::TeamDatabase team;
  Progress progress;

  /// A new project in `folder`, with the note "fresco", that has been moved to the server.
  Project moved(const std::string& uri) {
    Project project = Project::create(folder);
    add(project, {.title = "fresco", .text = "a bird"});
    project.moveToServer(uri, progress);
    (void)project.news();
    return project;
  }

  /// In a copy of the folder of their own.
  [[nodiscard]] Project colleague(const std::string& role) const {
    fs::create_directory(scratch / role);
    fs::copy(folder / "project.json", scratch / role);
    Project::setRole(scratch / role, role);
    return Project::open(scratch / role);
  }
};

}  // namespace lucerna::db
