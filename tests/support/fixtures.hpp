#pragma once

#include <catch_amalgamated.hpp>
#include <fstream>
#include <sstream>
#include <string>

namespace lm::test {

inline std::string bytesOf(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) FAIL("There is no file " << path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

/// The bytes of a file in tests/fixtures.
inline std::string fixture(const std::string& name) { return bytesOf(LAST_MARBLE_FIXTURES "/" + name); }

/// A language's MO file. `xx` is the test language, of doubled length.
inline std::string catalogueOf(const std::string& code) { return bytesOf(LAST_MARBLE_CATALOGUES "/" + code + ".mo"); }

}  // namespace lm::test
