#pragma once

#include "solve/portable_job.hpp"

namespace lm {

/// The ErrandOpener for every PortableJob.
std::unique_ptr<PortableJob> openAnyErrand(Keys order);

}  // namespace lm
