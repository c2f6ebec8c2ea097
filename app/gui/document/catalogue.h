#pragma once

#include <deque>
#include <map>
#include <optional>
#include <ranges>
#include <vector>

namespace lucerna::app::gui {

/// Values by their id, in the order in which they first came. One that is removed and comes back has its old
/// place, and none ever moves in memory.
template <class Value>
class Catalogue {
public:
  using Id = decltype(Value::id);

  Catalogue() = default;
  explicit Catalogue(std::vector<Value> values) {
    for (Value& value : values) {
      const Id id = value.id;
      set(id, std::move(value));
    }
  }

  [[nodiscard]] const Value* find(Id id) const {
    const auto found = placeOf_.find(id);
    return found != placeOf_.end() && places_[found->second] ? &*places_[found->second] : nullptr;
  }
  [[nodiscard]] std::optional<Value> copyOf(Id id) const {
    const Value* found = find(id);
    return found != nullptr ? std::optional(*found) : std::nullopt;
  }
  /// Of one that is here, or has been.
  [[nodiscard]] std::size_t placeOf(Id id) const { return placeOf_.at(id); }

  [[nodiscard]] auto all() const {
    return places_ | std::views::filter([](const auto& place) { return place.has_value(); }) |
           std::views::transform([](const auto& place) -> const Value& { return *place; });
  }
  [[nodiscard]] std::vector<Value> copy() const {
    auto values = all();
    return {values.begin(), values.end()};
  }

  /// Adds, replaces or removes.
  void set(Id id, std::optional<Value> value) {
    const auto [at, isNew] = placeOf_.try_emplace(id, places_.size());
    (isNew ? places_.emplace_back() : places_[at->second]) = std::move(value);
  }

private:
  std::deque<std::optional<Value>> places_;
  std::map<Id, std::size_t> placeOf_;
};

}  // namespace lucerna::app::gui
