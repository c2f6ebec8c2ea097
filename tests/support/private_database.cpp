#include "tests/support/private_database.h"

#include <gtest/gtest.h>
#include <sys/file.h>

#include <cstdlib>
#include <thread>

#include "core/file.h"

namespace lucerna::tests {
namespace {

constexpr const char* variable = "XDG_DATA_HOME";

}  // namespace

PrivateDatabase::PrivateDatabase(const std::filesystem::path& name) : dataHome_(scratch_ / name) {
  std::filesystem::permissions(scratch_.path(), std::filesystem::perms::owner_all);
  if (const char* previous = std::getenv(variable)) previous_ = previous;
  ::setenv(variable, dataHome_.c_str(), 1);
}

PrivateDatabase::~PrivateDatabase() {
  EXPECT_TRUE(stops()) << "The database server is still running";
  if (previous_) {
    ::setenv(variable, previous_->c_str(), 1);
  } else {
    ::unsetenv(variable);
  }
}

bool PrivateDatabase::stops() const {
  if (!std::filesystem::exists(folder() / "keeper")) return true;
  const File keeper(folder() / "keeper", File::Mode::Read);
  for (int tries = 0; tries < 6000; ++tries) {
    if (::flock(keeper.descriptor(), LOCK_EX | LOCK_NB) == 0) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

}  // namespace lucerna::tests
