#include "core/selection.h"

#include <gmock/gmock.h>

#include <random>

#include "core/error.h"
#include "core/selection_bytes.h"

namespace lucerna {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Cells of mixed sizes with gaps between them, among the first few thousand codes.
std::vector<Cell> randomCells(std::mt19937_64& random) {
  std::vector<Cell> cells;
  for (MortonCode next = random() % 9; next < 4000;) {
    const Cell cell = largestCell(next, next + 1 + random() % 100);
    if (cells.empty() || random() % 2 == 0) cells.push_back(cell);
    next = cell.end();
  }
  return cells;
}

Selection randomSelection(std::mt19937_64& random) {
  const CellGrid grid{{500000, 4500000, 10}, {0.001, 0.001, 0.002}};
  return {
      {{ScanId::random(), grid, randomCells(random)}, {ScanId::random(), grid, {Cell::at(0, mortonEnd)}}}};
}

TEST(Morton, InterleavesBitByBitAndBack) {
  std::mt19937 random(1);
  std::uniform_int_distribution<std::uint32_t> coordinate(0, (1U << mortonLevels) - 1);
  for (int trial = 0; trial < 1000; ++trial) {
    const GridPosition at{coordinate(random), coordinate(random), coordinate(random)};
    MortonCode expected = 0;
    for (int bit = mortonLevels - 1; bit >= 0; --bit) {
      for (const std::uint32_t value : {at.x, at.y, at.z}) expected = expected << 1 | (value >> bit & 1);
    }
    ASSERT_EQ(mortonCode(at), expected);
    const GridPosition back = gridPosition(expected);
    ASSERT_EQ(std::tie(back.x, back.y, back.z), std::tie(at.x, at.y, at.z));
  }
}

TEST(Cells, ContainWhatALinearSearchFinds) {
  std::mt19937_64 random(2);
  for (int trial = 0; trial < 30; ++trial) {
    const std::vector<Cell> cells = randomCells(random);
    for (MortonCode code = 0; code < 4200; ++code) {
      const bool expected =
          std::ranges::any_of(cells, [&](Cell cell) { return cell.begin() <= code && code < cell.end(); });
      ASSERT_EQ((CellsView{cells.data(), cells.size()}.contains(code)), expected) << code;
    }
  }
}

TEST(SelectionPart, BoundsAreThoseOfItsCells) {
  const SelectionPart part({}, {{10, 20, 30}, {1, 1, 2}},
                           {Cell::at(mortonCode({2, 4, 0}), 8), Cell::at(mortonCode({9, 1, 5}), 1)});
  EXPECT_EQ(part.bounds().min(), Vector(12, 21, 30));
  EXPECT_EQ(part.bounds().max(), Vector(20, 26, 42));
}

TEST(SelectionBytes, ComeBackEqual) {
  std::mt19937_64 random(3);
  for (const Selection& selection : {Selection{}, randomSelection(random)}) {
    EXPECT_EQ(selectionFromBytes(toBytes(selection)), selection);
  }
}

TEST(SelectionBytes, AreRefusedWhenCutShortOrNewer) {
  std::mt19937_64 random(4);
  std::vector<std::byte> bytes = toBytes(randomSelection(random));
  for (std::size_t length = 0; length < bytes.size(); ++length) {
    ASSERT_THAT([&] { return selectionFromBytes(std::span(bytes).first(length)); },
                ThrowsMessage<Error>(HasSubstr("ends early")));
  }
  bytes[4] = std::byte{2};
  EXPECT_THAT([&] { return selectionFromBytes(bytes); }, ThrowsMessage<Error>(HasSubstr("Update Lucerna")));
}

}  // namespace
}  // namespace lucerna
