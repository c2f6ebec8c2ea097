#include "db/project_folder.h"

#include "core/error.h"
#include "core/file.h"
#include "core/pending_path.h"
#include "db/project_scan.h"

namespace lucerna::db {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t maxFileBytes = 1'000'000'000;

bool isFile(const fs::path& path) {
  std::error_code unreachable;
  return fs::is_regular_file(path, unreachable);
}

std::string readWhole(const fs::path& path) {
  const File file(path, File::Mode::Read);
  if (file.size() > maxFileBytes) {
    throw Error("Cannot open '{}': it is larger than 1 GB. Restore it from a copy.", path.string());
  }
  return file.text();
}

void refuseLink(const fs::path& path) {
  if (!fs::is_symlink(path)) return;
  throw Error(
      "Cannot write to '{}': it is a link, and a project writes only inside its folder. Replace it by a "
      "copy.",
      path.string());
}

void writeWhole(const fs::path& path, std::string_view bytes) {
  refuseLink(path.parent_path());
  refuseLink(path);
  PendingPath pending(path, PendingPath::IfExists::Replace);
  const File file(pending.path(), File::Mode::Create);
  file.write(0, bytesOf(bytes));
  file.sync();
  pending.commit();
  File(path.parent_path(), File::Mode::Read).sync();
}

}  // namespace

bool ProjectFolder::exists() const {
  return isFile(file());
}

std::string ProjectFolder::readFile() const {
  if (!exists()) {
    throw Error(
        "Cannot open '{}': there is no project.json to read in it. Check the path, or make a project with "
        "'lucerna new'.",
        path_.string());
  }
  return readWhole(file());
}

void ProjectFolder::writeFile(std::string_view text) const {
  writeWhole(file(), text);
}

bool ProjectFolder::hasBlob(const ContentHash& hash) const {
  return isFile(blob(hash));
}

std::string ProjectFolder::readBlob(const ContentHash& hash) const {
  if (hasBlob(hash)) {
    std::string bytes = readWhole(blob(hash));
    if (ContentHash::of(bytesOf(bytes)) == hash) return bytes;
  }
  throw Error("Cannot read '{}': it is missing or damaged. Copy the project again.", blob(hash).string());
}

void ProjectFolder::writeBlob(const ContentHash& hash, std::string_view bytes) const {
  writeWhole(blob(hash), bytes);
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
