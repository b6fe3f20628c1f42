#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace lm::cli {

/// Calls produce(0), ..., produce(count - 1) on several threads, and hands the results to `consume` one at a time and
/// in that order, until it returns false.
template <class Produce, class Consume>
void produceInOrder(int64_t count, int threads, Produce produce, Consume consume) {
  std::atomic<int64_t> nextToProduce = 0;
  std::mutex mutex;
  int64_t nextToConsume = 0;
  std::map<int64_t, decltype(produce(0))> waiting;

  const auto work = [&] {
    for (int64_t index = nextToProduce++; index < count; index = nextToProduce++) {
      auto result = produce(index);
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
