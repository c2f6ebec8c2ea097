#pragma once

#include "db/index_entry.h"

// The index of annotations' terms. An edit brings it up to date in its own transaction. A merge only queues
// its annotations, so that opening a project neither waits for the index nor reads a PDF's words.
namespace lucerna::db {

/// These are for a transaction that makes other edits wait.
void index(const WorkingCopy& copy, std::span<const annotations::Annotation> changed,
           std::span<const Uuid> removed);
void queueForIndex(const WorkingCopy& copy, std::span<const Uuid> ids);
/// Indexes some of the queue. False if it was empty.
bool indexQueued(const WorkingCopy& copy);

[[nodiscard]] bool hasQueued(const WorkingCopy& copy);
/// `indexQueued` in a transaction of its own, which is short.
bool indexQueuedAndCommit(const WorkingCopy& copy);

}  // namespace lucerna::db
