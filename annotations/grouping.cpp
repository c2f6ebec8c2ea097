#include "annotations/grouping.h"

#include <fmt/core.h>

#include <array>
#include <map>
#include <set>

namespace lucerna::annotations {

Changes grouped(GroupBy property, std::span<const Annotation> annotations, std::span<const Group> groups) {
  std::map<std::string, GroupId> named;
  for (const Group& group : groups) named.emplace(group.name, group.id);

  Changes changes;
  std::set<std::optional<GroupId>> left;
  std::set<std::optional<GroupId>> inUse;
  for (const Annotation& annotation : annotations) {
    const std::string name = property == GroupBy::Type
                                 ? annotation.type
                                 : fmt::format("Priority {}", static_cast<int>(annotation.priority));
    if (name.find_first_not_of(" \t\r\n") == std::string::npos) {
      inUse.insert(annotation.group);
      continue;
    }
    if (!named.contains(name)) {
      const Group group{.name = name, .colour = distinctColour(named.size())};
      named.emplace(name, group.id);
      changes.groups.push_back({{}, group});
    }
    inUse.insert(named.at(name));
    if (annotation.group == named.at(name)) continue;
    left.insert(annotation.group);
    changes.annotations.push_back({annotation, annotation});
    changes.annotations.back().after->group = named.at(name);
  }
  for (const Group& group : groups) {
    if (left.contains(group.id) && !inUse.contains(group.id)) changes.groups.push_back({group, {}});
  }
  return changes;
}

Colour distinctColour(std::size_t index) {
  constexpr std::array<Colour, 8> colours{{{255, 176, 46},
                                           {72, 204, 255},
                                           {255, 110, 160},
                                           {126, 226, 96},
                                           {184, 146, 255},
                                           {64, 226, 196},
                                           {255, 122, 84},
                                           {238, 230, 110}}};
  return colours[index % colours.size()];
}

}  // namespace lucerna::annotations
