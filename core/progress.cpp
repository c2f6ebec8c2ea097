#include "core/progress.h"

#include <algorithm>

#include "core/error.h"

namespace lucerna {

void Progress::begin(std::string stage, std::uint64_t steps) {
  if (cancelled_) throw Cancelled();
  const std::scoped_lock lock(mutex_);
  stage_ = std::move(stage);
  steps_ = steps;
  done_ = 0;
}

void Progress::advance(std::uint64_t steps) {
  if (cancelled_) throw Cancelled();
  done_ += steps;
}

Progress::State Progress::state() const {
  const std::scoped_lock lock(mutex_);
  const double fraction = steps_ == 0 ? 0 : static_cast<double>(done_) / static_cast<double>(steps_);
  return {stage_, std::min(fraction, 1.0)};
}

}  // namespace lucerna
