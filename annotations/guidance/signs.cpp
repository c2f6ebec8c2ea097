#include "annotations/guidance/signs.h"

#include <algorithm>

namespace lucerna::annotations {
namespace {

bool isNearer(const Sign::Entry& a, const Sign::Entry& b) {
  return std::tie(a.metres, a.id) < std::tie(b.metres, b.id);
}

/// The nearest few of each priority, in order.
class Shortlist {
public:
  void offer(Priority priority, const Sign::Entry& entry, std::size_t room) {
    std::vector<Sign::Entry>& list = lists_[3 - static_cast<int>(priority)];
    if (list.size() >= room && (room == 0 || !isNearer(entry, list.back()))) return;
    list.insert(std::ranges::upper_bound(list, entry, isNearer), entry);
    if (list.size() > room) list.pop_back();
  }

  [[nodiscard]] std::vector<Sign::Entry> best(std::size_t room) const {
    std::vector<Sign::Entry> first;
    std::vector<Sign::Entry> others;
    for (const std::vector<Sign::Entry>& list : lists_) {
      if (list.empty()) continue;
      first.push_back(list.front());
      others.insert(others.end(), list.begin() + 1, list.end());
    }
    std::ranges::sort(others, isNearer);
    first.insert(first.end(), others.begin(), others.end());
    first.resize(std::min(first.size(), room));
    return first;
  }

private:
  std::array<std::vector<Sign::Entry>, 3> lists_;
};

}  // namespace

std::vector<Sign> signsAt(const Network& network, Network::Node crossing,
                          std::span<const Destination> destinations, std::size_t room) {
  const Network::Paths paths = network.pathsFrom(crossing);
  const std::vector<Network::Node> ways = network.neighbours(crossing);
  std::vector<Shortlist> lists(ways.size());
  for (const Destination& one : destinations) {
    if (one.node == crossing || !paths.reaches(one.node)) continue;
    lists[std::ranges::find(ways, paths.firstStep[one.node]) - ways.begin()].offer(
        one.priority, {one.id, paths.metres[one.node]}, room);
  }
  std::vector<Sign> signs(ways.size());
  for (std::size_t way = 0; way < ways.size(); ++way) signs[way] = {ways[way], lists[way].best(room)};
  return signs;
}

}  // namespace lucerna::annotations
