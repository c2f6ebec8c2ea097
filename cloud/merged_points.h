#pragma once

#include <memory>

#include "cloud/point_source.h"
#include "cloud/record_mapping.h"
#include "core/error.h"

namespace lucerna::cloud {

/// Several sources as one, each moved into a common frame. It has the attributes of them all, zero where a
/// source lacks one. Positions stay exact if the sources' steps lie on one lattice that 32 bits span, and are
/// otherwise as fine as 32 bits allow.
class MergedPoints final : public PointSource {
public:
  struct Part {
    std::shared_ptr<const PointSource> source;
    ScanInfo info;  ///< The source's, with whatever is known of its true bounds and its range of colours.
    Transform toMerged = Transform::Identity();
  };

  /// From `read`, on meeting a point that its part's info rules out.
  class WrongInfo final : public Error {
  public:
    explicit WrongInfo(const std::string& name)
        : Error("The scan '{}' has points outside the ranges that it declares. Import it again.", name) {}
  };

  MergedPoints(std::vector<Part> parts, std::string crs);

  [[nodiscard]] bool keepsPositionsExactly() const { return exact_; }

  [[nodiscard]] const ScanInfo& info() const override { return info_; }
  [[nodiscard]] std::size_t blockCount() const override { return endBlocks_.back(); }
  std::uint64_t read(std::size_t block, const RecordSink& sink) const override;

private:
  void chooseQuantisation();
  void chooseLayout();
  [[nodiscard]] Attribute asMerged(const Attribute& attribute) const;
  void movePositions(const Part& part, std::span<std::byte> records) const;
  void turnNormals(const Part& part, std::span<std::byte> records) const;
  void checkColours(const Part& part, std::span<const std::byte> records) const;

  std::vector<Part> parts_;
  std::vector<std::size_t> endBlocks_;
  std::vector<RecordMapping> mappings_;
  ScanInfo info_;
  bool exact_ = true;
};

}  // namespace lucerna::cloud
