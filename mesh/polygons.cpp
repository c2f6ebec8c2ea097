#include "mesh/polygons.h"

#include <span>

#include "core/error.h"
#include "mesh/load_mesh.h"
#include "mesh/words.h"

namespace lucerna::mesh {
namespace {

Vector vertexAt(const Words& words, std::size_t first) {
  return {numberAt(words, first), numberAt(words, first + 1), numberAt(words, first + 2)};
}

Polygons readObj(std::string_view text) {
  Polygons read;
  for (Words words = takeLine(text); !words.empty(); words = takeLine(text)) {
    while (words.back().ends_with('\\') && words.size() > 1) {
      words.back().remove_suffix(1);
      if (words.back().empty()) words.pop_back();
      std::ranges::copy(takeLine(text), std::back_inserter(words));
    }
    if (isWord(words[0], "v")) read.vertices.push_back(vertexAt(words, 1));
    if (!isWord(words[0], "f")) continue;
    if (words.size() < 4) throw Error("it is cut short, or a face has fewer than three corners");
    for (std::size_t i = 1; i < words.size(); ++i) {
      words[i] = words[i].substr(0, words[i].find('/'));
      const double number = numberAt(words, i);
      read.corners.push_back(
          asCount(number < 0 ? static_cast<double>(read.vertices.size()) + number : number - 1));
    }
    read.sizes.push_back(static_cast<std::uint32_t>(words.size() - 1));
  }
  return read;
}

Polygons readOff(std::string_view text) {
  // The counts may follow the keyword on its line, even without a space.
  Words counts = takeLine(text);
  const std::size_t at = counts.empty() ? std::string_view::npos : counts[0].find_last_of("Ff");
  if (at != std::string_view::npos) {
    counts[0].remove_prefix(at + 1);
    if (counts[0].empty()) counts.erase(counts.begin());
    if (counts.empty()) counts = takeLine(text);
  }
  Polygons read;
  for (std::uint32_t left = asCount(numberAt(counts, 0)); left > 0; --left)
    read.vertices.push_back(vertexAt(takeLine(text), 0));
  for (std::uint32_t left = asCount(numberAt(counts, 1)); left > 0; --left) {
    const Words words = takeLine(text);
    read.sizes.push_back(asCount(numberAt(words, 0)));
    for (std::size_t i = 1; i <= read.sizes.back(); ++i) read.corners.push_back(asCount(numberAt(words, i)));
  }
  return read;
}

Polygons readStlText(std::string_view text) {
  Polygons read;
  bool ended = false;
  for (Words words = takeLine(text); !words.empty(); words = takeLine(text)) {
    ended = isWord(words[0], "endsolid") ||
            (words.size() > 1 && isWord(words[0], "end") && isWord(words[1], "solid"));
    if (!isWord(words[0], "vertex")) continue;
    read.corners.push_back(static_cast<std::uint32_t>(read.vertices.size()));
    read.vertices.push_back(vertexAt(words, 1));
  }
  if (!ended) throw Error("it is cut short");
  read.sizes.assign(read.corners.size() / 3, 3);
  return read;
}

/// The first corner after `face[0]` that can be cut off. Where none can, as in a face that crosses itself,
/// any will do.
std::size_t earOf(const std::vector<std::uint32_t>& face, const Mesh& mesh, const Vector& normal) {
  const auto turn = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    return mesh.normal({a, b, c}).dot(normal);
  };
  for (std::size_t i = 1; i < face.size(); ++i) {
    const std::uint32_t a = face[i - 1];
    const std::uint32_t b = face[i];
    const std::uint32_t c = face[(i + 1) % face.size()];
    const auto isInside = [&](std::uint32_t p) {
      return p != a && p != c && turn(a, b, p) > 0 && turn(b, c, p) > 0 && turn(c, a, p) >= 0;
    };
    if (turn(a, b, c) >= 0 && std::ranges::none_of(face, isInside)) return i;
  }
  return 1;
}

void addFace(std::span<const std::uint32_t> corners, Mesh& mesh) {
  constexpr std::size_t mostForEars = 256;
  std::size_t cut = 1;
  std::vector<std::uint32_t> face;
  if (corners.size() > 3 && corners.size() <= mostForEars) {
    Vector normal = Vector::Zero();
    for (std::size_t i = 2; i < corners.size(); ++i)
      normal += mesh.normal({corners[0], corners[i - 1], corners[i]});
    for (face.assign(corners.begin(), corners.end()); face.size() > 3;
         face.erase(face.begin() + static_cast<std::ptrdiff_t>(cut))) {
      cut = earOf(face, mesh, normal);
      mesh.triangles.push_back({face[cut - 1], face[cut], face[(cut + 1) % face.size()]});
    }
    corners = face;
  }
  for (std::size_t i = 2; i < corners.size(); ++i)
    mesh.triangles.push_back({corners[0], corners[i - 1], corners[i]});
}

}  // namespace

std::optional<Polygons> readPolygons(std::string_view bytes, std::string_view extension) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    throw Error("it is UTF-16 text, and must be saved as UTF-8");
  if (extension == ".obj") return readObj(bytes);
  if (extension == ".off") return readOff(bytes);
  if (extension == ".ply") return readPly(bytes);
  // The top byte of a binary one's count of triangles is 0 up to 16 million, and so are most that end them.
  if (extension == ".stl" && bytes.find('\0') == std::string_view::npos) return readStlText(bytes);
  return std::nullopt;
}

void checkSize(const Mesh& mesh) {
  if (mesh.triangles.size() > maxTriangles || mesh.vertices.size() > 3 * maxTriangles)
    throw Error("it has more than {} million triangles, and must be simplified", maxTriangles / 1'000'000);
}

void checkWhole(const Mesh& mesh) {
  checkSize(mesh);
  if (mesh.triangles.empty()) throw Error("it has no faces");
  if (!std::ranges::all_of(mesh.vertices,
                           [](const Vector& vertex) { return (vertex.array().abs() < 1e15).all(); }))
    throw Error("a vertex is not at a finite position");
}

Mesh triangulated(Polygons polygons) {
  for (const std::uint32_t corner : polygons.corners) {
    if (corner >= polygons.vertices.size())
      throw Error("a face needs more than its {} vertices", polygons.vertices.size());
  }
  Mesh mesh{.vertices = std::move(polygons.vertices)};
  std::span<const std::uint32_t> left = polygons.corners;
  for (const std::uint32_t size : polygons.sizes) {
    addFace(left.first(size), mesh);
    left = left.subspan(size);
  }
  return mesh;
}

}  // namespace lucerna::mesh
