#include "app/cli/terminal_progress.h"

#include <fmt/core.h>
#include <unistd.h>

#include <condition_variable>
#include <csignal>

namespace lucerna::app::cli {
namespace {

std::atomic<Progress*> interruptible = nullptr;

void handleSignals(void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

void paint(const std::stop_token& stop, const Progress& progress) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any pause;
  while (!pause.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); })) {
    const Progress::State state = progress.state();
    if (!state.stage.empty()) fmt::print(stderr, "\r\033[K{} {:.0f}%", state.stage, 100 * state.fraction);
  }
  fmt::print(stderr, "\r\033[K");
}

}  // namespace

TerminalProgress::TerminalProgress() {
  interruptible = &progress_;
  handleSignals([](int) { interruptible.load()->cancel(); });
  if (isatty(STDERR_FILENO) != 0) painter_ = std::jthread(paint, std::cref(progress_));
}

TerminalProgress::~TerminalProgress() {
  handleSignals(SIG_DFL);
}

}  // namespace lucerna::app::cli
