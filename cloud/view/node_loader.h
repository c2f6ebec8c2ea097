#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <set>
#include <thread>

#include "cloud/view/drawable_node.h"

namespace lucerna::cloud {

/// Reads nodes on threads of its own, so that a frame never waits for the disk.
class NodeLoader {
public:
  struct Request {
    std::shared_ptr<const PlacedScan> scan;
    NodeIndex node;
  };

  struct Result {
    Request request;
    DrawableNode points;
    std::string failure;  ///< Why there are no points, if the node could not be read.
  };

  /// `onLoaded` is called on a worker when a result arrives and no other was waiting.
  explicit NodeLoader(std::function<void()> onLoaded);

  /// Replaces the requests that no worker has begun. The most urgent comes first.
  void request(std::deque<Request> requests);
  /// The results that are ready, up to the first that reaches `points` in all. Never waits.
  [[nodiscard]] std::vector<Result> take(std::size_t points);
  [[nodiscard]] bool hasResults() const;
  /// Waits until there is a result, or nothing left to do.
  void wait();

private:
  using Key = std::pair<const PlacedScan*, NodeIndex>;

  void work(const std::stop_token& stop);

  std::function<void()> onLoaded_;
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Request> requests_;
  std::set<Key> begun_;  ///< Being read, or waiting to be taken.
  std::deque<Result> results_;
  std::size_t resultPoints_ = 0;
  std::vector<std::jthread> workers_;
};

}  // namespace lucerna::cloud
