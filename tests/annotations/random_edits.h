#pragma once

#include <random>

#include "annotations/annotation.h"

namespace lucerna::annotations {

/// Makes seeded edits. Each text that it writes is unique, so a test can ask where it went.
class RandomEdits {
public:
  explicit RandomEdits(unsigned seed) : random_(seed) {}

  [[nodiscard]] Annotation annotation() { return edited({.title = word()}, 12); }

  [[nodiscard]] Annotation edited(Annotation note, int edits) {
    for (int edit = 0; edit < edits; ++edit) change(note);
    return note;
  }

private:
  [[nodiscard]] std::string word() { return "\"ä\\點\n" + std::to_string(++words_); }
  [[nodiscard]] bool coin() { return random_() % 2 == 0; }
  [[nodiscard]] ContentHash hash() {
    const std::string text = word();
    return ContentHash::of(std::as_bytes(std::span(text)));
  }

  template <class Item>
  void changeList(std::vector<Item>& list, Item added, std::string Item::* text) {
    if (list.empty() || coin()) return list.push_back(std::move(added));
    const auto chosen = list.begin() + static_cast<std::ptrdiff_t>(random_() % list.size());
    if (coin()) {
      list.erase(chosen);
    } else {
      (*chosen).*text = word();
    }
  }

  void change(Annotation& note) {
    switch (random_() % 12) {
      case 0: note.title = word(); break;
      case 1:
        note.text = word();
        note.styles.assign(random_() % 2, {0, 3, coin(), coin(), TextSize::Large, "https://example.org"});
        break;
      case 2: note.position = Vector::Constant(7'691'239.553) / static_cast<double>(++words_); break;
      case 3: note.region = hash(); break;
      case 4: note.type = word(); break;
      case 5: note.priority = static_cast<Priority>(1 + random_() % 3); break;
      case 6:
        note.group = GroupId::random();
        note.published = coin();
        break;
      case 7: note.created = {word(), std::chrono::sys_seconds(std::chrono::seconds(random_()))}; break;
      case 8:
      case 9: changeList(note.fields, {word(), word()}, &Field::value); break;
      default:
        changeList(note.attachments, {.title = word(), .file = hash(), .bytes = random_()},
                   &Attachment::title);
    }
  }

  std::mt19937 random_;
  int words_ = 0;
};

}  // namespace lucerna::annotations
