#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace lm::cli {

/// Calls produce(own, 0), ..., produce(own, count - 1) on several threads, each with its own value from `prepare`. It
/// hands the results to `consume` one at a time and in that order, until that returns false.
template <class Prepare, class Produce, class Consume>
void produceInOrder(int64_t count, int threads, Prepare prepare, Produce produce, Consume consume) {
  std::atomic<int64_t> nextToProduce = 0;
  std::mutex mutex;
  int64_t nextToConsume = 0;
  std::map<int64_t, decltype(produce(prepare(), 0))> waiting;

  const auto work = [&] {
    const auto own = prepare();
    for (int64_t index = nextToProduce++; index < count; index = nextToProduce++) {
      auto result = produce(own, index);
      const std::scoped_lock lock(mutex);
      waiting.emplace(index, std::move(result));
      while (!waiting.empty() && waiting.begin()->first == nextToConsume) {
        if (!consume(waiting.begin()->second)) nextToProduce = count;
        waiting.erase(nextToConsume++);
      }
    }
  };
  std::vector<std::thread> workers;
  for (int thread = 1; thread < threads; ++thread) {
    try {
      workers.emplace_back(work);
    } catch (const std::system_error&) {
      // The system has no more to give. The results are the same with fewer.
      break;
    }
  }
  work();
  for (std::thread& worker : workers) worker.join();
}

}  // namespace lm::cli
