#include "cloud/formats/prj_file.h"

#include "cloud/crs.h"

namespace lucerna::cloud {
namespace {

namespace fs = std::filesystem;

fs::path prjOf(fs::path file) {
  return file.replace_extension(".prj");
}

}  // namespace

std::string crsBeside(const fs::path& file) {
  constexpr std::uintmax_t mostBytes = 1 << 16;
  std::error_code absent;
  return fs::file_size(prjOf(file), absent) < mostBytes ? File(prjOf(file), File::Mode::Read).text() : "";
}

PendingPrj::PendingPrj(const fs::path& file, const std::string& crs, PendingPath::IfExists ifExists)
    : path_(prjOf(file)) {
  if (sameCrs(crsBeside(file), crs)) return;
  pending_.emplace(path_, ifExists);
  if (crs.empty()) return;
  const std::string wkt = crsAsWkt(crs);
  File(pending_->path(), File::Mode::Create).write(0, std::as_bytes(std::span(wkt)));
}

void PendingPrj::commit() {
  if (!pending_) return;
  if (fs::exists(pending_->path())) {
    pending_->commit();
  } else {
    fs::remove(path_);
  }
}

}  // namespace lucerna::cloud
