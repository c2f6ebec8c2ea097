#include <numbers>

#include "plugins/rotation/kernels/descent.h"

namespace lucerna::rotation {

using namespace cuda;

namespace {

struct Angle {
  float cos;
  float sin;
};

struct Cell {
  int yaw;
  int pitch;
  int roll;
};

/// The cells to try, as blocks of 4 yaws, 2 pitches and 4 rolls. Of an even grid, these have pitches from
/// -90° to 90°.
struct Blocks {
  explicit Blocks(int cells)
      : side(cells),
        firstPitch(side % 2 == 0 ? (side + 3) / 4 : 0),
        lastPitch(side % 2 == 0 ? 3 * side / 4 : side - 1),
        across((side + 3) / 4) {}

  [[nodiscard]] std::size_t count() const {
    return std::size_t{1} * across * across * ((lastPitch - firstPitch) / 2 + 1);
  }

  [[nodiscard]] LUCERNA_PORTABLE Cell cornerOf(int block) const {
    return {block / across % across * 4, firstPitch + block / across / across * 2, block % across * 4};
  }
  /// Lanes beyond the grid repeat its last cells.
  [[nodiscard]] LUCERNA_PORTABLE Cell cellOf(Cell corner, int lane) const {
    const auto within = [](int step, int last) { return step < last ? step : last; };
    return {within(corner.yaw + lane / 8, side - 1), within(corner.pitch + lane / 4 % 2, lastPitch),
            within(corner.roll + lane % 4, side - 1)};
  }

  /// In the cell, and in its twin if that is not tried itself.
  template <class Value>
  LUCERNA_PORTABLE void write(Value* values, Cell cell, Value value) const {
    const auto indexOf = [this](int yaw, int pitch, int roll) { return (yaw * side + pitch) * side + roll; };
    const auto wrapped = [this](int step) { return step < 0 ? step + side : step; };
    values[indexOf(cell.yaw, cell.pitch, cell.roll)] = value;
    const int pitch = wrapped(side / 2 - cell.pitch);
    if (pitch < firstPitch || pitch > lastPitch)
      values[indexOf(wrapped(cell.yaw - side / 2), pitch, wrapped(cell.roll - side / 2))] = value;
  }

  int side;
  int firstPitch;
  int lastPitch;
  int across;
};

LUCERNA_PORTABLE Axes rowsOf(Angle yaw, Angle pitch, Angle roll) {
  const Point level{pitch.cos, pitch.sin * roll.sin, pitch.sin * roll.cos};
  const Point side{0, roll.cos, -roll.sin};
  return {along(along({}, level, yaw.cos), side, -yaw.sin), along(along({}, level, yaw.sin), side, yaw.cos),
          Point{-pitch.sin, pitch.cos * roll.sin, pitch.cos * roll.cos}};
}

std::vector<Angle> anglesOf(int side) {
  std::vector<Angle> angles(side);
  for (int step = 0; step < side; ++step) {
    const double radians = std::numbers::pi * (2 * step - side) / side;
    angles[step] = {static_cast<float>(std::cos(radians)), static_cast<float>(std::sin(radians))};
  }
  return angles;
}

struct Uploaded {
  Uploaded(const Device& device, const Hierarchy& hierarchy)
      : nodes(device, hierarchy.nodes),
        triangles(device, hierarchy.triangles),
        points(device, hierarchy.points) {}

  [[nodiscard]] HierarchyView view() const { return {nodes.data(), triangles.data(), points.data()}; }

  Buffer<Node> nodes;
  Buffer<Triangle> triangles;
  Buffer<Point> points;
};

struct Launch {
  LUCERNA_PORTABLE void operator()(std::size_t pack) const {
    const Cell corner = blocks.cornerOf(static_cast<int>(firstBlock + pack));
    const float contact = question.margin + tolerance;
    Descent descent(body, obstacle, contact, most(question.range, contact * 1.0001F));
    eachLaneApart([&](int lane) {
      const Cell cell = blocks.cellOf(corner, lane);
      descent.setRotation(lane, rowsOf(angles[cell.yaw], angles[cell.pitch], angles[cell.roll]));
    });
    descent.run();
    eachLaneApart([&](int lane) {
      const Cell cell = blocks.cellOf(corner, lane);
      const bool collides = descent.collides(lane);
      blocks.write(colliding, cell, static_cast<std::uint8_t>(collides));
      if (clearances != nullptr)
        blocks.write(clearances, cell, collides ? 0 : descent.distance(lane) * question.metresPerReach);
    });
  }

  Blocks blocks;
  Question question;
  HierarchyView body;
  HierarchyView obstacle;
  const Angle* angles;
  std::uint8_t* colliding;
  float* clearances;
  std::size_t firstBlock = 0;
};

}  // namespace

template <Processor Kind>
Answers classify(On<Kind> on, const Hierarchy& body, const Hierarchy& obstacle, Question question,
                 Progress& progress) {
  const std::size_t cells = std::size_t{1} * question.side * question.side * question.side;
  Answers answers{{on.device, cells}, {on.device, question.range > 0 ? cells : 0}};
  const Uploaded bodyThere(on.device, body);
  const Uploaded obstacleThere(on.device, obstacle);
  const Buffer<Angle> angles(on.device, anglesOf(question.side));
  Launch launch{Blocks(question.side),    question,      bodyThere.view(),
                obstacleThere.view(),     angles.data(), answers.colliding.data(),
                answers.clearances.data()};
  const std::size_t count = launch.blocks.count();
  const std::size_t atOnce = Kind == Processor::Cpu ? (question.range > 0 ? 1024 : 8192) : 1 << 17;
  progress.begin("Turning the body", count);
  for (; launch.firstBlock < count; launch.firstBlock += atOnce) {
    const std::size_t now = std::min(atOnce, count - launch.firstBlock);
    forEachPack(on, now, launch);
    on.device.finish();
    progress.advance(now);
  }
  return answers;
}

template Answers classify(Here, const Hierarchy&, const Hierarchy&, Question, Progress&);

}  // namespace lucerna::rotation
