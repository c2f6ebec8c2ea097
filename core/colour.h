#pragma once

#include <cstdint>

namespace lucerna {

/// An sRGB colour, laid out as OpenGL and QImage::Format_RGBA8888 read it.
struct alignas(4) Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  friend bool operator==(const Colour&, const Colour&) = default;
};

}  // namespace lucerna
