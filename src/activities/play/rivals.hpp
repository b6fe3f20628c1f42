#pragma once

#include "solve/computer.hpp"
#include "text/text.hpp"

namespace lm {

/// A computer player with a name and a face.
struct Rival {
  Phrase name;
  Level level;
};

constexpr int kRivalCount = 5;
constexpr Rival kRivals[kRivalCount] = {{phraseIn("a kind of marble, as a nickname", "Peewee"), Level::Easy},
                                        {phraseIn("a kind of marble, as a nickname", "Swirl"), Level::Easy},
                                        {phraseIn("a kind of marble, as a nickname", "Aggie"), Level::Medium},
                                        {phraseIn("a kind of marble, as a nickname", "Cat’s Eye"), Level::Hard},
                                        {phraseIn("a kind of marble, as a nickname", "Steelie"), Level::Perfect}};

}  // namespace lm
