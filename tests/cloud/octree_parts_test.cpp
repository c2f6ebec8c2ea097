#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "cloud/octree/sort_keys.h"
#include "cloud/octree/spill_file.h"
#include "tests/support/scratch_folder.h"

namespace lucerna::tests {
namespace {

using namespace cloud::octree;

TEST(SortKeys, AgreesWithTheStandardSortHoweverManyKeysAreTied) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 300; ++round) {
    const std::uint64_t halfTheBits = random();
    const std::uint64_t varying = (halfTheBits & random()) >> round % 40;
    std::vector<std::uint64_t> keys(random() % 3000);
    std::ranges::generate(keys, [&] { return random() & varying; });
    std::vector<std::uint64_t> expected = keys;
    std::ranges::sort(expected);
    std::vector<std::uint64_t> scratch(keys.size());
    sortKeys(keys, scratch.data(), 21);
    ASSERT_TRUE(std::ranges::is_sorted(keys, {}, [](std::uint64_t key) { return key >> 43; }));
    sortKeys(keys, scratch.data(), 42);
    ASSERT_EQ(keys, expected);
  }
}

TEST(SpillFile, FreesNothingThatIsStillToBeTaken) {
  constexpr std::size_t pieceWords = 70001;
  std::mt19937_64 random(1);
  const ScratchFolder scratch;
  SpillFile file(scratch.path());
  std::vector<std::uint64_t> written(20 * pieceWords);
  std::ranges::generate(written, random);
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at < written.size(); at += pieceWords) {
    file.append(std::as_bytes(std::span(&written[at], pieceWords)));
    starts.push_back(at);
  }
  std::ranges::shuffle(starts, random);
  std::vector<std::uint64_t> taken(written.size());
  for (const std::size_t at : starts)
    file.take(8 * at, std::as_writable_bytes(std::span(&taken[at], pieceWords)));
  EXPECT_TRUE(taken == written);
  EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

}  // namespace
}  // namespace lucerna::tests
