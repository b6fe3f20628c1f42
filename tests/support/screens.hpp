#pragma once

namespace lm::test {

/// A link to each screen, for the tests that visit them all.
inline constexpr const char* kScreens[] = {
    "",
    "game=marble-challenge",
    "game=nim&seats=human,easy&special=9",
    "game=counter-on-a-board&special=2:0&avoid=2:2&seats=human,human",
    "view=make",
    "view=games",
    "game=daisy&special=3&seats=human,easy",
    "game=chomp&special=0&seats=human,easy",
    "game=two-jars&seats=human,easy",
    "game=grundys-game&seats=human,easy",
    "view=make&rows=9&octal=0.137",
    "view=make&game=fibonacci-nim",
    "view=ladder",
    "view=ladder&rung=1",
    "view=record",
    "view=learn",
    "view=learn&lesson=1",
    "view=learn&lesson=3",
    "view=learn&lesson=6&step=2",
    "view=learn&lesson=8&step=4",
    "view=mark&game=pile-of-24",
    "view=puzzles",
    "view=meeting",
    "view=projector",
    "view=lab",
    "view=lab&take=5-8&special=2",
    "view=lab&part=idea&take=a,b&a=1-3&b=2-4&predict=2b",
    "view=lab&part=proof&take=3,5&special=1",
    "view=lab&part=map&take=5-8&special=2",
    "view=lab&part=findings",
    "view=lab&part=pattern&rows=12&take=1-2",
    "view=lab&part=pattern&take=5-8&special=2",
    "view=lab&part=compare&take=5-8&piles=12&values=none,1-3",
    "view=lab&part=investigate&question=lower-share&most=4",
    "view=tournament",
    "view=practice",
    "view=coach&class=canvas",
    "view=paper&sheet=worksheet",
    "view=assignment&game=nim&opponent=easy&goal=1",
    "view=assignment&lesson=2",
};

}  // namespace lm::test
