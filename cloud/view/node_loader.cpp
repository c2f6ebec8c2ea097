#include "cloud/view/node_loader.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace lucerna::cloud {
namespace {

/// Workers pause while this many points wait to be taken, which bounds their memory at 64 MB or so.
constexpr std::size_t maxWaitingPoints = 4'000'000;

}  // namespace

NodeLoader::NodeLoader(std::function<void()> onLoaded) : onLoaded_(std::move(onLoaded)) {
  const unsigned workers = std::clamp(std::thread::hardware_concurrency(), 2U, 8U);
  for (unsigned worker = 0; worker < workers; ++worker) {
    workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

void NodeLoader::request(std::deque<Request> requests) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(requests,
                [&](const Request& request) { return begun_.contains({request.scan.get(), request.node}); });
  requests_ = std::move(requests);
  if (!requests_.empty()) changed_.notify_all();
}

std::vector<NodeLoader::Result> NodeLoader::take(std::size_t points) {
  const std::scoped_lock lock(mutex_);
  std::vector<Result> taken;
  for (std::size_t sum = 0; sum < points && !results_.empty(); results_.pop_front()) {
    const Result& result = taken.emplace_back(std::move(results_.front()));
    sum += result.points.positions.size();
    resultPoints_ -= result.points.positions.size();
    begun_.erase({result.request.scan.get(), result.request.node});
  }
  if (!taken.empty()) changed_.notify_all();
  return taken;
}

bool NodeLoader::hasResults() const {
  const std::scoped_lock lock(mutex_);
  return !results_.empty();
}

void NodeLoader::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !results_.empty() || (requests_.empty() && begun_.empty()); });
}

void NodeLoader::work(const std::stop_token& stop) {
  setpriority(PRIO_PROCESS, gettid(), 5);  // On few cores, the frame comes first.
  std::unique_lock lock(mutex_);
  const auto hasWork = [&] { return !requests_.empty() && resultPoints_ < maxWaitingPoints; };
  while (changed_.wait(lock, stop, hasWork) && !stop.stop_requested()) {
    Result result{std::move(requests_.front())};
    requests_.pop_front();
    begun_.insert({result.request.scan.get(), result.request.node});

    lock.unlock();
    try {
      result.points = readDrawable(*result.request.scan, result.request.node);
    } catch (const std::exception& error) {
      result.failure = error.what();
    }
    lock.lock();

    resultPoints_ += result.points.positions.size();
    results_.push_back(std::move(result));
    changed_.notify_all();
    if (results_.size() == 1 && onLoaded_) onLoaded_();
  }
}

}  // namespace lucerna::cloud
