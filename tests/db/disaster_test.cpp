#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>

#include <random>
#include <set>

#include "db/project_draft.h"
#include "tests/db/project_fixture.h"

namespace lucerna::db {
namespace {

/// Each edit adds a note with a region of its own, and writes its title into the note "last".
[[noreturn]] void editUntilKilled(const fs::path& folder, int round, const fs::path& confirmed) {
  Project project = Project::open(folder);
  std::ofstream log(confirmed, std::ios::app);
  for (int number = 0;; ++number) {
    const std::string title = fmt::format("{}-{}", round, number);
    annotations::Changes edit = changing(project.annotationTitled("last"), &Annotation::text, title);
    edit.annotations.push_back(
        {{}, Annotation{.title = title, .region = project.blobs()->store(bytesOf(title))}});
    project.apply(edit);
    log << title << '\n' << std::flush;
    if (number % 3 == 2) project.flush();  // So that kills hit this too.
  }
}

/// With all of its processes, each of which is in a process group of its own. It may not be running.
void killServer(const tests::PrivateDatabase& database) {
  pid_t server = 0;
  std::ifstream(clusterOf(database) / "postmaster.pid") >> server;
  std::error_code gone;
  const auto isOurs = [&](pid_t process) {
    return fs::equivalent(fmt::format("/proc/{}/cwd", process), clusterOf(database), gone);
  };
  if (server <= 0 || (!isOurs(server) && gone != std::errc::permission_denied)) return;
  ::kill(server, SIGSTOP);
  std::ifstream children(fmt::format("/proc/{0}/task/{0}/children", server));
  for (pid_t child = 0; children >> child;) ::kill(child, SIGKILL);
  ::kill(server, SIGKILL);
}

TEST_F(ProjectTest, NoConfirmedEditIsLostIn200KillsOfProgramAndServer) {
  add(Project::create(folder), {.title = "last"});
  std::mt19937 random(5);
  const auto pause = [&] { std::this_thread::sleep_for(std::chrono::microseconds(random() % 30'000)); };
  const fs::path confirmed = scratch / "confirmed";
  std::ofstream(confirmed).flush();
  for (int round = 0; round < 200; ++round) {
    const auto before = fs::file_size(confirmed);
    const pid_t child = inChild([&] { editUntilKilled(folder, round, confirmed); });
    const auto awaitEdit = [&](std::uintmax_t size) {
      return eventually([&] { return fs::file_size(confirmed) > size; });
    };
    // The other rounds hit the opening, the server's start and its recovery.
    const bool amidEdits = round % 4 != 0;
    if (amidEdits && !awaitEdit(before)) ADD_FAILURE() << "No edit in round " << round;
    pause();
    killServer(database);
    if (round % 20 == 1 && !awaitEdit(fs::file_size(confirmed)))
      ADD_FAILURE() << "No recovery in round " << round;
    if (round % 2 == 1) pause();
    ::kill(child, SIGKILL);
    ASSERT_EQ(statusOf(child), SIGKILL);
  }
  (void)Project::open(folder);

  const tests::PrivateDatabase otherUser;
  Project project = Project::open(folder);
  const std::vector<Annotation> all = project.annotations();
  EXPECT_EQ(all.front().text, all.back().title);
  std::set<std::string> titles;
  for (const Annotation& note : std::span(all).subspan(1)) {
    EXPECT_TRUE(titles.insert(note.title).second) << note.title;
    EXPECT_EQ(note.region ? project.blobs()->read(*note.region) : "no region", note.title);
  }
  std::ifstream log(confirmed);
  int count = 0;
  for (std::string title; log >> title; ++count) EXPECT_TRUE(titles.contains(title)) << title;
  EXPECT_GE(count, 150);
}

/// A small file system that only this process and its children see. False if the kernel allows none.
bool mountSmallDisk(const fs::path& place, int megabytes) {
  const uid_t user = ::geteuid();
  const gid_t group = ::getegid();
  if (::unshare(CLONE_NEWNS | (user == 0 ? 0 : CLONE_NEWUSER)) != 0) return false;
  if (user != 0) {
    std::ofstream("/proc/self/setgroups") << "deny";
    std::ofstream("/proc/self/uid_map") << fmt::format("{0} {0} 1", user);
    std::ofstream("/proc/self/gid_map") << fmt::format("{0} {0} 1", group);
  }
  fs::create_directories(place);
  return ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
         ::mount("tmpfs", place.c_str(), "tmpfs", 0, fmt::format("size={}m", megabytes).c_str()) == 0;
}

void fillDisk(const fs::path& ballast) {
  std::ofstream file(ballast);
  for (const std::string block(4096, 'x'); file << block << std::flush;) continue;
}

/// Runs `work` in a child that has a small disk at `place`.
void onSmallDisk(const fs::path& place, int megabytes, const std::function<void()>& work) {
  constexpr int noMount = 77;
  const int status = statusOf(inChild([&] {
    if (!mountSmallDisk(place, megabytes)) ::_exit(noMount);
    work();
  }));
  if (WIFEXITED(status) && WEXITSTATUS(status) == noMount)
    GTEST_SKIP() << "This process may not mount a file system";
  EXPECT_EQ(status, 0);
}

TEST_F(ProjectTest, AFullProjectDiskLeavesTheFolderWholeAndLosesNoEdit) {
  const fs::path disk = scratch / "disk";
  onSmallDisk(disk, 2, [&] {
    add(Project::create(disk / "dig"), {.title = "before"});
    const std::string whole = textOf(disk / "dig/project.json");
    fillDisk(disk / "ballast");
    {
      Project project = Project::open(disk / "dig");
      add(project, {.title = "while full", .attachments = {attached(project, "photo")}});
      EXPECT_THAT([&] { project.flush(); }, throwsSaying("Free some space"));
      EXPECT_TRUE(project.folderFailure());
    }
    EXPECT_EQ(textOf(disk / "dig/project.json"), whole);
    fs::remove(disk / "ballast");
    (void)Project::open(disk / "dig");

    const tests::PrivateDatabase otherUser;
    Project project = Project::open(disk / "dig");
    EXPECT_EQ(project.blobs()->read(*project.annotationTitled("while full").attachments.at(0).file), "photo");
  });
}

TEST_F(ProjectTest, AFullDatabaseDiskRefusesEditsAndLosesNoneThatItConfirmed) {
  const fs::path disk = database.folder().parent_path();
  onSmallDisk(disk, 150, [&] {
    std::vector<std::string> confirmed{"before"};
    {
      Project project = Project::create(folder);
      add(project, {.title = "before"});
      fillDisk(disk / "ballast");
      const auto editOnAndOn = [&] {
        for (int number = 0; number < 1000; ++number) {
          project.apply(
              {.annotations = {
                   {{}, Annotation{.title = std::to_string(number), .text = std::string(1500, ' ')}}}});
          confirmed.push_back(std::to_string(number));
        }
      };
      EXPECT_THAT(editOnAndOn, throwsSaying("Free some space"));
      fs::remove(disk / "ballast");
      confirmed.push_back(add(project, {.title = "after"}).title);
    }
    EXPECT_TRUE(database.stops());
    const tests::PrivateDatabase otherUser;
    EXPECT_EQ(titlesIn(folder), confirmed);
  });
}

}  // namespace
}  // namespace lucerna::db
