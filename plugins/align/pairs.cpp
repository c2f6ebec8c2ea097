#include "plugins/align/pairs.h"

#include "core/error.h"

namespace lucerna::align {
namespace {

/// Whether the points stray from their line by less than a hundredth of their spread along it.
bool lieOnALine(const Eigen::Matrix3Xd& points) {
  const Eigen::Matrix3Xd centred = points.colwise() - points.rowwise().mean();
  const Vector variances =
      Eigen::Matrix3d(centred.lazyProduct(centred.transpose())).jacobiSvd().singularValues();
  return !(variances[1] > 1e-4 * variances[0]);
}

}  // namespace

Transform fitPairs(std::span<const plugins::PointPair> pairs) {
  if (pairs.size() < 3)
    throw Error("It takes three pairs of points to align scans, not {}. Pick more, or none.", pairs.size());
  Eigen::Matrix3Xd firsts(3, pairs.size());
  Eigen::Matrix3Xd seconds(3, pairs.size());
  for (Eigen::Index index = 0; const plugins::PointPair& pair : pairs) {
    firsts.col(index) = pair.first;
    seconds.col(index++) = pair.second;
  }
  if (lieOnALine(firsts) || lieOnALine(seconds))
    throw Error(
        "The pairs lie on one line, which leaves the turn about it open. Pick another away from that line.");
  return Transform(Eigen::umeyama(seconds, firsts, false));
}

}  // namespace lucerna::align
