#pragma once

#include <queue>
#include <span>
#include <vector>

#include "core/colour.h"
#include "core/stored_box.h"
#include "cuda/pages.h"
#include "render/points/storage.h"

namespace lucerna::render {

/// All loaded points, in three large buffers that are made and registered with CUDA once.
/// The marks have one of their own, which only kernels write.
class PointPool {
public:
  static constexpr std::size_t bytesPerPoint = sizeof(StoredPosition) + sizeof(Colour) + sizeof(cuda::Mark);

  /// A quarter of the device's memory, up to 2 GiB.
  [[nodiscard]] static std::size_t defaultBytes(const cuda::Device& device);

  PointPool(const cuda::Device& device, std::size_t bytes, const StorageFactory& makeStorage);

  [[nodiscard]] const cuda::Device& device() const { return device_; }
  [[nodiscard]] std::size_t capacityPoints() const { return pageCount_ * cuda::pageSize; }
  [[nodiscard]] std::size_t freePoints() const {
    return (pageCount_ - pagesTouched() + freed_.size()) * cuda::pageSize;
  }
  /// No page in use has an index this high.
  [[nodiscard]] std::size_t pagesTouched() const { return bounds_.size(); }

  /// Takes pages for the points, which must fit. Their marks are not set.
  [[nodiscard]] std::vector<cuda::Page> add(std::span<const StoredPosition> positions,
                                            std::span<const Colour> colours);
  void recolour(std::span<const cuda::Page> pages, std::span<const Colour> colours);
  void remove(std::span<const cuda::Page> pages);
  [[nodiscard]] const StoredBox& bounds(cuda::Page page) const {
    return bounds_[page.first / cuda::pageSize];
  }

  [[nodiscard]] cuda::PoolView view() const;
  [[nodiscard]] Storage& positions() const { return *positions_; }
  [[nodiscard]] Storage& colours() const { return *colours_; }
  [[nodiscard]] Storage& marks() const { return *marks_; }

private:
  template <class T>
  void write(Storage& storage, std::span<const cuda::Page> pages, std::span<const T> values);

  const cuda::Device& device_;
  std::size_t pageCount_;
  std::unique_ptr<Storage> positions_;
  std::unique_ptr<Storage> colours_;
  std::unique_ptr<Storage> marks_;
  std::vector<StoredBox> bounds_;
  /// Lowest first, so that a node's pages mostly follow one another.
  std::priority_queue<std::uint32_t, std::vector<std::uint32_t>, std::greater<>> freed_;
};

}  // namespace lucerna::render
