#include "cuda/kernels/cell_sets.h"

#include <bitset>
#include <random>

#include "cuda/dispatch.h"
#include "tests/support/on_each_device.h"

namespace lucerna::cuda {
namespace {

constexpr std::size_t codeCount = 4096;
using Codes = std::bitset<codeCount>;

/// Runs of any length, which often share their ends with those of another set.
Codes randomCodes(std::mt19937& random) {
  Codes codes;
  const std::size_t grain = std::size_t{1} << random() % 7;
  for (std::size_t next = 0; next < codeCount;) {
    const bool selected = random() % 2 == 0;
    const std::size_t end = std::min(codeCount, next + grain * (1 + random() % 20));
    for (; next < end; ++next) codes[next] = selected;
  }
  return codes;
}

/// The oracle: descends from the root and stops at each full cube, or with `random`, sometimes lower.
void collect(const Codes& codes, MortonCode base, std::size_t begin, std::size_t length,
             std::vector<Cell>& cells, std::mt19937* random) {
  bool full = true;
  for (std::size_t code = begin; code < begin + length; ++code) full = full && codes[code];
  if (full && (length == 1 || random == nullptr || (*random)() % 2 == 0)) {
    cells.push_back(Cell::at(base + begin, length));
  } else if (length > 1) {
    for (std::size_t child = 0; child < 8; ++child)
      collect(codes, base, begin + child * length / 8, length / 8, cells, random);
  }
}

std::vector<Cell> cellsOf(const Codes& codes, MortonCode base, std::mt19937* random = nullptr) {
  std::vector<Cell> cells;
  collect(codes, base, 0, codeCount, cells, random);
  return cells;
}

class CellSets : public tests::OnEachDevice {
protected:
  static std::vector<Cell> combined(const std::vector<Cell>& a, SetOperation operation,
                                    const std::vector<Cell>& b) {
    const Buffer<Cell> first(device(), a);
    const Buffer<Cell> second(device(), b);
    return dispatch(device(), [&](auto on) {
      return download(device(),
                      combine(on, {first.data(), a.size()}, operation, {second.data(), b.size()}).span());
    });
  }
};

TEST_P(CellSets, AddAndSubtractAsBitsDoAndComeOutCompacted) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const MortonCode base = trial % 2 == 0 ? 0 : mortonEnd - codeCount;
    const Codes a = trial % 10 == 3 ? Codes() : randomCodes(random);
    const Codes b = trial % 10 == 4 ? a : randomCodes(random);
    const std::vector<Cell> looseA = cellsOf(a, base, &random);
    const std::vector<Cell> looseB = cellsOf(b, base, &random);
    ASSERT_EQ(combined(looseA, SetOperation::Add, looseB), cellsOf(a | b, base)) << trial;
    ASSERT_EQ(combined(looseA, SetOperation::Subtract, looseB), cellsOf(a & ~b, base)) << trial;
  }
}

TEST_P(CellSets, FillingAHoleInTheWholeCubeLeavesOneCell) {
  const std::vector<Cell> whole{Cell::at(0, mortonEnd)};
  const std::vector<Cell> hole{Cell::at(123456789, 1)};
  const std::vector<Cell> holed = combined(whole, SetOperation::Subtract, hole);
  EXPECT_EQ(holed.size(), 7 * mortonLevels);
  EXPECT_EQ(combined(holed, SetOperation::Add, hole), whole);
  EXPECT_TRUE(combined({}, SetOperation::Add, {}).empty());
}

RUN_ON_EACH_DEVICE(CellSets);

}  // namespace
}  // namespace lucerna::cuda
