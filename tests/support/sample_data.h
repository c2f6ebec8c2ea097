#pragma once

#include <filesystem>

namespace lucerna::tests {

/// The folder of public sample files: $LUCERNA_SAMPLE_DATA, or `../shared/data` from the checkout.
[[nodiscard]] std::filesystem::path sampleData();

}  // namespace lucerna::tests

#define SKIP_WITHOUT_SAMPLE_DATA() \
  if (!std::filesystem::exists(lucerna::tests::sampleData())) GTEST_SKIP() << "The sample data is absent"
