#pragma once

#include <filesystem>
#include <span>

#include "app/gui/visitor/visitor_options.h"
#include "core/progress.h"
#include "render/scene_view.h"

namespace lucerna::app::gui {

/// Gives a new QApplication Lucerna's name and look.
void dressApplication();

/// Shows the window on a project, on scans, or with no paths on the project that was open last, and returns
/// when it closes. With a `screenshot` path it saves its picture there once all has loaded, and closes.
/// With `visitor` it is the kiosk, which needs a path. Cancelling `progress` closes it.
/// Throws Error without a display, and for any failure on the way to a screenshot.
void runWindow(std::span<const std::filesystem::path> paths, const render::RenderOptions& options,
               const std::optional<VisitorOptions>& visitor, const std::filesystem::path& screenshot,
               const Progress& progress);

}  // namespace lucerna::app::gui
