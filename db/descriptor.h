#pragma once

#include <filesystem>

namespace lucerna::db {

/// An open file or folder, kept for its lock or as a way into it. No child process inherits it by accident.
class Descriptor {
public:
  /// `flags` as for open(2). A new file is for its owner alone. Throws Error.
  Descriptor(const std::filesystem::path& path, int flags);
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  /// `operation` as for flock(2). False if it has LOCK_NB and the lock is taken.
  bool lock(int operation) const;

  /// The lowest number in use, which leaves those below free to hand to a child.
  static constexpr int lowest = 10;

private:
  std::filesystem::path path_;
  int number_ = -1;
};

}  // namespace lucerna::db
