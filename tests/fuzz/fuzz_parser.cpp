// The libFuzzer target. PARSER names which one: link, code, card, save, file or scorm.
#include <cstdio>
#include <cstdlib>

#include "support/parser_trials.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  static const char* const parser = std::getenv("PARSER");
  if (parser == nullptr) std::abort();
  const std::string fault = lm::test::tryInput(parser, {reinterpret_cast<const char*>(bytes), size}).fault;
  if (!fault.empty()) {
    std::fprintf(stderr, "%s\n", fault.c_str());
    std::abort();
  }
  return 0;
}
