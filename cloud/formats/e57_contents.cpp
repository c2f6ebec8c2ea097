#include "cloud/formats/e57_contents.h"

#include <pugixml.hpp>

#include <charconv>

#include "cloud/bytes.h"
#include "cloud/formats/table.h"

namespace lucerna::cloud::e57 {
namespace {

struct FileHeader {
  std::array<char, 8> signature;
  std::uint32_t major;
  std::uint32_t minor;
  std::uint64_t physicalSize;
  std::uint64_t xmlOffset;
  std::uint64_t xmlSize;
};

struct SectionHeader {
  std::uint8_t kind;
  std::uint64_t size;
  std::uint64_t dataOffset;
};

/// A data packet goes on with the lengths of its stretches, and then the stretches.
struct PacketHeader {
  std::uint8_t kind;
  std::uint8_t flags;
  std::uint16_t sizeLessOne;
};
constexpr std::uint8_t pointsSection = 1;
constexpr std::uint8_t dataPacket = 1;

/// Not pugixml's conversions, which follow the user's locale.
template <class Number>
Number numberIn(std::string_view text, Number absent) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n+"), text.size()));
  std::from_chars(text.data(), text.data() + text.size(), absent);
  return absent;
}

template <class Number>
Number attribute(pugi::xml_node node, const char* name, Number absent) {
  return numberIn(node.attribute(name).value(), absent);
}

/// An element that is empty or absent is zero.
double valueOf(pugi::xml_node node) {
  return numberIn(node.child_value(), 0.0) * attribute(node, "scale", 1.0) + attribute(node, "offset", 0.0);
}

Transform poseOf(pugi::xml_node pose) {
  const auto vector = [](pugi::xml_node node) {
    return Vector(valueOf(node.child("x")), valueOf(node.child("y")), valueOf(node.child("z")));
  };
  Eigen::Quaterniond rotation;
  rotation.w() = valueOf(pose.child("rotation").child("w"));
  rotation.vec() = vector(pose.child("rotation"));
  if (rotation.norm() == 0) rotation.setIdentity();
  return Eigen::Translation3d(vector(pose.child("translation"))) * rotation.normalized();
}

Field fieldOf(pugi::xml_node node, pugi::xml_node colourLimits) {
  const std::string name = node.name();
  const std::string_view type = node.attribute("type").value();
  if (type == "String") return {};
  Field field{.name = name.substr(name.find(':') + 1)};
  if (type == "Float") {
    field.floating = node.attribute("precision").value() == std::string_view("single") ? ValueType::Float
                                                                                       : ValueType::Double;
    field.bits = static_cast<unsigned>(8 * sizeOf(*field.floating));
  } else {
    field.minimum = attribute(node, "minimum", INT64_MIN);
    const auto maximum = static_cast<std::uint64_t>(attribute(node, "maximum", INT64_MAX));
    field.bits = static_cast<unsigned>(std::bit_width(maximum - static_cast<std::uint64_t>(field.minimum)));
    field.scale = attribute(node, "scale", 1.0);
    field.offset = attribute(node, "offset", 0.0);
  }
  if (!name.starts_with("color")) return field;
  field.darkest = valueOf(colourLimits.child((name + "Minimum").c_str()));
  field.brightest = valueOf(colourLimits.child((name + "Maximum").c_str()));
  if (field.darkest < field.brightest || attribute(node, "maximum", 0.0) > 65535) return field;
  field.darkest = attribute(node, "minimum", 0.0) * field.scale + field.offset;
  field.brightest = attribute(node, "maximum", 0.0) * field.scale + field.offset;
  return field;
}

/// The prototype's leaves, in the order of their streams.
class FieldFinder final : public pugi::xml_tree_walker {
public:
  explicit FieldFinder(pugi::xml_node colourLimits) : colourLimits_(colourLimits) {}

  bool for_each(pugi::xml_node& node) override {
    const std::string_view type = node.attribute("type").value();
    if (!type.empty() && type != "Structure" && type != "Vector")
      fields.push_back(fieldOf(node, colourLimits_));
    return fields.size() <= maxColumns;
  }

  std::vector<Field> fields;

private:
  pugi::xml_node colourLimits_;
};

void findStreams(Pages& pages, std::uint64_t section, PosedScan& scan, Progress& progress) {
  const auto require = [&](bool sound) {
    if (!sound)
      throw damagedFile(pages.file().path(), "a scan's points are damaged or fewer than it declares");
  };
  const auto header = pages.read<SectionHeader>(section);
  require(header.kind == pointsSection && header.size <= pages.file().size() &&
          scan.points / 8 <= header.size);
  for (Field& field : scan.fields) field.stretches.push_back({0, 0});
  std::vector<std::uint16_t> sizes(1 + scan.fields.size());  // The first is their number.
  for (std::uint64_t at = Pages::logical(header.dataOffset); at < section + header.size;) {
    progress.advance(0);
    const auto packet = pages.read<PacketHeader>(at);
    std::uint64_t offset = at + sizeof packet;
    at += packet.sizeLessOne + 1;
    require(offset <= at);
    if (packet.kind != dataPacket) continue;
    pages.read(offset, std::as_writable_bytes(std::span(sizes)));
    offset += 2 * sizes.size();
    for (std::size_t i = 0; i < scan.fields.size(); offset += sizes[++i]) {
      std::vector<Field::Stretch>& stretches = scan.fields[i].stretches;
      if (sizes[i + 1] > 0) stretches.push_back({offset, stretches.back().streamEnd + sizes[i + 1]});
    }
    require(sizes[0] == 0 || (sizes[0] == scan.fields.size() && offset <= at));
  }
  for (const Field& field : scan.fields)
    require(scan.points * field.bits <= 8 * field.stretches.back().streamEnd);
}

std::vector<std::byte> xmlOf(Pages& pages) {
  constexpr std::uint64_t mostBytes = 64 << 20;
  const File& file = pages.file();
  FileHeader header{};
  file.read(0, std::as_writable_bytes(std::span(&header, 1)).first(std::min(sizeof header, file.size())));
  if (std::string_view(header.signature.data(), 8) != "ASTM-E57") {
    throw badFile(file.path(), "it is not an E57 file. Check that its extension names its format.");
  }
  if (header.physicalSize > file.size()) throw damagedFile(file.path(), "it ends early");
  if (header.xmlSize > std::min(mostBytes, file.size()))
    throw damagedFile(file.path(), "its description is too long");
  std::vector<std::byte> xml(header.xmlSize);
  pages.read(Pages::logical(header.xmlOffset), xml);
  return xml;
}

}  // namespace

void Field::read(Pages& pages, std::uint64_t first, std::span<double> values, std::size_t stride) const {
  const std::uint64_t count = (values.size() + stride - 1) / stride;
  const std::uint64_t begin = first * bits / 8;
  const std::uint64_t end = ((first + count) * bits + 7) / 8;
  std::vector<std::byte> bytes(end - begin + 16);  // Values are loaded as two words.
  auto stretch = std::ranges::upper_bound(stretches, begin, {}, &Stretch::streamEnd);
  for (std::uint64_t at = begin; at < end; at = stretch++->streamEnd) {
    pages.read(stretch->offset + at - std::prev(stretch)->streamEnd,
               {&bytes[at - begin], std::min(end, stretch->streamEnd) - at});
  }

  const std::uint64_t mask = bits == 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << bits) - 1;
  for (std::uint64_t i = 0, bit = first * bits % 8; i < count; ++i, bit += bits) {
    const std::byte* at = &bytes[bit / 8];
    double& value = values[i * stride];
    if (floating) {
      value = bits == 32 ? load<float>(at) : load<double>(at);
      continue;
    }
    const std::uint64_t packed = load<std::uint64_t>(at) >> bit % 8 | load<std::uint64_t>(at + 8)
                                                                          << 1 << (63 - bit % 8);
    value = static_cast<double>(static_cast<std::int64_t>((packed & mask) + minimum)) * scale + offset;
  }
}

Contents readContents(const std::filesystem::path& path, Progress& progress) {
  Pages pages(path);
  std::vector<std::byte> xml = xmlOf(pages);
  pugi::xml_document document;
  if (!document.load_buffer_inplace(xml.data(), xml.size()))
    throw damagedFile(path, "its description is damaged");
  const pugi::xml_node root = document.child("e57Root");

  Contents contents{.crs = root.child("coordinateMetadata").text().get()};
  // Programs also fill this in with remarks such as "unknown".
  if (contents.crs.find('[') == std::string::npos && !contents.crs.starts_with("EPSG:")) contents.crs.clear();
  for (const pugi::xml_node node : root.child("data3D").children()) {
    const pugi::xml_node points = node.child("points");
    PosedScan scan{attribute(points, "recordCount", std::uint64_t{0}), poseOf(node.child("pose"))};
    if (scan.points == 0) continue;
    FieldFinder finder(node.child("colorLimits"));
    if (!points.child("prototype").traverse(finder)) throw tooManyColumns(path);
    scan.fields = std::move(finder.fields);
    findStreams(pages, Pages::logical(attribute(points, "fileOffset", std::uint64_t{0})), scan, progress);
    contents.scans.push_back(std::move(scan));
  }
  return contents;
}

}  // namespace lucerna::cloud::e57
