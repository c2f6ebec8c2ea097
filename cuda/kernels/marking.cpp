#include "cuda/kernels/marking.h"

#include "cuda/batch.h"

namespace lucerna::cuda {
namespace {

LUCERNA_PORTABLE void markWith(const MarkingPart& part, const Batch::Positions& positions, int count,
                               Mark* marks) {
  // Neighbours in a page are neighbours in space, so one search usually answers for many of them.
  CellsView::Stretch known{};
  for (int lane = 0; lane < lanes && lane < count; ++lane) {
    const StoredPosition position = positions.lane[lane];
    if (!part.bounds.intersects({position, position})) continue;
    const MortonCode code = part.mapping.code(position);
    if (!known.covers(code)) known = part.cells.stretchAt(code);
    if (known.selected) marks[lane] = part.mark;
  }
}

void markPages(Here on, PoolView pool, const MarkingPart* parts, const MarkingJob& job) {
  const Buffer<MarkingJob::Task> taskBuffer(on.device, job.tasks);
  const Buffer<std::uint32_t> candidateBuffer(on.device, job.candidates);
  const MarkingJob::Task* tasks = taskBuffer.data();
  const std::uint32_t* candidates = candidateBuffer.data();
  forEach(on, job.tasks.size() * Batch::perPage, [=] LUCERNA_PORTABLE(std::size_t call) {
    const MarkingJob::Task task = tasks[call / Batch::perPage];
    const Batch batch(task.page, call);
    Mark* marks = pool.marks + batch.first;
    for (int lane = 0; lane < lanes; ++lane) marks[lane] = noMark;
    for (std::uint32_t candidate = task.firstCandidate; candidate < task.endCandidate; ++candidate) {
      markWith(parts[candidates[candidate]], batch.positions(pool.positions), batch.count, marks);
    }
  });
}

}  // namespace

template <Processor Kind>
void mark(On<Kind> on, PoolView pool, const MarkingPart* parts, const MarkingJob& job) {
  markPages(on, pool, parts, job);
}

template void mark(Here, PoolView, const MarkingPart*, const MarkingJob&);

}  // namespace lucerna::cuda
