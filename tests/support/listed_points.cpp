#include "tests/support/listed_points.h"

#include "cloud/bytes.h"

namespace lucerna::tests {
namespace {

constexpr std::size_t blockPoints = 5000;

}  // namespace

ListedPoints::ListedPoints(std::span<const Vector> positions, const Quantisation& quantisation,
                           std::span<const Colour> colours)
    : info_{.name = "points", .points = positions.size(), .quantisation = quantisation} {
  if (!colours.empty()) info_.layout.add({.name = "rgb", .type = cloud::ValueType::UInt16, .elements = 3});
  records_.resize(positions.size() * info_.layout.recordSize());
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const Eigen::Vector3i steps =
        (positions[i] - quantisation.offset).cwiseQuotient(quantisation.scale).array().round().cast<int>();
    const StoredPosition position{steps.x(), steps.y(), steps.z()};
    info_.bounds.extend(quantisation.toScan(position));
    std::byte* record = &records_[i * info_.layout.recordSize()];
    cloud::store(record, position);
    if (colours.empty()) continue;
    const auto wide = [](std::uint8_t channel) { return static_cast<std::uint16_t>(257 * channel); };
    cloud::store(record + sizeof position,
                 std::array{wide(colours[i].red), wide(colours[i].green), wide(colours[i].blue)});
  }
}

std::shared_ptr<const cloud::Scan> ListedPoints::build(const std::filesystem::path& folder,
                                                       const cloud::BuildOptions& options) const {
  Progress progress;
  cloud::buildScan(*this, folder, progress, options);
  return std::make_shared<const cloud::Scan>(folder);
}

std::size_t ListedPoints::blockCount() const {
  return records_.size() / info_.layout.recordSize() / blockPoints + 1;
}

std::uint64_t ListedPoints::read(std::size_t block, const cloud::RecordSink& sink) const {
  const std::size_t bytes = blockPoints * info_.layout.recordSize();
  const auto rest = std::span(records_).subspan(block * bytes);
  sink(rest.first(std::min(bytes, rest.size())));
  return 0;
}

}  // namespace lucerna::tests
