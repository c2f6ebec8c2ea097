#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <functional>
#include <thread>

#include "core/error.h"
#include "core/file.h"
#include "db/project.h"
#include "tests/support/private_database.h"

namespace lucerna::db {

namespace fs = std::filesystem;
using annotations::Annotation;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

inline auto throwsSaying(const std::string& words) {
  return testing::ThrowsMessage<Error>(HasSubstr(words));
}

inline std::vector<std::string> titlesOf(const std::vector<Annotation>& annotations) {
  std::vector<std::string> titles(annotations.size());
  std::ranges::transform(annotations, titles.begin(), &Annotation::title);
  return titles;
}

inline std::vector<std::string> titlesIn(const fs::path& folder) {
  return titlesOf(Project::open(folder).annotations());
}

/// Returns it as it is stored.
inline Annotation add(Project& project, const Annotation& annotation) {
  project.apply({.annotations = {{{}, annotation}}});
  return project.annotationTitled(annotation.id.text());
}

inline Annotation add(Project&& project, const Annotation& annotation) {
  return add(project, annotation);
}

inline void discard(Project& project, const std::string& title) {
  project.apply({.annotations = {{project.annotationTitled(title), {}}}});
}

/// The edit that gives `before` another value for one member.
template <class Member>
annotations::Changes changing(const Annotation& before, Member Annotation::* member,
                              std::type_identity_t<Member> value) {
  Annotation after = before;
  after.*member = std::move(value);
  return {.annotations = {{before, after}}};
}

inline annotations::Attachment attached(Project& project, const std::string& bytes) {
  return {.file = project.blobs()->store(bytesOf(bytes)), .source = "file.bin", .bytes = bytes.size()};
}

inline std::string textOf(const fs::path& file) {
  return File(file, File::Mode::Read).text();
}

inline void replaceIn(const fs::path& file, const std::string& from, const std::string& to) {
  std::string text = textOf(file);
  std::ofstream(file) << text.replace(text.find(from), from.size(), to);
}

inline void copyFolder(const fs::path& from, const fs::path& to) {
  fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

inline Selection someRegion(MortonCode begin) {
  const CellGrid grid{{500000, 4500000, 10}, Vector::Constant(0.001)};
  return {{{ScanId{}, grid, {Cell::at(begin, 1), Cell::at(4096, 512)}}}};
}

inline bool eventually(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 3000; ++tries) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

inline News nextNews(Project& project) {
  News news;
  EXPECT_TRUE(eventually([&] { return !(news = project.news()).empty(); }));
  return news;
}

/// Starts `work` in a process of its own, which exits 0 unless it throws or an expectation fails.
inline pid_t inChild(const std::function<void()>& work) {
  std::fflush(stdout);
  const pid_t child = ::fork();
  if (child != 0) return child;
  try {
    work();
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    ::_exit(1);
  }
  std::fflush(stdout);
  ::_exit(testing::Test::HasFailure() ? 1 : 0);
}

inline int statusOf(pid_t child) {
  int status = 0;
  ::waitpid(child, &status, 0);
  return status;
}

/// Edits the project in a process that is killed before it can write the folder.
inline void editAndDie(const fs::path& folder, const std::function<void(Project&)>& edit) {
  const pid_t child = inChild([&] {
    Project project = Project::open(folder);
    fs::rename(folder / "project.json", folder / "held back");
    edit(project);
    ::raise(SIGKILL);
  });
  EXPECT_EQ(statusOf(child), SIGKILL);
  fs::rename(folder / "held back", folder / "project.json");
}

inline fs::path clusterOf(const tests::PrivateDatabase& database) {
  for (const auto& entry : fs::directory_iterator(database.folder() / "server")) {
    if (entry.is_directory()) return entry;
  }
  throw Error("There is no cluster.");
}

inline pid_t serverOf(const tests::PrivateDatabase& database) {
  return std::stoi(textOf(clusterOf(database) / "postmaster.pid"));
}

struct ProjectTest : testing::Test {
  tests::PrivateDatabase database;
  tests::ScratchFolder scratch;
  fs::path folder = scratch / "Grabung Süd";
};

}  // namespace lucerna::db
