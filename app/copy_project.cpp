#include "app/copy_project.h"

#include <vector>

#include "core/error.h"
#include "core/file.h"
#include "core/pending_path.h"
#include "db/moving.h"

namespace lucerna::app {

namespace fs = std::filesystem;

namespace {

void copyFile(const fs::path& from, const fs::path& to, Progress& progress) {
  constexpr std::uint64_t blockBytes = 8 << 20;
  const File source(from, File::Mode::Read);
  fs::create_directories(to.parent_path());
  const File copy(to, File::Mode::Create);
  const std::uint64_t size = source.size();
  std::vector<std::byte> block;
  for (std::uint64_t at = 0; at < size; at += blockBytes) {
    block.resize(std::min(blockBytes, size - at));
    source.read(at, block);
    copy.write(at, block);
    progress.advance(block.size());
  }
  copy.sync();
}

}  // namespace

void copyProject(const fs::path& folder, const fs::path& target, Progress& progress) {
  if (*fs::weakly_canonical(fs::absolute(target)).lexically_relative(fs::canonical(folder)).begin() != "..") {
    throw Error("Cannot copy the project into itself, at '{}'. Choose another place.", target.string());
  }
  PendingPath pending(target, PendingPath::IfExists::Refuse);
  // This comes first: whatever it names has been written before it, and so is listed below.
  const fs::path list = "project.json";
  copyFile(folder / list, pending.path() / list, progress);
  const db::BlobNames named = db::makeIndependent(db::ProjectFolder(pending.path()));
  const auto isUnnamedBlob = [&](const fs::path& inside) {
    return inside.parent_path() == "blobs" && !named.contains(inside.filename());
  };

  std::vector<fs::path> files;
  std::uint64_t bytes = 0;
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
    const fs::path inside = entry->path().lexically_relative(folder);
    if (inside.filename().native().starts_with(".partial-")) {
      entry.disable_recursion_pending();
    } else if (entry->is_symlink()) {
      fs::create_directories((pending.path() / inside).parent_path());
      fs::copy_symlink(entry->path(), pending.path() / inside);
    } else if (entry->is_regular_file() && inside != list && !isUnnamedBlob(inside)) {
      files.push_back(inside);
      bytes += entry->file_size();
    }
  }
  progress.begin("Copying", bytes);
  for (const fs::path& file : files) copyFile(folder / file, pending.path() / file, progress);
  pending.commit();
}

}  // namespace lucerna::app
