#include "render/points/point_pool.h"

namespace lucerna::render {

using cuda::Page;
using cuda::pageSize;

std::size_t PointPool::defaultBytes(const cuda::Device& device) {
  return std::min(device.freeBytes() / 4, std::size_t{2} << 30);
}

PointPool::PointPool(const cuda::Device& device, std::size_t bytes, const StorageFactory& makeStorage)
    : device_(device),
      // OpenGL counts vertices in 31 bits.
      pageCount_(std::clamp<std::size_t>(bytes / bytesPerPoint / pageSize, 1, (1U << 31) / pageSize - 1)),
      positions_(makeStorage(capacityPoints() * sizeof(StoredPosition))),
      colours_(makeStorage(capacityPoints() * sizeof(Colour))),
      marks_(makeStorage(capacityPoints() * sizeof(cuda::Mark))) {}

std::vector<Page> PointPool::add(std::span<const StoredPosition> positions, std::span<const Colour> colours) {
  std::vector<Page> pages;
  for (std::size_t start = 0; start < positions.size(); start += pageSize) {
    auto index = static_cast<std::uint32_t>(bounds_.size());
    if (freed_.empty()) {
      bounds_.emplace_back();
    } else {
      index = freed_.top();
      freed_.pop();
    }
    const auto points = positions.subspan(start, std::min<std::size_t>(pageSize, positions.size() - start));
    StoredBox box;
    for (const StoredPosition position : points) box.extend(position);
    bounds_[index] = box;
    pages.push_back({index * pageSize, static_cast<std::uint32_t>(points.size())});
  }
  write(*positions_, pages, positions);
  recolour(pages, colours);
  return pages;
}

void PointPool::recolour(std::span<const Page> pages, std::span<const Colour> colours) {
  write(*colours_, pages, colours);
}

void PointPool::remove(std::span<const Page> pages) {
  for (const Page page : pages) freed_.push(page.first / pageSize);
}

cuda::PoolView PointPool::view() const {
  return {positions_->as<StoredPosition>(), colours_->as<std::uint32_t>(), marks_->as<cuda::Mark>()};
}

template <class T>
void PointPool::write(Storage& storage, std::span<const Page> pages, std::span<const T> values) {
  for (const Page run : cuda::joined(pages)) {
    device_.copy(storage.as<T>() + run.first, values.data(), run.count * sizeof(T));
    storage.written(run.first * sizeof(T), run.count * sizeof(T));
    values = values.subspan(run.count);
  }
}

}  // namespace lucerna::render
