#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "plugins/retrieval/codebook.h"

namespace lucerna::retrieval {

/// What is kept about a library between runs.
struct Index {
  struct Entry {
    std::string version;  ///< Of the shape.
    bool isNewerThanCodebook = false;
    Descriptor descriptor;
  };

  Codebook codebook;
  std::map<std::string, Entry> entries;  ///< By the shapes' keys.
};

/// Nothing if the file is absent, damaged, or of another version.
[[nodiscard]] std::optional<Index> readIndex(const std::filesystem::path& file);
/// It appears whole or not at all. Throws Error.
void writeIndex(const Index& index, const std::filesystem::path& file);

/// The same for any bytes.
[[nodiscard]] std::optional<std::string> readSealed(const std::filesystem::path& file);
void writeSealed(std::string_view bytes, const std::filesystem::path& file);

}  // namespace lucerna::retrieval
