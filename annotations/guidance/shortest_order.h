#pragma once

#include <Eigen/Core>

#include <vector>

namespace lucerna::annotations {

/// The order of visits that starts with the first place and makes the shortest walk, which need not return.
/// `metres` is symmetric and finite. Up to 14 places it is exact (Held and Karp); with more, it is one that
/// no reversal or move of a stretch shortens, and never longer than the order given.
[[nodiscard]] std::vector<std::size_t> shortestOrder(const Eigen::MatrixXd& metres);

}  // namespace lucerna::annotations
