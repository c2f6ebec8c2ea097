#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>

namespace lucerna {

/// How far a job has come, and the way to stop it. The job's threads write it; any other may watch.
class Progress {
public:
  struct State {
    std::string stage;
    double fraction = 0;  ///< Of the stage, from 0 to 1.
  };

  /// Starts a stage of `steps` steps, such as "Reading points". Throws Cancelled once cancelled.
  void begin(std::string stage, std::uint64_t steps);
  /// Throws Cancelled once cancelled.
  void advance(std::uint64_t steps = 1);

  /// Safe in a signal handler.
  void cancel() noexcept { cancelled_ = true; }
  [[nodiscard]] bool isCancelled() const { return cancelled_; }
  [[nodiscard]] State state() const;

private:
  mutable std::mutex mutex_;
  std::string stage_;
  std::uint64_t steps_ = 0;
  std::atomic<std::uint64_t> done_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace lucerna
