#include <cstring>

#include "cloud/bad_file.h"
#include "cloud/potree/metadata.h"
#include "cloud/scan_files.h"
#include "cloud/web_client.h"

namespace lucerna::cloud {
namespace {

class WebFiles final : public ScanFiles {
public:
  explicit WebFiles(const WebAddress& folder)
      : folder_(folder.text()),
        points_(folder_ + potree::pointsName),
        pointsBytes_(client_.part(points_, 0, 1).fileBytes) {}

  [[nodiscard]] std::filesystem::path place() const override { return folder_; }
  [[nodiscard]] std::string text(const char* name, std::uint64_t maxBytes) const override {
    return client_.whole(folder_ + name, maxBytes);
  }
  [[nodiscard]] std::uint64_t pointsBytes() const override { return pointsBytes_; }
  void readPoints(std::uint64_t offset, std::span<std::byte> bytes) const override {
    if (bytes.empty()) return;
    const WebClient::Part part = client_.part(points_, offset, bytes.size());
    if (part.fileBytes != pointsBytes_)
      throw badFile(points_, "it has changed on the server. Open the project again.");
    std::memcpy(bytes.data(), part.bytes.data(), bytes.size());
  }

private:
  WebClient client_;
  std::string folder_;
  std::string points_;
  std::uint64_t pointsBytes_;
};

}  // namespace

std::unique_ptr<ScanFiles> ScanFiles::onWeb(const WebAddress& folder) {
  return std::make_unique<WebFiles>(folder);
}

}  // namespace lucerna::cloud
