#include "plugins/segment/objects.h"

#include <algorithm>
#include <numeric>

#include "core/disjoint_sets.h"
#include "plugins/segment/supporting_plane.h"

namespace lucerna::segment {
namespace {

/// From 0 for a concave border or a step, to 1 for a flat or convex one.
double convexity(const Patch& a, const Patch& b, const Joining& joining) {
  const double angle = std::acos(std::clamp(a.normal.dot(b.normal), -1.0, 1.0));
  const double opening = openingOf(a, b);
  // On an arc, both centres are equally far below each other's planes.
  const double step = std::abs((a.normal + b.normal).dot(b.centre - a.centre)) / 2 / joining.unitSteps;
  const auto falling = [](double value, double half) { return std::clamp(1.5 - value / half, 0.0, 1.0); };
  // Patches that are tilted across their line meet in one point only.
  const double twist = std::sqrt(std::max((b.normal - a.normal).squaredNorm() - opening * opening, 0.0));
  const double concave = opening < 0 ? (angle - opening) / 2 : 0;
  return falling(concave, joining.toleranceRadians) * falling(step, 0.65 + std::max(opening, 0.0)) *
         falling(twist, 0.6 + std::max(opening, 0.0));
}

/// A border between two groups of patches.
struct Seam {
  std::uint32_t a;
  std::uint32_t b;
  double links;
  double convexLinks;

  /// A short border has to be all the more convex.
  [[nodiscard]] double score() const { return convexLinks / (links + 4); }
};

class Groups : public DisjointSets {
public:
  Groups(DisjointSets patches, std::vector<Seam> seams)
      : DisjointSets(std::move(patches)), seams_(std::move(seams)) {}

  /// Round after round, each group joins over the best of its seams that `allows`, unless a larger one is
  /// joining it. So each border is judged again soon after it grows.
  template <class Allows>
  void joinWhile(Allows allows) {
    std::vector<const Seam*> best(items());
    for (bool isJoining = true; isJoining;) {
      gatherSeams();
      isJoining = false;
      for (const Seam& seam : seams_) best[seam.a] = best[seam.b] = nullptr;
      for (const Seam& seam : seams_) {
        const Seam*& ofSmaller = best[sizeOf(seam.a) < sizeOf(seam.b) ? seam.a : seam.b];
        if (allows(seam) && (ofSmaller == nullptr || seam.score() > ofSmaller->score())) ofSmaller = &seam;
      }
      for (const Seam& seam : seams_) {
        if (best[seam.a] != &seam && best[seam.b] != &seam) continue;
        if (!isRoot(seam.a) || !isRoot(seam.b)) continue;
        join(seam.a, seam.b);
        isJoining = true;
      }
    }
  }

private:
  /// Leaves one seam for each two groups that meet.
  void gatherSeams() {
    std::vector<std::uint32_t> firsts(items() + 1);
    for (Seam& seam : seams_) {
      std::tie(seam.a, seam.b) =
          std::pair<std::uint32_t, std::uint32_t>(std::minmax({rootOf(seam.a), rootOf(seam.b)}));
      ++firsts[seam.a + 1];
    }
    std::inclusive_scan(firsts.begin(), firsts.end(), firsts.begin());
    std::vector<Seam> byFirst(seams_.size());
    for (const Seam& seam : seams_) byFirst[firsts[seam.a]++] = seam;
    seams_.clear();
    std::vector<std::uint32_t> lastWith(items(), ~0U);
    for (const Seam& seam : byFirst) {
      if (seam.a == seam.b) continue;
      std::uint32_t& last = lastWith[seam.b];
      if (last != ~0U && seams_[last].a == seam.a) {
        seams_[last].links += seam.links;
        seams_[last].convexLinks += seam.convexLinks;
      } else {
        last = static_cast<std::uint32_t>(seams_.size());
        seams_.push_back(seam);
      }
    }
  }

  std::vector<Seam> seams_;
};

}  // namespace

Objects objectsOf(const Patches& patches, const Joining& joining) {
  const std::vector<std::uint32_t> plane =
      joining.setsPlaneApart ? supportingPlane(patches.all, joining.unitSteps) : std::vector<std::uint32_t>();
  std::vector<Seam> seams(patches.borders.size());
  std::ranges::transform(patches.borders, seams.begin(), [&](const Border& border) {
    const auto links = static_cast<double>(border.links);
    return Seam{border.a, border.b, links,
                links * convexity(patches.all[border.a], patches.all[border.b], joining)};
  });
  std::vector<std::size_t> sizes(patches.all.size());
  std::ranges::transform(patches.all, sizes.begin(), &Patch::samples);
  Groups groups(DisjointSets(std::move(sizes)), std::move(seams));
  for (const std::uint32_t patch : plane) groups.join(plane.front(), patch);
  const auto isPlane = [&](std::uint32_t root) {
    return !plane.empty() && root == groups.rootOf(plane.front());
  };
  const auto touchesPlane = [&](const Seam& seam) { return isPlane(seam.a) || isPlane(seam.b); };
  for (const double least : {0.8, 0.6, 0.35})
    groups.joinWhile([&](const Seam& seam) { return seam.score() > least && !touchesPlane(seam); });

  // Crumbs along creases go to a neighbour.
  const std::size_t crumb = 2 * patches.ofSample.size() / patches.all.size();
  groups.joinWhile(
      [&](const Seam& seam) { return std::min(groups.sizeOf(seam.a), groups.sizeOf(seam.b)) < crumb; });

  std::vector<std::uint32_t> roots;
  for (std::uint32_t patch = 0; patch < patches.all.size(); ++patch) {
    if (groups.isRoot(patch)) roots.push_back(patch);
  }
  std::ranges::stable_sort(roots, std::greater(), [&](std::uint32_t root) { return groups.sizeOf(root); });
  Objects objects{std::vector<std::uint32_t>(patches.all.size()), static_cast<std::uint32_t>(roots.size())};
  for (std::uint32_t object = 0; object < roots.size(); ++object) objects.ofPatch[roots[object]] = object;
  for (std::uint32_t patch = 0; patch < patches.all.size(); ++patch)
    objects.ofPatch[patch] = objects.ofPatch[groups.rootOf(patch)];
  if (!plane.empty()) objects.supportingPlane = objects.ofPatch[plane.front()];
  return objects;
}

}  // namespace lucerna::segment
