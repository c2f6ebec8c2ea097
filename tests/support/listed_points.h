#pragma once

#include <filesystem>
#include <memory>

#include "cloud/build_scan.h"
#include "cloud/scan.h"
#include "core/colour.h"

namespace lucerna::tests {

/// A source of the given points, in a scan's own coordinates, rounded to the quantisation.
class ListedPoints final : public cloud::PointSource {
public:
  /// `colours` is empty, or has one for each position.
  ListedPoints(std::span<const Vector> positions, const Quantisation& quantisation,
               std::span<const Colour> colours = {});

  /// To change the name, the CRS, or what the source claims of itself.
  [[nodiscard]] cloud::ScanInfo& claims() { return info_; }
  /// Builds the points into `folder` and opens it.
  [[nodiscard]] std::shared_ptr<const cloud::Scan> build(const std::filesystem::path& folder,
                                                         const cloud::BuildOptions& options = {}) const;

  [[nodiscard]] const cloud::ScanInfo& info() const override { return info_; }
  [[nodiscard]] std::size_t blockCount() const override;
  std::uint64_t read(std::size_t block, const cloud::RecordSink& sink) const override;

private:
  cloud::ScanInfo info_;
  std::vector<std::byte> records_;
};

}  // namespace lucerna::tests
