#include "plugins/retrieval/index_file.h"

#include <cstring>
#include <utility>

#include "core/error.h"
#include "core/file.h"
#include "core/pending_path.h"

namespace lucerna::retrieval {
namespace {

/// Raised with any change to the layout below, or to the descriptor or the picture that a shape gets.
constexpr int version = 1;

std::string sealOf(std::string_view bytes) {
  return fmt::format("Lucerna shapes {:4} {:016x}\n", version, std::hash<std::string_view>()(bytes));
}

template <class Value>
void put(std::string& bytes, const Value& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class List>
void putList(std::string& bytes, const List& list) {
  put(bytes, static_cast<std::uint32_t>(list.size()));
  bytes.append(reinterpret_cast<const char*>(list.data()), std::span(list).size_bytes());
}

const char* advance(std::string_view& bytes, std::size_t size) {
  if (size > bytes.size()) throw Error("The index ends early.");
  return std::exchange(bytes, bytes.substr(size)).data();
}

template <class Value>
Value take(std::string_view& bytes) {
  Value value;
  std::memcpy(&value, advance(bytes, sizeof value), sizeof value);
  return value;
}

template <class List>
List takeList(std::string_view& bytes) {
  const auto count = take<std::uint32_t>(bytes);
  const std::size_t size = count * sizeof(typename List::value_type);
  const char* first = advance(bytes, size);
  List list(count, typename List::value_type());
  std::copy_n(first, size, reinterpret_cast<char*>(list.data()));
  return list;
}

}  // namespace

std::optional<std::string> readSealed(const std::filesystem::path& file) try {
  std::string bytes = File(file, File::Mode::Read).text();
  const std::size_t sealSize = sealOf({}).size();
  if (bytes.size() < sealSize || !bytes.starts_with(sealOf(std::string_view(bytes).substr(sealSize))))
    return {};
  bytes.erase(0, sealSize);
  return bytes;
} catch (const Error&) {
  return {};
}

void writeSealed(std::string_view bytes, const std::filesystem::path& file) {
  PendingPath pending(file, PendingPath::IfExists::Replace);
  const std::string seal = sealOf(bytes);
  const File written(pending.path(), File::Mode::Create);
  written.write(0, std::as_bytes(std::span(seal)));
  written.write(seal.size(), std::as_bytes(std::span(bytes)));
  pending.commit();
}

std::optional<Index> readIndex(const std::filesystem::path& file) try {
  const std::optional<std::string> contents = readSealed(file);
  if (!contents) return {};
  std::string_view bytes = *contents;
  auto words = takeList<std::vector<Feature>>(bytes);
  if (words.empty() || words.size() > mostWords) return {};
  Index index{Codebook(std::move(words))};
  while (!bytes.empty()) {
    Index::Entry& entry =
        index.entries.try_emplace(index.entries.end(), takeList<std::string>(bytes))->second;
    entry = {takeList<std::string>(bytes),
             take<char>(bytes) != 0,
             {take<decltype(Descriptor::starts)>(bytes), takeList<std::vector<Bin>>(bytes)}};
    if (!entry.descriptor.isSound()) return {};
  }
  return index;
} catch (const Error&) {
  return {};
}

void writeIndex(const Index& index, const std::filesystem::path& file) {
  std::string bytes;
  putList(bytes, index.codebook.words());
  for (const auto& [key, entry] : index.entries) {
    putList(bytes, key);
    putList(bytes, entry.version);
    put(bytes, entry.isNewerThanCodebook);
    put(bytes, entry.descriptor.starts);
    putList(bytes, entry.descriptor.bins);
  }
  writeSealed(bytes, file);
}

}  // namespace lucerna::retrieval
