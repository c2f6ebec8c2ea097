#include "cloud/potree/brotli_block.h"

#include <brotli/decode.h>

#include <memory>

#include "cloud/bytes.h"
#include "core/morton.h"

namespace lucerna::cloud::potree {
namespace {

using Triple = std::array<std::uint16_t, 3>;

/// Three 16-bit values from their interleaved bits, the first lowest.
Triple unweave(const std::byte* word) {
  const GridPosition values = gridPosition(load<std::uint64_t>(word));
  return {static_cast<std::uint16_t>(values.z), static_cast<std::uint16_t>(values.y),
          static_cast<std::uint16_t>(values.x)};
}

/// Bytes a point in the attribute's column: positions and colours are woven into 64-bit words.
std::size_t columnSize(const Attribute& attribute) {
  if (attribute.byteOffset == 0) return 16;
  return attribute.name == "rgb" && attribute.size() == sizeof(Triple) ? 8 : attribute.size();
}

/// Memory grows with what the stream really holds, whatever count the node claims.
std::optional<std::vector<std::byte>> inflate(std::span<const std::byte> block, std::size_t expected) {
  const std::unique_ptr<BrotliDecoderState, decltype(&BrotliDecoderDestroyInstance)> decoder(
      BrotliDecoderCreateInstance(nullptr, nullptr, nullptr), BrotliDecoderDestroyInstance);
  const auto* input = reinterpret_cast<const std::uint8_t*>(block.data());
  std::size_t inputLeft = block.size();
  std::vector<std::byte> bytes;
  BrotliDecoderResult result = BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT;
  std::size_t room = 0;
  while (result == BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT && bytes.size() < expected) {
    room = std::min<std::size_t>(expected - bytes.size(), 4 << 20);
    bytes.resize(bytes.size() + room);
    auto* output = reinterpret_cast<std::uint8_t*>(&bytes[bytes.size() - room]);
    result = BrotliDecoderDecompressStream(decoder.get(), &inputLeft, &input, &room, &output, nullptr);
  }
  if (result != BROTLI_DECODER_RESULT_SUCCESS || bytes.size() - room != expected) return std::nullopt;
  return bytes;
}

}  // namespace

std::optional<std::vector<std::byte>> decodeBrotliBlock(std::span<const std::byte> block,
                                                        const PointLayout& layout, std::size_t points) {
  std::size_t bytesAPoint = 0;
  for (const Attribute& attribute : layout.attributes()) bytesAPoint += columnSize(attribute);
  const auto columns = inflate(block, bytesAPoint * points);
  if (!columns) return std::nullopt;

  std::vector<std::byte> records(points * layout.recordSize());
  const std::byte* from = columns->data();
  for (const Attribute& attribute : layout.attributes()) {
    const std::size_t step = columnSize(attribute);
    const bool woven = step != attribute.size();
    for (std::size_t i = 0; i < points; ++i, from += step) {
      std::byte* to = &records[i * layout.recordSize() + attribute.byteOffset];
      if (!woven) {
        std::memcpy(to, from, step);
      } else if (attribute.byteOffset == 0) {
        const Triple high = unweave(from);
        const Triple low = unweave(from + 8);
        store(to, std::array{low[0], high[0], low[1], high[1], low[2], high[2]});
      } else {
        store(to, unweave(from));
      }
    }
  }
  return records;
}

}  // namespace lucerna::cloud::potree
