#include "annotations/changes.h"

#include <gmock/gmock.h>

#include <set>

#include "tests/annotations/random_edits.h"

namespace lucerna::annotations {
namespace {

using Work = std::set<std::string>;

/// Everything in it that somebody wrote, painted or placed.
Work workIn(const Annotation& note) {
  Work work{note.title, note.text, note.type, std::to_string(note.position.x()),
            note.region ? note.region->text() : ""};
  for (const Field& field : note.fields) work.insert(field.value);
  for (const Attachment& one : note.attachments) work.insert(one.title);
  return work;
}

/// Calls `holds` with a state, and two independent edits of it.
template <class Property>
void forManyEdits(const Property& holds) {
  for (unsigned seed = 0; seed < 3000 && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    RandomEdits random(seed);
    const Annotation base = random.annotation();
    const Annotation ours = random.edited(base, 3);
    holds(base, ours, random.edited(base, 3));
  }
}

TEST(MergeTest, LosesNobodysWorkAndRevivesNothingThatOneSideReplaced) {
  int conflicts = 0;
  forManyEdits([&](const Annotation& base, const Annotation& ours, const Annotation& theirs) {
    const auto [merged, conflict] = applied({base, ours}, theirs);
    check(*merged);
    conflicts += static_cast<int>(conflict);
    const Work before = workIn(base);
    const Work our = workIn(ours);
    const Work their = workIn(theirs);
    const Work after = workIn(*merged);
    for (const std::string& item : our) EXPECT_TRUE(before.contains(item) || after.contains(item)) << item;
    for (const std::string& item : their)
      EXPECT_TRUE(conflict || before.contains(item) || after.contains(item)) << item;
    for (const std::string& item : before)
      EXPECT_TRUE(item.empty() || after.contains(item) == (our.contains(item) && their.contains(item)))
          << item;
  });
  EXPECT_GT(conflicts, 300);
  EXPECT_LT(conflicts, 1500);
}

TEST(MergeTest, DoesNotDependOnWhoComesFirstUnlessThereIsAConflict) {
  forManyEdits([](const Annotation& base, const Annotation& ours, const Annotation& theirs) {
    const auto one = applied({base, ours}, theirs);
    const auto other = applied({base, theirs}, ours);
    EXPECT_EQ(one.conflict, other.conflict);
    EXPECT_TRUE(one.conflict || workIn(*one.value) == workIn(*other.value));
  });
}

TEST(MergeTest, IsSafeToRepeat) {
  forManyEdits([](const Annotation& base, const Annotation& ours, const Annotation& theirs) {
    const auto once = applied({base, ours}, theirs);
    const auto twice = applied({base, ours}, once.value);
    EXPECT_EQ(twice.value, once.value);
    EXPECT_FALSE(twice.conflict);
  });
}

TEST(MergeTest, AnEditAloneIsTakenExactlyAndUndoneExactly) {
  forManyEdits([](const Annotation& base, const Annotation& ours, const Annotation& /*theirs*/) {
    const Changes edit{.annotations = {{base, ours}}};
    EXPECT_EQ(applied(edit.annotations[0], base).value, ours);
    EXPECT_EQ(applied(edit.reversed().annotations[0], ours).value, base);
  });
}

TEST(MergeTest, AChangeBeatsARemovalWhicheverComesFirst) {
  forManyEdits([](const Annotation& base, const Annotation& ours, const Annotation& /*theirs*/) {
    EXPECT_EQ(applied({base, ours}, std::optional<Annotation>()).value, ours);
    EXPECT_EQ(applied({base, {}}, std::optional(ours)).value,
              ours == base ? std::nullopt : std::optional(ours));
  });
}

}  // namespace
}  // namespace lucerna::annotations
