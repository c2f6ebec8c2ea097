#include "annotations/json.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "tests/annotations/random_edits.h"

namespace lucerna::annotations {
namespace {

TEST(JsonTest, AnAnnotationComesBackExactly) {
  for (unsigned seed = 0; seed < 1000; ++seed) {
    const Annotation note = RandomEdits(seed).annotation();
    ASSERT_EQ(fromJson(note.id, toJson(note).dump()), note) << seed;
  }
}

TEST(JsonTest, AFaultyOneIsRefused) {
  const auto with = [](const std::string& more) {
    return R"({"title": "a", "position": [1, 2, 3], )" + more + "}";
  };
  EXPECT_EQ(fromJson(AnnotationId{}, with(R"("unknown": {"title": 1}, "region": null)")).title, "a");
  for (const char* more : {R"("priority": 4)", R"("priority": -1)", R"("text": "a\u0000")", R"("text": 1)",
                           R"("position": [1, 2])", R"("region": "../x")", R"("fields": {})",
                           R"("attachments": [{}])", R"("styles": [{"begin": 0, "end": 9}])",
                           R"("created": {"time": "2026-02-30T00:00:00Z"})", R"("colour": "red")", ""}) {
    EXPECT_THROW((void)fromJson(AnnotationId{}, with(more)), Error) << more;
  }
  EXPECT_THROW((void)fromJson(AnnotationId{}, R"({"title": "a"})"), Error);
}

}  // namespace
}  // namespace lucerna::annotations
