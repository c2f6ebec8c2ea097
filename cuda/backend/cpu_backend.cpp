#include <fmt/core.h>
#include <sys/mman.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <numeric>

#include "cuda/backend/backends.h"
#include "cuda/executor.h"

namespace lucerna::cuda {
namespace {

class CpuDevice final : public Device {
public:
  [[nodiscard]] Processor processor() const override { return Processor::Cpu; }
  [[nodiscard]] std::string name() const override {
    return fmt::format("CPU ({} threads)", tbb::this_task_arena::max_concurrency());
  }
  /// What the kernel uses as file cache is ours for the asking, so all of it counts.
  [[nodiscard]] std::size_t freeBytes() const override {
    return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  }

  [[nodiscard]] void* allocate(std::size_t bytes) const override {
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    const bool huge = bytes >= 2 * hugePage;
    void* memory = nullptr;
    if (posix_memalign(&memory, huge ? hugePage : 64, bytes) != 0) throw std::bad_alloc();
    if (huge) madvise(memory, bytes, MADV_HUGEPAGE);
    return memory;
  }
  void release(void* memory) const noexcept override { std::free(memory); }
  void copy(void* to, const void* from, std::size_t bytes) const override {
    if (bytes > 0) std::memcpy(to, from, bytes);
  }
  void fill(void* memory, std::byte value, std::size_t bytes) const override {
    forRanges(bytes, std::size_t{1} << 20, [&](std::size_t begin, std::size_t end) {
      std::memset(static_cast<std::byte*>(memory) + begin, static_cast<int>(value), end - begin);
    });
  }
  void finish() const override {}

  [[nodiscard]] std::unique_ptr<GlRegistration> registerGlBuffer(unsigned /*buffer*/) const override {
    return nullptr;
  }
};

}  // namespace

const Device& cpuDevice() {
  static const CpuDevice device;
  return device;
}

void forRanges(std::size_t count, std::size_t grain,
               const std::function<void(std::size_t, std::size_t)>& body) {
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, grain),
                    [&](const auto& range) { body(range.begin(), range.end()); });
}

void exclusiveSum(OnCpu /*on*/, std::span<std::uint32_t> values) {
  std::exclusive_scan(values.begin(), values.end(), values.begin(), 0U);
}

}  // namespace lucerna::cuda
