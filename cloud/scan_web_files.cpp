#include <span>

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
  [[nodiscard]] std::vector<std::byte> readPoints(std::uint64_t offset, std::uint64_t count) const override {
    if (count == 0) return {};
    // Memory is taken as bytes arrive, and not on the word of a hierarchy that may be damaged.
    const WebClient::Part part = client_.part(points_, offset, count);
    if (part.fileBytes != pointsBytes_)
      throw badFile(points_, "it has changed on the server. Open the project again.");
    const auto bytes = std::as_bytes(std::span(part.bytes));
    return {bytes.begin(), bytes.end()};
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
