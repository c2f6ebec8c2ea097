#include <sys/inotify.h>
#include <sys/resource.h>

#include "db/private_server.h"
#include "tests/db/project_fixture.h"

namespace lucerna::db {
namespace {

long peakKilobytes() {
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

void letAMonthPass() {
  PrivateServer().connect().runScript("update unnamed_blobs set since = since - interval '31 days'");
}

/// Closing after this looks for blobs that nothing names.
void paintAndDiscard(Project& project) {
  add(project, {.title = "stroke", .region = project.storeRegion(someRegion(5))});
  discard(project, "stroke");
}

TEST_F(ProjectTest, ALargeFileGoesInAndOutInLittleMemory) {
  constexpr std::uint64_t megabytes = 64;
  const File original(scratch / "video", File::Mode::Create);
  for (std::uint64_t at = 0; at <= megabytes; ++at) original.write(at << 20, bytesOf(std::to_string(at)));
  Project project = Project::create(folder);
  add(project, {.title = "warm", .attachments = {attached(project, "small")}});
  project.flush();

  const long before = peakKilobytes();
  Progress progress;
  const auto hash = project.blobs()->storeFile(original.path(), progress);
  project.blobs()->copyTo(hash, scratch / "from the database", progress);
  add(project, {.title = "note", .attachments = {{.file = hash}}});
  project.flush();
  project.blobs()->copyTo(hash, scratch / "from the folder", progress);
  EXPECT_LT(peakKilobytes() - before, 32 << 10);
  for (const fs::path& file :
       {scratch / "from the database", scratch / "from the folder", folder / "blobs" / hash.text()})
    EXPECT_TRUE(textOf(file) == original.text()) << file;
}

TEST_F(ProjectTest, OpeningReadsNoRegionOrAttachedFile) {
  Annotation note{.title = "note"};
  {
    Project project = Project::create(folder);
    note.region = project.storeRegion(someRegion(1));
    note.attachments = {attached(project, "photo")};
    note = add(project, note);
  }
  copyFolder(folder, scratch / "copy");
  const int watch = ::inotify_init1(IN_NONBLOCK);
  for (const auto& blob : fs::directory_iterator(scratch / "copy/blobs"))
    ::inotify_add_watch(watch, blob.path().c_str(), IN_OPEN);
  const auto anyWasOpened = [&] {
    std::array<char, 4096> events{};
    return ::read(watch, events.data(), events.size()) > 0;
  };
  EXPECT_THAT(Project::open(scratch / "copy").search("note"), ElementsAre(note));
  EXPECT_FALSE(anyWasOpened());
  (void)Project::open(scratch / "copy").region(*note.region);
  EXPECT_TRUE(anyWasOpened());
  ::close(watch);
}

TEST_F(ProjectTest, BlobsServeManyThreadsAlsoAfterClosing) {
  const auto blobs = Project::create(folder).blobs();
  std::vector<std::jthread> threads;
  threads.reserve(4);
  for (std::size_t thread = 0; thread < 4; ++thread) {
    threads.emplace_back([&] {
      for (const std::size_t size : {0, 1, 1 << 20, (1 << 20) + 1}) {
        const std::string bytes(size, 'x');
        EXPECT_TRUE(blobs->read(blobs->store(bytesOf(bytes))) == bytes) << size;
      }
    });
  }
}

TEST_F(ProjectTest, AFileThatCannotBeStoredIsRefusedByName) {
  const auto blobs = Project::create(folder).blobs();
  Progress progress;
  std::ofstream(scratch / "huge").flush();
  fs::resize_file(scratch / "huge", annotations::maxBlobBytes + 1);
  EXPECT_THAT([&] { (void)blobs->storeFile(scratch / "huge", progress); }, throwsSaying("larger than 4 GB"));
  EXPECT_THAT([&] { (void)blobs->storeFile(folder, progress); }, throwsSaying("not a file"));
  EXPECT_THAT([&] { (void)blobs->storeFile(scratch / "absent", progress); }, throwsSaying("absent"));

  const auto hash = blobs->store(bytesOf("new"));
  std::ofstream(scratch / "target") << "old";
  progress.cancel();
  EXPECT_THROW(blobs->copyTo(hash, scratch / "target", progress), Cancelled);
  EXPECT_EQ(textOf(scratch / "target"), "old");
}

TEST_F(ProjectTest, ADamagedFileIsReadFromTheDatabase) {
  Project project = Project::create(folder);
  const auto hash =
      *add(project, {.title = "note", .attachments = {attached(project, "photo")}}).attachments[0].file;
  project.flush();
  std::ofstream(folder / "blobs" / hash.text()) << "something longer";
  Progress progress;
  project.blobs()->copyTo(hash, scratch / "saved", progress);
  EXPECT_EQ(textOf(scratch / "saved"), "photo");
  EXPECT_EQ(project.blobs()->read(hash), "photo");
}

TEST_F(ProjectTest, AnUnnamedBlobLeavesTheFolderOnClosingAndTheDatabaseAfterAMonth) {
  Annotation note{.title = "note"};
  {
    Project project = Project::create(folder);
    note.region = project.storeRegion(someRegion(1));
    note.attachments = {attached(project, "photo")};
    note = add(project, note);
    project.flush();
    fs::copy(folder / "project.json", scratch / "backup");
    project.apply(changing(note, &Annotation::region, {}));
  }
  const fs::path file = folder / "blobs" / note.region->text();
  EXPECT_FALSE(fs::exists(file));

  fs::copy(scratch / "backup", folder / "project.json", fs::copy_options::overwrite_existing);
  EXPECT_THAT(Project::open(folder).annotations(), ElementsAre(note));
  EXPECT_TRUE(fs::exists(file));
  letAMonthPass();
  Project::open(folder).apply(changing(note, &Annotation::region, {}));
  EXPECT_EQ(Project::open(folder).region(*note.region), someRegion(1));

  letAMonthPass();
  {
    Project project = Project::open(folder);
    paintAndDiscard(project);
  }
  Project project = Project::open(folder);
  EXPECT_THAT([&] { (void)project.region(*note.region); }, throwsSaying("missing"));
  EXPECT_EQ(textOf(folder / "blobs" / note.attachments[0].file->text()), "photo");
}

TEST_F(ProjectTest, UndoKeepsItsBlobsWhateverOtherProgramsDo) {
  Annotation note{.title = "note"};
  {
    Project project = Project::create(scratch / "original");
    note.region = project.storeRegion(someRegion(1));
    note = add(project, note);
  }
  copyFolder(scratch / "original", folder);  // Now only the folder has the region.
  const auto editElsewhere = [&] {
    Project command = Project::open(folder);
    paintAndDiscard(command);
  };
  {
    Project window = Project::open(folder);
    discard(window, "note");
    for (int month = 0; month < 2; ++month) {
      editElsewhere();
      letAMonthPass();
    }
    EXPECT_EQ(window.region(*add(window, note).region), someRegion(1));
    discard(window, "note");
  }
  EXPECT_TRUE(fs::exists(folder / "blobs" / note.region->text()));
  letAMonthPass();
  editElsewhere();
  EXPECT_FALSE(fs::exists(folder / "blobs" / note.region->text()));
}

}  // namespace
}  // namespace lucerna::db
