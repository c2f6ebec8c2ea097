#include "db/project_folder.h"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.h"
#include "core/temporary_folder.h"
#include "db/project_scan.h"

namespace lucerna::db {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t maxFileBytes = 1'000'000'000;
constexpr std::time_t coarsestTickSeconds = 2;  // FAT's.

bool isFile(const fs::path& path) {
  std::error_code unreachable;
  return fs::is_regular_file(path, unreachable);
}

void refuseLink(const fs::path& path) {
  if (!fs::is_symlink(path)) return;
  throw Error(
      "Cannot write to '{}': it is a link, and a project writes only inside its folder. Replace it by a "
      "copy.",
      path.string());
}

void moveInto(const fs::path& target, const File& file) {
  file.sync();
  refuseLink(target.parent_path());
  refuseLink(target);
  std::error_code failure;
  fs::create_directory(target.parent_path(), failure);
  if (!failure) fs::rename(file.path(), target, failure);
  if (failure) {
    throw Error("Cannot write '{}': {}. Check the folder's permissions and free space.", target.string(),
                failure.message());
  }
}

std::string stampOf(const File& file) {
  struct stat status{};
  if (::fstat(file.descriptor(), &status) != 0) return {};
  if (status.st_mtim.tv_sec + coarsestTickSeconds >= std::time(nullptr)) return {};
  return fmt::format("{} {} {}.{} {}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

}  // namespace

ProjectFolder ProjectFolder::at(const fs::path& path) {
  ProjectFolder(path).requireFile();
  return ProjectFolder(fs::canonical(path));
}

bool ProjectFolder::exists() const {
  return isFile(file());
}

bool ProjectFolder::isWritable() const {
  return ::access(path_.c_str(), W_OK) == 0;
}

void ProjectFolder::requireFile() const {
  if (exists()) return;
  throw Error(
      "Cannot open '{}': there is no project.json to read in it. Check the path, or make a project with "
      "'lucerna new'.",
      path_.string());
}

std::string ProjectFolder::readFile() const {
  requireFile();
  const File opened(file(), File::Mode::Read);
  if (opened.size() > maxFileBytes)
    throw Error("Cannot open '{}': it is larger than 1 GB. Restore it from a copy.", file().string());
  return opened.text();
}

Heading ProjectFolder::readHeading() const {
  constexpr std::uint64_t startBytes = 32 << 10;
  requireFile();
  const File opened(file(), File::Mode::Read);
  std::string start(std::min(opened.size(), startBytes), '\0');
  opened.read(0, std::as_writable_bytes(std::span(start)));
  if (auto heading = headingOfStart(start, file())) return std::move(*heading);
  return headingOf(readFile(), file());
}

std::string ProjectFolder::stamp() const {
  requireFile();
  return stampOf(File(file(), File::Mode::Read));
}

std::string ProjectFolder::writeFile(std::string_view text) const {
  if (text.size() > maxFileBytes)
    throw Error("Cannot write '{}': it would be larger than 1 GB. Split the project.", file().string());
  if (fs::is_directory(path_ / "blobs")) File(path_ / "blobs", File::Mode::Read).sync();
  const TemporaryFolder temporary(path_);
  const File written(temporary.path() / "project.json", File::Mode::Create);
  written.write(0, bytesOf(text));
  // Dated a tick back, it has a stamp at once: no later change can get the same time.
  std::error_code notKept;
  fs::last_write_time(written.path(),
                      fs::file_time_type::clock::now() - std::chrono::seconds(coarsestTickSeconds + 2),
                      notKept);
  moveInto(file(), written);
  std::string stamp = stampOf(written);
  File(path_, File::Mode::Read).sync();
  return stamp;
}

bool ProjectFolder::hasBlob(const ContentHash& hash) const {
  return isFile(blob(hash));
}

BlobNames ProjectFolder::blobs() const {
  BlobNames names;
  // This takes a third of the time of a directory_iterator, which makes a path of each name.
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(::opendir((path_ / "blobs").c_str()), ::closedir);
  while (const dirent* entry = folder ? ::readdir(folder.get()) : nullptr) {
    if (ContentHash::isValid(entry->d_name)) names.emplace(entry->d_name);
  }
  return names;
}

void ProjectFolder::writeBlob(const ContentHash& hash, const std::function<bool(const File&)>& fill) const {
  requireFile();
  const TemporaryFolder temporary(path_);
  const File written(temporary.path() / hash.text(), File::Mode::Create);
  if (fill(written)) moveInto(blob(hash), written);
}

void ProjectFolder::removeBlob(const ContentHash& hash) const {
  refuseLink(path_ / "blobs");
  ::unlink(blob(hash).c_str());
}

fs::path freeScanFolder(const fs::path& projectFolder, const std::string& name) {
  const fs::path scans = projectFolder / "scans";
  refuseLink(scans);
  // These characters are safe on every file system that a project may be copied to.
  std::string stem = name.empty() ? "scan" : name.substr(0, 64);
  for (char& next : stem) {
    const bool letter = (next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z');
    if (!letter && (next < '0' || next > '9') && next != '-') next = '_';
  }
  fs::path folder = scans / stem;
  for (int number = 2; fs::exists(fs::symlink_status(folder)); ++number) {
    folder = scans / fmt::format("{}-{}", stem, number);
  }
  return folder;
}

}  // namespace lucerna::db
