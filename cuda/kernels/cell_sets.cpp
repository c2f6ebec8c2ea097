#include "cuda/kernels/cell_sets.h"

#include "cuda/collector.h"

namespace lucerna::cuda {
namespace {

/// Whether a set holds the code just before a border, and the one at it.
struct Sides {
  bool before;
  bool after;
};

LUCERNA_PORTABLE Sides sidesOf(CellsView set, MortonCode border) {
  return {set.contains(border - 1), set.contains(border)};
}

/// Calls `visit(border, sides)` for those ends of a cell that no neighbour continues.
template <class Visit>
LUCERNA_PORTABLE void visitBorders(CellsView set, std::size_t index, Visit visit) {
  const Cell cell = set.cells[index];
  if (index == 0 || set.cells[index - 1].end() != cell.begin()) visit(cell.begin(), Sides{false, true});
  if (index + 1 == set.count || set.cells[index + 1].begin() != cell.end())
    visit(cell.end(), Sides{true, false});
}

/// The codes at which the result starts, stops, starts again and so on.
Buffer<MortonCode> bordersOf(Here on, CellsView cells, SetOperation operation, CellsView change) {
  Collector<MortonCode> collector(on.device, 2 * (cells.count + change.count));
  const auto sink = collector.sink();
  forEach(on, cells.count + change.count, [=] LUCERNA_PORTABLE(std::size_t index) {
    const auto keep = [&](MortonCode border, Sides old, Sides changed) {
      const auto result = [&](bool a, bool b) { return operation == SetOperation::Add ? a || b : a && !b; };
      if (result(old.before, changed.before) != result(old.after, changed.after)) sink.add(border);
    };
    if (index < cells.count) {
      visitBorders(cells, index, [&](MortonCode at, Sides old) { keep(at, old, sidesOf(change, at)); });
    } else {
      visitBorders(change, index - cells.count, [&](MortonCode at, Sides changed) {
        const Sides old = sidesOf(cells, at);
        if (old.before == old.after) keep(at, old, changed);  // A border of both is kept above.
      });
    }
  });
  Buffer<MortonCode> borders = collector.take();
  sort(on, borders.span());
  return borders;
}

template <class Visit>
LUCERNA_PORTABLE void visitCells(const MortonCode* borders, std::size_t run, Visit visit) {
  const MortonCode end = borders[2 * run + 1];
  for (MortonCode next = borders[2 * run]; next < end;) {
    const Cell cell = largestCell(next, end);
    visit(cell);
    next = cell.end();
  }
}

Buffer<Cell> cellsBetween(Here on, const Buffer<MortonCode>& sortedBorders) {
  const MortonCode* borders = sortedBorders.data();
  const std::size_t runs = sortedBorders.size() / 2;
  const Buffer<std::uint32_t> startBuffer(on.device, runs + 1);
  std::uint32_t* starts = startBuffer.data();
  forEach(on, runs + 1, [=] LUCERNA_PORTABLE(std::size_t run) {
    std::uint32_t count = 0;
    if (run < runs) visitCells(borders, run, [&](Cell) { ++count; });
    starts[run] = count;
  });
  exclusiveSum(on, startBuffer.span());

  Buffer<Cell> result(on.device, download(on.device, starts + runs));
  Cell* cells = result.data();
  forEach(on, runs, [=] LUCERNA_PORTABLE(std::size_t run) {
    Cell* next = cells + starts[run];
    visitCells(borders, run, [&](Cell cell) { *next++ = cell; });
  });
  return result;
}

}  // namespace

template <Processor Kind>
Buffer<Cell> combine(On<Kind> on, CellsView cells, SetOperation operation, CellsView change) {
  return cellsBetween(on, bordersOf(on, cells, operation, change));
}

template Buffer<Cell> combine(Here, CellsView, SetOperation, CellsView);

}  // namespace lucerna::cuda
