#include <map>

#include "cloud/formats/laz_codec.h"
#include "cloud/formats/writers.h"
#include "cloud/record_mapping.h"
#include "core/file.h"

namespace lucerna::cloud {
namespace {

/// The waveforms themselves are not in a scan, so their fields go out as extra bytes.
las::Format formatFor(const PointLayout& layout) {
  const bool colour = layout.find("rgb") != nullptr;
  if (layout.find("nir") != nullptr) return {8};
  const auto upTo = [&](const char* name, double most) {
    return layout.find(name) == nullptr || layout.find(name)->max[0] <= most;
  };
  const bool legacy = layout.find("scan angle rank") != nullptr && layout.find("scan angle") == nullptr &&
                      upTo("classification", 31) && upTo("return number", 7) && upTo("number of returns", 7);
  if (!legacy) return {colour ? 7 : 6};
  return {(layout.find("gps-time") != nullptr ? 1 : 0) + (colour ? 2 : 0)};
}

/// Whether LAS's field of that name holds the attribute without loss.
bool fits(const Attribute& attribute, const Attribute& field) {
  static const std::map<std::string, double> narrow{
      {"return number", 15}, {"number of returns", 15}, {"classification flags", 15}, {"scanner flags", 15}};
  if (attribute.elements != field.elements || !attribute.encodesLike({.type = attribute.type})) return false;
  if (narrow.contains(field.name) && attribute.max[0] > narrow.at(field.name)) return false;
  if (attribute.type == field.type || field.type == ValueType::Double) return true;
  if (field.name == "scan angle rank" && sizeOf(attribute.type) == 1) return true;
  return attribute.type != ValueType::Float && attribute.type != ValueType::Double &&
         visitType(field.type, [&]<class Value>(Value) {
           return attribute.min[0] >= static_cast<double>(std::numeric_limits<Value>::lowest()) &&
                  attribute.max[0] <= static_cast<double>(std::numeric_limits<Value>::max());
         });
}

/// The attribute with its range stretched over 16 bits.
Attribute stretched(Attribute attribute) {
  const bool whole = attribute.min[0] >= 0 && attribute.max[0] > 1 && attribute.max[0] <= 65535;
  attribute.scale[0] = whole ? 1 : 65535 / std::max(attribute.max[0] - attribute.min[0], 1e-300);
  attribute.offset[0] = whole ? 0 : -attribute.min[0] * attribute.scale[0];
  return attribute;
}

class LasEncoder {
public:
  explicit LasEncoder(const ScanInfo& info) : header{.info = info, .format = formatFor(info.layout)} {
    const PointLayout standard = header.format.layout();
    PointLayout& layout = header.info.layout = standard;
    std::vector<std::pair<Attribute, Attribute>> carried;
    for (Attribute attribute : info.layout.attributes()) {
      const Attribute* field = standard.find(attribute.name);
      if (field != nullptr && fits(attribute, *field)) {
        if (field->name == "scan angle rank")
          attribute.type = field->type;  // PotreeConverter calls it unsigned.
        carried.emplace_back(attribute, *field);
        continue;
      }
      if (field != nullptr)
        carried.emplace_back(field->name == "intensity" ? stretched(attribute) : attribute, *field);
      for (std::size_t i = 0; i < attribute.elements; ++i) {
        Attribute extra = attribute.element(i);
        extra.name = layout.unusedName(field != nullptr ? "original " + extra.name : extra.name);
        layout.add(extra);
        carried.emplace_back(attribute.element(i), layout.attributes().back());
      }
    }
    for (const char* name : {"return number", "number of returns"}) {
      const Attribute alwaysOne{.scale = {0}, .offset = {1}};
      if (info.layout.find(name) == nullptr) carried.emplace_back(alwaysOne, *standard.find(name));
    }
    mapping_.emplace(info.layout.recordSize(), layout.recordSize());
    for (const auto& [from, to] : carried) mapping_->carry(from, to);
    header.info.points = 0;
    header.info.bounds = Box(Vector::Zero());
  }

  /// Gives the source's points to `sink` as LAS records, and counts them in the header.
  void encode(const PointSource& source, Progress& progress, const RecordSink& sink) {
    ScanInfo& info = header.info;
    const std::size_t returnOffset = info.layout.find("return number")->byteOffset;
    std::vector<std::byte> records;
    std::vector<std::byte> packed;
    Box bounds;
    readInOrder(source, progress, [&](std::span<const std::byte> piece) {
      mapping_->apply(piece, records);
      for (std::size_t at = 0; at < records.size(); at += info.layout.recordSize(), ++info.points) {
        bounds.extend(info.quantisation.toScan(positionOf(&records[at])));
        const auto number = std::to_integer<std::size_t>(records[at + returnOffset]);
        if (number - 1 < header.pointsByReturn.size()) ++header.pointsByReturn[number - 1];
      }
      las::pack(header.format, header.recordSize(), records, packed);
      sink(packed);
    });
    if (!bounds.isEmpty()) info.bounds = bounds;
  }

  las::Header header;

private:
  std::optional<RecordMapping> mapping_;
};

}  // namespace

std::uint64_t writeLas(const PointSource& source, const std::filesystem::path& path, Progress& progress) {
  LasEncoder encoder(source.info());
  const File file(path, File::Mode::Create);
  std::uint64_t offset = headerBytes(encoder.header).size();
  encoder.encode(source, progress, [&](std::span<const std::byte> records) {
    file.write(offset, records);
    offset += records.size();
  });
  file.write(0, headerBytes(encoder.header));
  return encoder.header.info.points;
}

std::uint64_t writeLaz(const PointSource& source, const std::filesystem::path& path, Progress& progress) {
  LasEncoder encoder(source.info());
  las::compress(path, encoder.header,
                [&](const RecordSink& sink) { encoder.encode(source, progress, sink); });
  return encoder.header.info.points;
}

}  // namespace lucerna::cloud
