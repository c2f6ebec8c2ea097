#include "annotations/guidance/shortest_order.h"

#include <algorithm>
#include <numeric>

namespace lucerna::annotations {
namespace {

using Order = std::vector<Eigen::Index>;
constexpr Eigen::Index mostForExact = 14;
constexpr double noGainMetres = 1e-9;

Order exactOrder(const Eigen::MatrixXd& metres) {
  // For each set of places visited, and the last of them.
  const Eigen::Index count = metres.rows();
  const Eigen::Index all = (Eigen::Index{1} << count) - 1;
  Eigen::MatrixXd shortest = Eigen::MatrixXd::Constant(count, all + 1, HUGE_VAL);
  shortest(0, 1) = 0;
  const auto without = [](Eigen::Index set, Eigen::Index place) { return set & ~(Eigen::Index{1} << place); };
  for (Eigen::Index set = 3; set <= all; set += 2) {
    for (Eigen::Index last = 1; last < count; ++last) {
      if (without(set, last) != set)
        shortest(last, set) = (shortest.col(without(set, last)) + metres.col(last)).minCoeff();
    }
  }
  Order order(count);
  shortest.col(all).minCoeff(&order.back());
  for (Eigen::Index set = all, at = count - 1; at > 1; --at) {
    set = without(set, order[at]);
    (shortest.col(set) + metres.col(order[at])).minCoeff(&order[at - 1]);
  }
  return order;
}

/// Local search by 2-opt and or-opt.
class Improver {
public:
  Improver(const Eigen::MatrixXd& metres, Order order) : metres_(metres), order_(std::move(order)) {}

  Order run() {
    for (bool gained = true; gained;) {
      gained = false;
      for (Eigen::Index first = 1; first < std::ssize(order_); ++first) {
        for (Eigen::Index last = first; last < std::ssize(order_); ++last)
          gained = reverse(first, last) || (last - first < 3 && move(first, last)) || gained;
      }
    }
    return order_;
  }

private:
  /// Between two places in the order. The walk's open end costs nothing.
  [[nodiscard]] double leg(Eigen::Index a, Eigen::Index b) const {
    return b < std::ssize(order_) ? metres_(order_[a], order_[b]) : 0;
  }

  bool reverse(Eigen::Index first, Eigen::Index last) {
    if (leg(first - 1, first) + leg(last, last + 1) - leg(first - 1, last) - leg(first, last + 1) <=
        noGainMetres)
      return false;
    std::reverse(order_.begin() + first, order_.begin() + last + 1);
    return true;
  }

  bool move(Eigen::Index first, Eigen::Index last) {
    const double saved = leg(first - 1, first) + leg(last, last + 1) - leg(first - 1, last + 1);
    for (Eigen::Index after = 0; after < std::ssize(order_); ++after) {
      if (after >= first - 1 && after <= last) continue;
      if (saved - leg(after, first) - leg(last, after + 1) + leg(after, after + 1) <= noGainMetres) continue;
      const auto at = order_.begin();
      if (after < first) std::rotate(at + after + 1, at + first, at + last + 1);
      if (after > last) std::rotate(at + first, at + last + 1, at + after + 1);
      return true;
    }
    return false;
  }

  const Eigen::MatrixXd& metres_;
  Order order_;
};

Order alwaysTheNearest(const Eigen::MatrixXd& metres, Order order) {
  for (auto at = order.begin(); at + 1 < order.end(); ++at)
    std::iter_swap(at + 1, std::ranges::min_element(at + 1, order.end(), {},
                                                    [&](Eigen::Index next) { return metres(*at, next); }));
  return order;
}

}  // namespace

std::vector<std::size_t> shortestOrder(const Eigen::MatrixXd& metres) {
  Order order(metres.rows());
  std::iota(order.begin(), order.end(), 0);
  const auto length = [&](const Order& one) {
    return std::transform_reduce(one.begin() + 1, one.end(), one.begin(), 0.0, std::plus(), metres);
  };
  if (metres.rows() > 2) {
    const Order found =
        metres.rows() <= mostForExact
            ? exactOrder(metres)
            : std::ranges::min(Improver(metres, order).run(),
                               Improver(metres, alwaysTheNearest(metres, order)).run(), {}, length);
    if (length(found) < length(order) - noGainMetres) order = found;
  }
  return {order.begin(), order.end()};
}

}  // namespace lucerna::annotations
