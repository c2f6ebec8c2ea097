#include "cloud/potree/hierarchy.h"

#include "cloud/bad_file.h"

namespace lucerna::cloud::potree {
namespace {

enum class Kind : std::uint8_t { Inner, Leaf, Proxy };

struct [[gnu::packed]] Record {
  Kind kind;
  std::uint8_t childMask;
  std::uint32_t points;
  std::uint64_t byteOffset;
  std::uint64_t byteCount;
};
static_assert(sizeof(Record) == 22);

/// A run of records in breadth-first order, of which the first is `top`'s.
struct Chunk {
  NodeIndex top;
  std::uint64_t byteOffset;
  std::uint64_t byteCount;
};

/// Gives the node its record, and appends its children to `nodes` and to `queue`.
void expand(NodeIndex index, const Record& record, std::vector<Node>& nodes, std::vector<NodeIndex>& queue) {
  Node& node = nodes[index];
  node.points = record.byteCount == 0 ? 0 : record.points;
  node.byteOffset = node.points == 0 ? 0 : record.byteOffset;
  node.byteCount = node.points == 0 ? 0 : record.byteCount;
  node.childMask = record.childMask;
  node.firstChild = static_cast<NodeIndex>(nodes.size());
  const octree::Cube cube{node.level, node.position.x, node.position.y, node.position.z};
  for (unsigned octant = 0; octant < 8; ++octant) {
    if ((record.childMask >> octant & 1) == 0) continue;
    const octree::Cube child = cube.child(octant);
    queue.push_back(static_cast<NodeIndex>(nodes.size()));
    nodes.push_back(
        {.position = {child.x, child.y, child.z}, .level = static_cast<std::uint8_t>(child.level)});
  }
}

}  // namespace

std::vector<Node> parseHierarchy(std::string_view file, const std::filesystem::path& path,
                                 std::uint64_t firstChunkBytes) {
  constexpr int deepestLevel = 31;
  const auto require = [&](bool sound) {
    if (!sound) throw damagedFile(path, "the tree of nodes is damaged or cut short");
  };
  std::vector<Node> nodes(1);
  std::vector<Chunk> chunks{{rootNode, 0, firstChunkBytes}};
  std::vector<Record> records;
  std::uint64_t unread = file.size();  // Chunks that lead back to one another use it up.
  while (!chunks.empty()) {
    const Chunk chunk = chunks.back();
    chunks.pop_back();
    require(chunk.byteCount <= unread && chunk.byteCount % sizeof(Record) == 0);
    require(chunk.byteOffset <= file.size() - chunk.byteCount);
    unread -= chunk.byteCount;
    records.resize(chunk.byteCount / sizeof(Record));
    file.copy(reinterpret_cast<char*>(records.data()), chunk.byteCount, chunk.byteOffset);

    std::vector<NodeIndex> queue{chunk.top};
    for (std::size_t i = 0; i < records.size(); ++i) {
      require(i < queue.size() && nodes[queue[i]].level <= deepestLevel);
      if (records[i].kind == Kind::Proxy) {
        chunks.push_back({queue[i], records[i].byteOffset, records[i].byteCount});
      } else {
        expand(queue[i], records[i], nodes, queue);
      }
    }
    require(queue.size() == records.size());
  }
  return nodes;
}

std::uint64_t writeHierarchy(const std::filesystem::path& path, std::map<octree::Cube, Block> blocks) {
  // Cubes sort by level, so going backwards also meets the parents that are added on the way.
  for (auto at = std::prev(blocks.end()); at->first.level > 0; --at) {
    blocks.try_emplace(at->first.ancestor(at->first.level - 1));
  }
  std::vector<octree::Cube> queue(1);
  std::vector<Record> records;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const octree::Cube cube = queue[i];
    unsigned mask = 0;
    for (unsigned octant = 0; octant < 8; ++octant) {
      if (!blocks.contains(cube.child(octant))) continue;
      mask |= 1U << octant;
      queue.push_back(cube.child(octant));
    }
    const Block& block = blocks.at(cube);
    records.push_back({mask == 0 ? Kind::Leaf : Kind::Inner, static_cast<std::uint8_t>(mask), block.points,
                       block.byteOffset, block.byteCount});
  }
  File(path, File::Mode::Create).write(0, std::as_bytes(std::span(records)));
  return records.size() * sizeof(Record);
}

}  // namespace lucerna::cloud::potree
