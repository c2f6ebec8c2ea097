#pragma once

#include <QByteArray>

#include "app/drawing/layout.h"
#include "render/plan/outlines.h"

namespace lucerna::app::drawing {

/// In millimetres on paper, with the frame as its page.
[[nodiscard]] QByteArray svgOf(std::span<const render::Outline> outlines, std::span<const Label> labels,
                               const render::PlanFrame& frame, double scale);

/// At full size, in the coordinates of the layout's grid. `scale` sets only the size of the labels.
[[nodiscard]] QByteArray dxfOf(std::span<const render::Outline> outlines, std::span<const Label> labels,
                               const Layout& layout, const World& world, double scale);

}  // namespace lucerna::app::drawing
