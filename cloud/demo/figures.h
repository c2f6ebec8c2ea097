#pragma once

#include "cloud/demo/canvas.h"

// The pictures of the catacomb's frescoes, in metres about their centres.
namespace lucerna::cloud::demo {

void flower(const Canvas& canvas, float radius, Pigment petals);
/// Laurel along the x axis, with a pair of leaves every `pitch`.
void wreath(const Canvas& canvas, float pitch);
/// It faces left.
void dove(const Canvas& canvas);

/// These fill the lunette of an arched tomb.
void peacocks(const Canvas& canvas);
void fishes(const Canvas& canvas);
void orant(const Canvas& canvas);
void vine(const Canvas& canvas);

}  // namespace lucerna::cloud::demo
