#pragma once

#include <gmock/gmock.h>

#include <fstream>

#include "annotations/json.h"
#include "app/exchange/exchange.h"
#include "app/exchange/json_stream.h"
#include "core/error.h"
#include "tests/support/made_scans.h"
#include "tests/support/private_database.h"

namespace lucerna::annotations {

inline void PrintTo(const Annotation& note, std::ostream* out) {
  *out << note.id.text() << ' ' << toJson(note).dump();
}

}  // namespace lucerna::annotations

namespace lucerna::app {

namespace fs = std::filesystem;
using annotations::Annotation;
using annotations::Field;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

inline annotations::Stamp stampAt(int second, const std::string& author = "A") {
  return {author, std::chrono::sys_seconds(std::chrono::seconds(1'700'000'000 + second))};
}

/// Two projects, each with its own copy of one scan in UTM zone 33.
struct Exchanging : testing::Test {
  db::Project project(const std::string& name, const std::string& crs = "EPSG:32633") {
    const Vector step = Vector::Constant(0.1);
    db::Project made = db::Project::create(scratch / name);
    made.save(db::ProjectScan{
        .name = name + " wall",
        .folder = tests::makeScan(scratch / (name + " scan"),
                                  tests::squareOfPoints({500'000, 0, 7}, step, 20), step, crs)});
    return made;
  }

  static std::vector<Annotation> notesOf(db::Project& project) {
    std::vector<Annotation> notes = project.annotations();
    for (Annotation& note : notes) note.version = 0;
    return notes;
  }

  static void edit(db::Project& project, const std::function<void(Annotation&)>& change) {
    const Annotation before = project.annotations().front();
    Annotation after = before;
    change(after);
    project.apply({.annotations = {{before, after}}});
  }

  fs::path exported(db::Project& project, const std::string& name) {
    notices = exportAnnotations({project, Site::open(project)}, scratch / name,
                                PendingPath::IfExists::Replace, progress);
    return scratch / name;
  }
  fs::path written(const std::string& name, const std::string& text) {
    std::ofstream(scratch / name, std::ios::binary) << text;
    return scratch / name;
  }
  static std::string contents(const fs::path& file) { return File(file, File::Mode::Read).text(); }
  fs::path replaced(const fs::path& file, const std::string& from, const std::string& to) {
    std::string text = contents(file);
    return written("edited" + file.extension().string(), text.replace(text.find(from), from.size(), to));
  }
  Import import(db::Project& project, const fs::path& file) {
    return importAnnotations(project, file, progress);
  }

  /// Why the file is refused, which must leave `here` as it was.
  std::string refusal(const fs::path& file) {
    const auto before = here.annotations();
    try {
      import(here, file);
    } catch (const Error& error) {
      EXPECT_EQ(here.annotations(), before);
      return error.what();
    }
    return "accepted";
  }

  tests::PrivateDatabase database;
  tests::ScratchFolder scratch;
  Progress progress;
  Notices notices;
  db::Project here = project("here");
  db::Project there = project("there");
};

}  // namespace lucerna::app
