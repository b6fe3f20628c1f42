// Who is in a tournament. rounds.cpp has what they play.
#include <algorithm>
#include <map>

#include "activities/roster/folding.hpp"
#include "activities/roster/roster_words.hpp"
#include "activities/tournament/tournament.hpp"

namespace lm {
namespace {

using roster::gradeOf;
using roster::gradeRangeOf;

std::string unusedName(const Tournament& tournament, const std::string& name) {
  std::vector<const std::string*> alike;
  for (const Entrant& entrant : tournament.entrants) {
    if (entrant.name.starts_with(name)) alike.push_back(&entrant.name);
  }
  std::vector<int> taken(alike.size() + 2);
  for (const std::string* other : alike) {
    const std::string rest = other->substr(name.size());
    const size_t number = rest.starts_with(" (") ? std::strtoul(rest.c_str() + 2, nullptr, 10) : (rest.empty() ? 1 : 0);
    if (number < taken.size()) taken[number] = 1;
  }
  const int64_t number = std::find(taken.begin() + 1, taken.end(), 0) - taken.begin();
  return number == 1 ? name : name + " (" + std::to_string(number) + ")";
}

Keys firstListFor(std::string_view division) {
  constexpr int kOldestGentleGrade = 5;
  const std::string range = gradeRangeOf(std::string(division));
  const std::optional<int> oldest = gradeOf(range.empty() ? std::string(division) : split(range, '-').back());
  if (!oldest || *oldest > kOldestGentleGrade) return {};
  return {{"family", "one-pile,piles,board"}, {"surprises", "none,last-loses"}, {"gentle", "yes"}};
}

/// Finds the division or makes it, in the place of one that nobody is in if there is no other room.
std::optional<int> divisionNamed(Tournament& tournament, std::string_view name) {
  if (name.empty()) name = kOpenDivision;
  std::vector<Division>& divisions = tournament.divisions;
  for (int division = 0; division < std::ssize(divisions); ++division) {
    if (lowerCase(divisions[division].name) == lowerCase(name)) return division;
  }
  auto free = static_cast<int>(divisions.size());
  if (free == kMostDivisions) {
    const std::vector<int> used = tournament.divisionsInUse();
    for (free = 0; std::ranges::count(used, free) > 0;) ++free;
  } else {
    divisions.emplace_back();
  }
  if (free == kMostDivisions) return std::nullopt;
  divisions[free] = {std::string(name), firstListFor(name)};
  std::erase_if(tournament.upcoming, [&](const Heat& heat) { return heat.division == free; });
  return free;
}

Text tooManyDivisions(std::string_view name) {
  return say("There is no room for the division {name}. A tournament has {most} at most.",
             {{"name", excerpt(name)}, {"most", kMostDivisions}});
}

/// Younger grades first, then named divisions.
int gradeOrder(const Division& division) {
  const std::string range = gradeRangeOf(division.name);
  return gradeOf(range.empty() ? division.name : split(range, '-')[0]).value_or(99);
}

bool holdsGrade(const Division& division, int grade) {
  const std::string range = gradeRangeOf(division.name);
  if (range.empty()) return gradeOf(division.name) == grade;
  return gradeOf(split(range, '-')[0]) <= grade && grade <= gradeOf(split(range, '-')[1]);
}

/// Where a child of this grade belongs. `chosen` stands where it fits, or where the divisions do not go by grade.
std::string divisionOfGrade(const Tournament& tournament, const std::string& grade, const std::string& chosen) {
  if (holdsGrade({chosen}, gradeOf(grade).value_or(0))) return chosen;
  bool byGrade = false;
  bool grouped = false;
  for (const int index : tournament.divisionsInUse()) {
    const Division& division = tournament.divisions[index];
    if (holdsGrade(division, gradeOf(grade).value_or(0))) return division.name;
    byGrade = byGrade || roster::namesGrades(division.name);
    grouped = grouped || !gradeRangeOf(division.name).empty();
  }
  return byGrade ? roster::divisionFor(grade, grouped) : chosen;
}

/// Spells each school as it was first spelled, whatever its letter case and accents.
class SchoolSpellings {
 public:
  /// One player's spelling may be left out, so that the coach can correct it.
  explicit SchoolSpellings(const Tournament& tournament, int but = kNobody) {
    for (int player = 0; player < std::ssize(tournament.entrants); ++player) {
      if (player != but) of(tournament.entrants[player].school);
    }
  }

  std::string of(std::string_view typed) {
    if (typed.empty()) return "";
    const std::string school = roster::shortened(roster::tidyCell(typed), kLongestRosterName);
    return spellings_.try_emplace(roster::withAccentsFolded(school), school).first->second;
  }

 private:
  std::map<std::string, std::string> spellings_;
};

std::vector<std::string> foldedWords(std::string_view name) { return roster::wordsOf(roster::withAccentsFolded(name)); }

/// "Sam (2)" is Sam.
std::string_view withoutNamesakeNumber(std::string_view name) {
  const size_t bracket = name.rfind(" (");
  const bool numbered =
      bracket != std::string_view::npos && name.find_first_not_of("0123456789", bracket + 2) == name.size() - 1;
  return numbered ? name.substr(0, bracket) : name;
}

}  // namespace

Text tooManyEntrants() {
  return say("That is too many players. A tournament holds {most} at most.", {{"most", kMostEntrants}});
}

Text Entrant::label() const { return name.empty() ? say("Player {number}", {{"number", number}}) : UserWords(name); }

Text Tournament::titleOrDefault() const { return title ? UserWords(*title) : say("Field Day"); }

Text Tournament::ownNameOf(int player) const {
  const std::string& name = entrants[player].name;
  return name.empty() ? nameOf(player) : UserWords(withoutNamesakeNumber(name));
}

int Tournament::playerCalled(std::string_view typed) const {
  const std::vector<std::string> wanted = foldedWords(roster::personName(roster::tidyCell(typed)));
  int found = kNobody;
  for (int player = 0; player < std::ssize(entrants) && !wanted.empty(); ++player) {
    const Entrant& entrant = entrants[player];
    if (foldedWords(withoutNamesakeNumber(entrant.name)) != wanted && foldedWords(entrant.name) != wanted) continue;
    if (!entrant.here) return player;
    found = player;
  }
  return found;
}

Text Division::title() const {
  return gradeRangeOf(name) == name ? say("Grades {range}", {{"range", notation(name)}}) : nameDivision(name);
}

Text Tournament::enter(const std::vector<RosterLine>& lines) {
  if (entrants.size() + lines.size() > kMostEntrants) return tooManyEntrants();
  Tournament changed = *this;
  SchoolSpellings schools(*this);
  for (const RosterLine& line : lines) {
    const std::optional<int> division = divisionNamed(changed, line.division);
    if (!division) return tooManyDivisions(line.division);
    changed.entrants.push_back(
        {unusedName(changed, line.name), *division, true, changed.unusedNumber(), schools.of(line.school)});
  }
  *this = std::move(changed);
  return {};
}

Text Tournament::edit(int player, const RosterLine& line) {
  const std::string name = roster::tidyCell(line.name);
  const bool renamed = player == kNobody || name != entrants[player].name;
  if (renamed && !whyNotAName(name).empty()) return whyNotAName(name);
  const std::string wanted = roster::divisionFor(roster::tidyCell(line.division), false);
  if (!whyNotADivision(wanted).empty()) return whyNotADivision(wanted);
  if (player == kNobody) return enter({{name, wanted, line.school}});
  const std::optional<int> division = divisionNamed(*this, wanted);
  if (!division) return tooManyDivisions(wanted);
  entrants[player].division = *division;
  entrants[player].school = SchoolSpellings(*this, player).of(line.school);
  if (!renamed) return {};
  entrants[player].name = unusedName(*this, name);
  return {};
}

Result<RosterLine> Tournament::readArrival(const RosterLine& typed) const {
  std::vector<std::string> known;
  for (const int division : divisionsInUse()) known.push_back(divisions[division].name);
  Result<RosterLine> line = readTypedChild(typed.name, std::move(known));
  if (!line) return line;
  if (gradeOf(line->division)) line->division = divisionOfGrade(*this, line->division, typed.division);
  if (line->division.empty()) line->division = typed.division;
  if (line->school.empty()) line->school = typed.school;
  return line;
}

int Tournament::unusedNumber() const {
  return entrants.empty() ? 1 : std::ranges::max_element(entrants, {}, &Entrant::number)->number + 1;
}

bool Tournament::wasPaired(int player) const {
  for (const Round& round : rounds) {
    for (const Heat& heat : round) {
      if (std::ranges::any_of(heat.pairings, [&](const Pairing& pairing) { return pairing.holds(player); }))
        return true;
    }
  }
  return std::ranges::any_of(finals,
                             [&](const Final& contest) { return std::ranges::count(contest.seeds, player) > 0; });
}

bool Tournament::hasSchools() const {
  return std::ranges::any_of(entrants, [](const Entrant& entrant) { return !entrant.school.empty(); });
}

void Tournament::remove(int player) {
  if (wasPaired(player)) return;
  entrants.erase(entrants.begin() + player);
  const auto closeUp = [&](std::vector<Heat>& heats) {
    for (Heat& heat : heats) {
      for (Pairing& pairing : heat.pairings) {
        if (pairing.first > player) --pairing.first;
        if (pairing.second > player) --pairing.second;
      }
    }
  };
  for (Round& round : rounds) closeUp(round);
  for (Final& contest : finals) {
    closeUp(contest.stages);
    for (int& finalist : contest.seeds) finalist -= finalist > player ? 1 : 0;
  }
}

void Tournament::forgetNames() {
  draft.clear();
  for (Entrant& entrant : entrants) entrant.name.clear();
}

std::vector<int> Tournament::divisionsInUse() const {
  std::vector<int> used(divisions.size());
  for (const Entrant& entrant : entrants) used[entrant.division] = 1;
  for (const Round& round : rounds) {
    for (const Heat& heat : round) used[heat.division] = 1;
  }
  for (const Final& contest : finals) used[contest.division] = 1;
  std::vector<int64_t> order;
  for (int division = 0; division < std::ssize(divisions); ++division) {
    if (used[division] != 0) order.push_back(int64_t{gradeOrder(divisions[division])} * kMostDivisions + division);
  }
  std::ranges::sort(order);
  used.clear();
  for (const int64_t sortKey : order) used.push_back(static_cast<int>(sortKey % kMostDivisions));
  return used;
}

std::vector<int> Tournament::presentIn(int division) const {
  std::vector<int> players;
  for (int player = 0; player < std::ssize(entrants); ++player) {
    if (entrants[player].here && entrants[player].division == division) players.push_back(player);
  }
  return players;
}

}  // namespace lm
