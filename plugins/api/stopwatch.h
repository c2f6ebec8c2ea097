#pragma once

#include <chrono>

#include "plugins/api/context.h"
#include "plugins/api/result.h"

namespace lucerna::plugins {

/// Adds up the time that some calls take, such as all but the reading of files.
class Stopwatch {
public:
  template <class Work>
  decltype(auto) time(const Work& work) {
    const Lap lap{*this};
    return work();
  }

  [[nodiscard]] double seconds() const { return std::chrono::duration<double>(total_).count(); }

private:
  using Clock = std::chrono::steady_clock;

  struct Lap {
    Stopwatch& watch;
    Clock::time_point start = Clock::now();

    ~Lap() { watch.total_ += Clock::now() - start; }
  };

  Clock::duration total_{};
};

/// Adds the figures that tools end with.
inline void describeRun(const Context& context, const Stopwatch& computing, Result& result) {
  result.figures.push_back({"device", "Device", context.device.name(), Unit::None, "Run"});
  result.figures.push_back({"seconds.compute", "Computing", computing.seconds(), Unit::Seconds, "Run"});
}

}  // namespace lucerna::plugins
