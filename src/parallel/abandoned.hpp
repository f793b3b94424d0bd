// Lets slow work end early when nobody wants its result.
#pragma once

#include <atomic>

namespace cardsmith::parallel {

/// Set by `Batches` while this thread works for it.
inline thread_local const std::atomic<bool>* abandoned_flag = nullptr;

/// Whether the item that this thread is working on will never be delivered.
inline bool is_abandoned() { return abandoned_flag != nullptr && *abandoned_flag; }

}  // namespace cardsmith::parallel
