#pragma once

#include "core/file.h"

namespace lucerna::db {

/// Says that a program has a project folder open, to the programs of all users.
class FolderLease {
public:
  explicit FolderLease(const std::filesystem::path& folder);

  /// While this lives and `isAlone`, other programs wait to open the folder.
  class Exclusive {
  public:
    explicit Exclusive(const FolderLease& lease);
    Exclusive(const Exclusive&) = delete;
    Exclusive& operator=(const Exclusive&) = delete;
    ~Exclusive();

    /// False also on a file system that cannot tell.
    [[nodiscard]] bool isAlone() const { return failure_ == 0; }
    /// Throws Error if another program is known to have the folder open.
    void require() const;

  private:
    const File& folder_;
    int failure_;
  };

private:
  File folder_;
};

}  // namespace lucerna::db
