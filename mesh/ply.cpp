#include <bit>

#include "core/error.h"
#include "mesh/ply_bytes.h"
#include "mesh/polygons.h"
#include "mesh/words.h"

namespace lucerna::mesh {
namespace {

struct Property {
  std::string_view name;
  std::string_view type;
  std::string_view lengthType;  ///< If it is a list.
};

struct Element {
  std::string_view name;
  std::uint32_t count;
  std::vector<Property> properties;
};

/// A PLY file, read one value after another.
class Values {
public:
  explicit Values(std::string_view bytes) : left_(bytes) {
    for (Words words = takeLine(left_); !words.empty(); words = takeLine(left_)) {
      if (words[0] == "end_header") return;
      if (words.size() < 3) continue;
      if (words[0] == "format") format_ = words[1];
      if (words[0] == "element") elements.push_back({words[1], asCount(numberAt(words, 2))});
      if (words[0] == "property" && !elements.empty())
        elements.back().properties.push_back(
            {words.back(), words[words.size() - 2], words[1] == "list" ? words[2] : ""});
    }
    throw Error("it has no whole PLY header");
  }

  double take(std::string_view type) {
    if (format_ == "ascii") return takeWord();
    if (type == "float" || type == "float32") return takeBinary<float>();
    if (type == "double" || type == "float64") return takeBinary<double>();
    if (type == "int" || type == "int32") return takeBinary<std::int32_t>();
    if (type == "uint" || type == "uint32") return takeBinary<std::uint32_t>();
    if (type == "uchar" || type == "uint8") return takeBinary<std::uint8_t>();
    if (type == "char" || type == "int8") return takeBinary<std::int8_t>();
    if (type == "short" || type == "int16") return takeBinary<std::int16_t>();
    if (type == "ushort" || type == "uint16") return takeBinary<std::uint16_t>();
    throw Error("'{:.20}' is not a PLY type", type);
  }

  std::vector<Element> elements;

private:
  double takeWord() {
    if (taken_ == line_.size()) {
      line_ = takeLine(left_);
      taken_ = 0;
    }
    return numberAt(line_, taken_++);
  }

  template <class T>
  double takeBinary() {
    if (left_.size() < sizeof(T)) throw Error("it is cut short");
    std::array<char, sizeof(T)> value{};
    left_.remove_prefix(left_.copy(value.data(), sizeof(T)));
    if (format_ == "binary_big_endian") std::ranges::reverse(value);
    return static_cast<double>(std::bit_cast<T>(value));
  }

  std::string_view left_;
  std::string_view format_;
  Words line_;
  std::size_t taken_ = 0;
};

void readRow(const Element& element, Values& values, Polygons& read) {
  Vector vertex = Vector::Constant(NAN);
  for (const auto& [name, type, lengthType] : element.properties) {
    const std::uint32_t length = lengthType.empty() ? 1 : asCount(values.take(lengthType));
    const bool isFace = element.name == "face" && name.starts_with("vertex_ind");
    if (isFace) read.sizes.push_back(length);
    for (std::uint32_t i = 0; i < length; ++i) {
      const double value = values.take(type);
      if (isFace) read.corners.push_back(asCount(value));
      if (const int axis = name.size() == 1 ? std::tolower(name[0]) - 'x' : -1; axis >= 0 && axis < 3)
        vertex[axis] = value;
    }
  }
  if (element.name == "vertex") read.vertices.push_back(vertex);
}

}  // namespace

Polygons readPly(std::string_view bytes) {
  Values values(bytes);
  Polygons read;
  for (const Element& element : values.elements) {
    for (std::uint32_t row = 0; row < element.count && !element.properties.empty(); ++row)
      readRow(element, values, read);
  }
  return read;
}

std::string plyBytes(const Mesh& mesh) {
  std::string bytes = fmt::format(
      "ply\nformat binary_little_endian 1.0\nelement vertex {}\nproperty double x\nproperty double y\n"
      "property double z\nelement face {}\nproperty list uchar uint vertex_indices\nend_header\n",
      mesh.vertices.size(), mesh.triangles.size());
  for (const Vector& vertex : mesh.vertices)
    bytes.append(reinterpret_cast<const char*>(vertex.data()), sizeof vertex);
  for (const Mesh::Triangle& triangle : mesh.triangles)
    bytes.append(1, '\3').append(reinterpret_cast<const char*>(triangle.data()), sizeof triangle);
  return bytes;
}

Mesh fromPlyBytes(std::string_view bytes) try {
  Mesh mesh = triangulated(readPly(bytes));
  checkWhole(mesh);
  return mesh;
} catch (const Error& cause) {
  throw Error("A stored mesh is damaged: {}. Add it again.", cause.what());
}

bool plyDeclaresFaces(std::string_view start) {
  return std::ranges::any_of(Values(start).elements, [](const Element& element) {
    return element.name == "face" && element.count > 0;
  });
}

}  // namespace lucerna::mesh
