#pragma once

#include "annotations/annotation.h"
#include "db/working_copy.h"

// The index of annotations' terms. An edit brings it up to date in its own transaction. A merge only queues
// its annotations, so that opening a project neither waits for the index nor reads a PDF's words.
namespace lucerna::db {

/// Where in an annotation a term is, from the best to the worst. A term is indexed at its best place only.
enum class Place : std::int64_t { Title, TypeOrField, TextOrCaption, Document };

[[nodiscard]] bool haveSameTerms(const annotations::Annotation& a, const annotations::Annotation& b);

/// These are for a transaction that makes other edits wait.
void index(const WorkingCopy& copy, std::span<const annotations::Annotation> changed,
           std::span<const Uuid> removed);
void queueForIndex(const WorkingCopy& copy, std::span<const Uuid> ids);
/// Indexes some of the queue. False if it was empty.
bool indexQueued(const WorkingCopy& copy);

/// The same in a transaction of its own, which is short.
bool indexQueuedAndCommit(const WorkingCopy& copy);

}  // namespace lucerna::db
