#include "cloud/scan_files.h"

#include "cloud/bad_file.h"
#include "cloud/potree/metadata.h"
#include "core/file.h"

namespace lucerna::cloud {
namespace {

class DiskFiles final : public ScanFiles {
public:
  explicit DiskFiles(const std::filesystem::path& folder)
      : folder_(folder), points_(folder / potree::pointsName, File::Mode::Read) {}

  [[nodiscard]] std::filesystem::path place() const override { return folder_; }
  [[nodiscard]] std::string text(const char* name, std::uint64_t maxBytes) const override {
    const File file(folder_ / name, File::Mode::Read);
    if (file.size() > maxBytes) throw damagedFile(file.path(), "it is far too long for Potree metadata");
    return file.text();
  }
  [[nodiscard]] std::uint64_t pointsBytes() const override { return points_.size(); }
  [[nodiscard]] std::vector<std::byte> readPoints(std::uint64_t offset, std::uint64_t count) const override {
    std::vector<std::byte> bytes(count);
    points_.read(offset, bytes);
    return bytes;
  }

private:
  std::filesystem::path folder_;
  File points_;
};

}  // namespace

std::unique_ptr<ScanFiles> ScanFiles::onDisk(const std::filesystem::path& folder) {
  return std::make_unique<DiskFiles>(folder);
}

}  // namespace lucerna::cloud
