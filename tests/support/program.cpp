#include "tests/support/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "core/error.h"
#include "core/file.h"

namespace lucerna::tests {

bool Outcome::failedSaying(const std::string& words) const {
  return status == 1 && out.empty() && std::ranges::count(err, '\n') == 1 &&
         err.find(words) != std::string::npos;
}

RunningProgram::RunningProgram(std::vector<std::string> arguments) {
  std::string program = std::filesystem::read_symlink("/proc/self/exe").replace_filename("lucerna");
  std::vector<char*> words{program.data()};
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (streams_ / "out").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (streams_ / "err").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  const int failure = posix_spawn(&process_, program.c_str(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw Error("Cannot run '{}'. Build it first.", program);
}

RunningProgram::~RunningProgram() {
  if (process_ == 0) return;
  signal(SIGKILL);
  ::waitpid(process_, nullptr, 0);
}

void RunningProgram::signal(int number) const {
  if (process_ != 0) ::kill(process_, number);
}

Outcome RunningProgram::wait() {
  int status = 0;
  TEMP_FAILURE_RETRY(::waitpid(process_, &status, 0));
  process_ = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          File(streams_ / "out", File::Mode::Read).text(), File(streams_ / "err", File::Mode::Read).text()};
}

}  // namespace lucerna::tests
