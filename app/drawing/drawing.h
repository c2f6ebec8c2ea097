#pragma once

#include "app/drawing/layout.h"

namespace lucerna::app::drawing {

inline constexpr std::array paperNames{"A4", "A3", "A2", "A1", "A0", "Letter", "Tabloid"};
inline constexpr int mostSheets = 100;

struct Request {
  Aim aim;
  /// The 20 of 1:20. It gives pixels of 0.1 mm on paper. Without it, all fits on one sheet.
  std::optional<double> scale;
  std::string paper = "A3";
  std::optional<double> pixelMetres;  ///< Not for a PDF.
  cloud::PixelSize size{1600, 1000};  ///< Of a picture that has neither a scale nor a pixel's size.
};

struct Saved {
  cloud::PixelSize size;
  std::optional<double> scale;
  int sheets = 0;
  std::size_t outlines = 0;
};

/// Whether its name ends in .pdf, .svg or .dxf.
[[nodiscard]] bool isVectorFile(const std::filesystem::path& file);
/// Throws Error unless the request can be saved under that name. It is quick.
void check(const Request& request, const std::filesystem::path& file);

/// Saves a plan, an elevation or a section of every point: as a picture with a world file, as PDF, or the
/// outlines of a cut as SVG or DXF. Slow: for a worker. Throws Error or Cancelled.
Saved saveDrawing(const Subject& subject, const Request& request, const std::filesystem::path& file,
                  Progress& progress);

/// Saves what a camera sees, in as much detail as the pixels show.
void saveView(const Subject& subject, const cloud::Camera& camera, cloud::PixelSize size,
              const cuda::Device& device, const std::filesystem::path& file, Progress& progress);

}  // namespace lucerna::app::drawing
