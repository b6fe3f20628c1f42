#include "activities/tournament/printouts.hpp"

#include "activities/codes/codes.hpp"
#include "activities/learn/lesson.hpp"
#include "activities/paper/board_sheet.hpp"
#include "activities/tournament/posted_list.hpp"
#include "activities/tournament/sentences.hpp"
#include "activities/tournament/standings.hpp"

namespace lm {
namespace {

using namespace paper;

Text divisionLine(const Tournament& tournament, int division) {
  const Division& shown = tournament.divisions[division];
  return shown.name == kOpenDivision && tournament.divisionsInUse().size() == 1 ? Text() : shown.title();
}

void startDivision(Document& document, const Tournament& tournament, int division, const Text& heading) {
  document.newPage();
  document.heading(1, heading);
  document.heading(2, joined({tournament.titleOrDefault(), divisionLine(tournament, division)}, " · "));
}

void addLink(Document& document, const Context& context, const Keys& link, const Text& title) {
  const std::optional<std::string> code = codeFor(link);
  if (pageForChildren(context).empty()) {
    if (!code) return;
    document.heading(3, title);
    return document.paragraph(say("Open Last Marble and type the code {code}.", {{"code", notation(*code)}}));
  }
  const Text words = say(code ? phrase("Scan this, or open Last Marble at {page} and type the code {code}.")
                              : phrase("Scan this, or open {address}"),
                         {{"page", notation(pageForChildren(context))},
                          {"code", notation(code.value_or(""))},
                          {"address", notation(addressOf(context, link))}});
  document.qr(addressOf(context, link), title, words);
}

void addPostedParts(Document& document, const Keys& list) {
  for (const PostedPart* part : {&kPostedKinds, &kPostedSurprises}) {
    document.heading(3, part->title);
    document.table({say("Name"), say("What it means")});
    for (size_t index = 0; index < part->entries.size(); ++index) {
      const PostedEntry& entry = part->entries[index];
      if (part->isListed(list, index)) document.row({entry.title, entry.words});
    }
  }
}

void addLessons(Document& document, const Keys& list) {
  document.table({say("Lesson"), kPostedKinds.title});
  for (const int lesson : lessonsWithGames()) {
    if (std::ranges::count(lessonsIn(list), lesson) > 0)
      document.row({learn::nameLesson(lesson), describeGamesOfLesson(lesson)});
  }
}

Figure drawCertificate(const Tournament& tournament, const Standing& standing) {
  constexpr float kMiddle = kPageWidth / 2;
  Figure page{kPageWidth, kPageHeight};
  const auto line = [&](float y, const Text& words, float size, bool bold = false) {
    page.text({kMiddle, y}, words, {.size = size, .bold = bold, .align = Align::Center, .room = kPageWidth - 100});
  };
  page.box({6, 6, kPageWidth - 12, kPageHeight - 12}, {.width = 3}, 22);
  page.box({15, 15, kPageWidth - 30, kPageHeight - 30}, {.width = 0.75F}, 14);
  for (int marble = -5; marble <= 5; ++marble) {
    for (const float y : {44.0F, kPageHeight - 44})
      page.circle({kMiddle + 30.0F * static_cast<float>(marble), y}, marble == 0 ? 11 : 7,
                  marble == 0 ? Pen{theme::kBlack} : Pen{});
  }
  const Entrant& winner = tournament.entrants[standing.player];
  line(112, tournament.titleOrDefault(), 32, true);
  line(150, divisionLine(tournament, winner.division), 18);
  page.circle({kMiddle, 268}, 76, {.width = 3});
  page.circle({kMiddle, 268}, 68, {.width = 0.75F});
  line(258, rankInWords(standing.rank), 52, true);
  line(302, sayIn("on a certificate, under 1st or 2nd", "place"), 18);
  line(392, say("This certificate goes to"), 16);
  line(438, tournament.ownNameOf(standing.player), 38, true);
  line(488,
       sayCount("who scored {count} point in games of strategy.", "who scored {count} points in games of strategy.",
                standing.points),
       16);
  if (const Final* contest = standing.decidedBy) {
    const Text knockout = contest->champion() == standing.player ? say("Winner of the final") : say("Finalist");
    line(520, contest->playoff ? say("Decided by a playoff") : knockout, 18, true);
  }
  for (const int side : {-1, 1}) {
    const float centre = kMiddle + 110.0F * static_cast<float>(side);
    page.line({centre - 85, 585}, {centre + 85, 585});
    page.text({centre, 599}, side < 0 ? sayIn("who signs a certificate", "Coach") : say("Date"),
              {.align = Align::Center});
  }
  return page;
}

void addFinal(Document& document, const Tournament& tournament, const Final& contest) {
  const Bracket bouts = contest.bracket();
  document.heading(2, nameFinal(tournament, contest));
  document.paragraph(describeFinal(tournament, contest));
  for (int stage = 0; stage < std::ssize(bouts); ++stage) {
    std::vector<Text> lines;
    lines.reserve(bouts[stage].size());
    for (const Bout& bout : bouts[stage]) lines.push_back(describeBout(tournament, bout));
    document.heading(3, nameStage(contest, stage));
    document.bullets(lines);
  }
}

void addSchools(Document& document, const Tournament& tournament, int division) {
  const std::vector<SchoolStanding> schools = schoolStandings(tournament, division);
  if (schools.empty()) return;
  document.heading(2, division == kAllDivisions ? say("Schools, over all divisions") : say("Schools"));
  document.table({sayIn("rank in the standings", "Place"), say("School"), say("Players"), sayIn("score", "Points")});
  for (const SchoolStanding& school : schools)
    document.row({numeral(school.rank), UserWords(school.school), numeral(school.players), numeral(school.points)});
  document.note(kSchoolRule);
}

}  // namespace

Document postedListPages(const Context& context, const Tournament& tournament) {
  Document document(say("List of games"));
  for (const int division : tournament.divisionsInUse()) {
    const Keys& list = tournament.divisions[division].list;
    startDivision(document, tournament, division, say("The list of games"));
    document.paragraph(say(
        "Each round’s game is drawn from this list, perhaps with one surprise. Two players take turns, and the last "
        "move wins unless the surprise says otherwise. Each pair plays twice, so both get to start."));
    lessonsIn(list).empty() ? addPostedParts(document, list) : addLessons(document, list);
    if (isGentle(list)) document.paragraph(kGentleWords);
    addLink(document, context, practiceLink(list), say("Practice with games from this list"));
    document.note(kScoringRule);
  }
  return document;
}

Document pairingPages(const Context& context, const Tournament& tournament, int round) {
  const Text title = say("Round {number}", {{"number", round + 1}});
  Document document(title);
  for (const Heat& heat : tournament.rounds[round]) {
    startDivision(document, tournament, heat.division, title);
    document.paragraph(describeHeat(heat));
    addLink(document, context, pairLink(heat), say("Play on your own device"));
    document.paragraph(kMatchRule);
    document.table({sayIn("where a pair sits", "Table"), say("Starts game 1"), say("Starts game 2"), say("Result")});
    for (const Pairing& pairing : heat.pairings) {
      const auto name = [&](int player) {
        return pairing.awaitsResult() ? describeEntrant(tournament.entrants[player]) : tournament.nameOf(player);
      };
      const Text first = name(pairing.first);
      if (pairing.isBye()) {
        document.row({sayIn("a round without an opponent", "Bye"), first, symbol("–"), countOfPoints(kByePoints)});
      } else {
        document.row({numeral(pairing.table), first, name(pairing.second),
                      pairing.awaitsResult() ? Text() : describeScore(pairing)});
      }
    }
  }
  return document;
}

Document heatBoardPages(const Heat& heat) {
  Document document(sayIn("to play on", "Board"));
  // A board is used up as it is played on.
  for (int game = 1; game <= kGamesInAMatch; ++game)
    addBoard(document, gameOf(heat), joined({nameHeat(heat), say("Game {number} of 2", {{"number", game}})}, " · "));
  return document;
}

Document standingsPages(const Tournament& tournament) {
  Document document(say("Standings"));
  for (const int division : tournament.divisionsInUse()) {
    startDivision(document, tournament, division, say("Standings"));
    document.paragraph(describeStandingsSoFar(tournament, division));
    document.table({sayIn("rank in the standings", "Place"), say("Name"), sayIn("score", "Points"),
                    say("Opponents’ points"), say("Head to head")});
    for (const Standing& standing : placesIn(tournament, division)) {
      document.row({numeral(standing.rank), tournament.nameOf(standing.player), numeral(standing.points),
                    numeral(standing.opponents), withSign(standing.headToHead)});
    }
    document.note(kScoringRule);
    document.note(kTieBreakRule);
    if (std::ranges::count(tournament.finals, division, &Final::division) > 0) document.note(kFinalPlacesRule);
    for (const Final& contest : tournament.finals) {
      if (contest.division == division) addFinal(document, tournament, contest);
    }
    addSchools(document, tournament, division);
  }
  if (tournament.divisionsInUse().size() > 1) {
    document.newPage();
    addSchools(document, tournament, kAllDivisions);
  }
  return document;
}

Document certificatePages(const Tournament& tournament) {
  Document document(say("Certificates"));
  for (const int division : tournament.divisionsInUse()) {
    for (const Standing& standing : placesIn(tournament, division)) {
      if (standing.rank > kRanksHonoured || (standing.points == 0 && standing.decidedBy == nullptr)) break;
      document.newPage();
      document.figure(drawCertificate(tournament, standing));
    }
  }
  return document;
}

}  // namespace lm
