#include "tests/support/sample_data.h"

#include <cstdlib>

namespace lucerna::tests {

std::filesystem::path sampleData() {
  const char* chosen = std::getenv("LUCERNA_SAMPLE_DATA");
  return chosen != nullptr ? chosen : LUCERNA_SAMPLE_DATA;
}

}  // namespace lucerna::tests
