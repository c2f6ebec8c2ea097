#pragma once

#include "render/labels/labels.h"
#include "render/labels/sprite_batch.h"

namespace lucerna::render {

/// Fills the batch with the labels as they were placed. They are drawn at the screen's own resolution, and so
/// always face the viewer.
void drawLabels(SpriteBatch& batch, const Labels& labels, std::span<const PlacedLabel> placed,
                const cloud::View& view, double devicePixelRatio);

}  // namespace lucerna::render
