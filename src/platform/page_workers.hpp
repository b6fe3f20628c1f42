#pragma once

#include "solve/portable_job.hpp"

namespace lm {

/// The pool of web/src/workers.ts. An errand goes by its address.
class PageWorkers final : public Workers {
 public:
  [[nodiscard]] int count() const override;
  void start(Errand& errand) override;
  void forget(Errand& errand) override;
};

}  // namespace lm
