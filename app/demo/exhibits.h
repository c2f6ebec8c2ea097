#pragma once

#include "annotations/attachment.h"
#include "annotations/blobs.h"
#include "cloud/demo/plan.h"

namespace lucerna::app {

/// The files that the demo's notes have.
enum class Exhibit { Peacocks, Fishes, Orant, Vine, Rosette, Epitaph, Amphora, Section, SitePlan, Report };

/// Draws or writes it, without a display, and attaches it.
[[nodiscard]] annotations::Attachment makeExhibit(Exhibit exhibit, const cloud::demo::Plan& plan,
                                                  annotations::Blobs& blobs);

}  // namespace lucerna::app
