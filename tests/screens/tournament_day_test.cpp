// What goes astray on the day: children who come and go, second tabs, small screens.
#include "activities/tournament/posted_list.hpp"
#include "activities/tournament/standings.hpp"
#include "support/fixtures.hpp"
#include "support/soak.hpp"
#include "support/tournament_desk.hpp"

using namespace lm;
using namespace lm::test;
using Catch::Matchers::ContainsSubstring;

namespace {

float topOf(const Driver& app, const Node& node) {
  if (node.parent == 0) return node.rect.y;
  return node.rect.y + topOf(app, *std::ranges::find(app.frame().tree, node.parent, &Node::id));
}

float topOfTable(const Driver& app) { return topOf(app, app.get("Table 3", Role::Group)); }

}  // namespace

TEST_CASE("the coach corrects a class list in its preview, and a reload keeps the corrections", "[tournament]") {
  Driver app("view=tournament");
  app.type("Names, one on each line", "Red,Oak\nBlue,Elm\nGrey,Fir");
  answerCells(app);
  CHECK_THAT(app.status(), ContainsSubstring("a guess"));
  app.click("Fir Grey");
  app.choose("Column 1: “Red”", "Name");
  app.choose("Column 2: “Oak”", "Division");
  CHECK_THAT(app.memo(), !ContainsSubstring("Grey"));
  app.reload();
  answerCells(app);
  app.click("Add 2 players");
  CHECK(storedIn(app).entrants == std::vector<Entrant>{{"Red", 0, true, 1}, {"Blue", 1, true, 2}});

  app.type("Names, one on each line", "Gold Ash, elm");
  answerCells(app);
  app.click("Add 1 player");
  CHECK(storedIn(app).entrants.back() == Entrant{"Gold Ash", 1, true, 3});
  app.click("Open a CSV file");
  app.tell({"text", {""}});
  CHECK_THAT(app.words(Role::Alert), ContainsSubstring("No names were found"));
}

TEST_CASE("a late arrival who is only away is offered her own place", "[tournament]") {
  Tournament tournament = inRoundOne(4);
  tournament.entrants[2].here = false;
  Driver app("view=tournament", storageOf(tournament));
  app.click("Late arrival");
  app.type("Name", " player  3");
  CHECK(app.says("Player 3 is already in the tournament, marked Away."));
  SECTION("she is back") {
    app.submit("Name");
    CHECK(storedIn(app) == inRoundOne(4));
  }
  SECTION("it is another child") {
    app.click("Add another player");
    CHECK(storedIn(app).entrants.size() == 5);
  }
  CHECK(app.find("Late arrival") != nullptr);
}

TEST_CASE("late arrivals are seated in a division that the round did not have", "[tournament]") {
  Tournament tournament;
  tournament.enter({{"Red", "3-5"}, {"Blue", "3-5"}});
  addRound(tournament);
  Driver app("view=tournament", storageOf(tournament));
  for (const char* typed : {"Hal, 7", "Ivy, 8"}) {
    app.click("Late arrival");
    app.type("Name", typed);
    CHECK(app.says(" to Grades 6-8."));
    app.submit("Name");
  }
  CHECK(app.says("Nobody to play yet: Hal and Ivy."));
  app.click("Pair them now");
  const Tournament seated = storedIn(app);
  REQUIRE(seated.pairingAt(0, 2) != nullptr);
  CHECK((seated.pairingAt(0, 2)->holds(2) && seated.pairingAt(0, 2)->holds(3)));
}

TEST_CASE("a name is found without its accents, Clear acts once, and a match has two boards", "[tournament]") {
  Tournament tournament = tournamentOf(59);
  tournament.enter({{"JOSÉ Muñoz", ""}});
  addRound(tournament);
  Driver app("view=tournament", storageOf(tournament));
  clickStartingWith(app, "2-0 at table 1:");
  CHECK((app.get("Clear table 1").flags & kRepeats) == 0);
  CHECK_THAT(printed(app, "Print a board"), ContainsSubstring("Game 1 of 2") && ContainsSubstring("Game 2 of 2"));
  app.click("Players");
  app.type("Find a name", "jose munoz");
  CHECK(app.find("Edit JOSÉ Muñoz") != nullptr);
  CHECK(app.find("Edit Player 1") == nullptr);
}

TEST_CASE("a match that was cut short scores only its finished games", "[tournament]") {
  Driver app("view=tournament", storageOf(inRoundOne(4)), {320, 600});
  app.click("Table 1 did not finish");
  clickStartingWith(app, "0-1: ");
  app.click("Table 2 did not finish");
  app.click("0-0: no game was finished");
  CHECK(app.says("All results are in."));
  CHECK(app.find("0-1 at table 1: did not finish") != nullptr);
  CHECK(faultOfTree(app.frame().tree, 320).empty());
  const std::vector<Standing> standings = standingsOf(storedIn(app), 0);
  CHECK(standings[0].player == storedIn(app).pairingAt(0, 1)->second);
  CHECK(standings[0].points == 1);
  CHECK(standings[1].points == 0);
  CHECK_THAT(printed(app, "Print pairings"), ContainsSubstring("0-1") && ContainsSubstring("0-0"));
}

TEST_CASE("a match on the coach's device asks before it replaces a result", "[tournament]") {
  Driver match("view=pair&round=1&table=1", storageOf(inRoundOne(4)));
  Driver desk("view=tournament", match.storage());
  clickStartingWith(desk, "1-1 at table 1");
  catchUp(match, desk);
  playTwoNil(match);
  const bool leaving = GENERATE(false, true);
  if (leaving) match.click("More");
  match.click(leaving ? "Back to the round" : "See the result");
  CHECK(match.says("But 1-1 is already entered for this table."));
  CHECK(storedIn(match).pairingAt(0, 1)->firstWins == 1);
  const bool change = GENERATE(true, false);
  match.click(change ? "Change it to 2-0" : "Keep 1-1");
  CHECK(storedIn(match).pairingAt(0, 1)->firstWins == (change ? 2 : 1));
}

TEST_CASE("half-played matches wait at their tables, and Back takes no move back", "[tournament]") {
  Driver app("view=tournament", storageOf(inRoundOne(4)));
  app.click("Play here: table 1");
  app.click("Take 4");
  const std::string link = app.link();
  const std::string earlier = app.memo();
  for (const char* step : {"Take 4", "Take 4", "Play game 2", "Take 4", "More", "Back to the round",
                           "Play here: table 2", "Take 1", "More", "Back to the round", "Play here: table 1"})
    app.click(step);
  CHECK(Driver(link, app.storage(), {}, earlier).says("Game 2 of 2"));
  for (const char* move : {"Take 4", "Take 2", "Take 2"}) app.click(move);
  CHECK(storedIn(app).pairingAt(0, 1)->firstWins == 2);
  CHECK(storedIn(app).pairingAt(0, 1)->progress.empty());
  CHECK(storedIn(app).pairingAt(0, 2)->progress.get("moves") == "a1");
}

TEST_CASE("a first game that is finished on the coach's device shows, and keeps its round", "[tournament]") {
  Driver app("view=pair&round=1&table=1", storageOf(inRoundOne(4)));
  for (const char* step : {"Take 4", "Take 4", "Take 4"}) app.click(step);
  if (GENERATE(false, true)) app.click("Play game 2");
  Driver desk("view=tournament", app.storage());
  const Tournament tournament = storedIn(desk);
  CHECK(desk.says(tournament.nameOf(tournament.pairingAt(0, 1)->first).english() + " won game 1 on this device."));
  CHECK_FALSE(desk.enabled("Take back this round"));
  desk.click("Table 1 did not finish");
  desk.click("0-0: no game was finished");
  CHECK(desk.enabled("Take back this round"));
}

TEST_CASE("a projector that shows an earlier round moves on to a new one", "[tournament]") {
  Tournament tournament = inRoundOne(4);
  addRound(tournament);
  Driver projector("view=tournament&page=projector&round=1", storageOf(tournament));
  addRound(tournament);
  projector.tell({"stored", {"tournament", writeTournament(tournament)}});
  CHECK(projector.says("Tournament round 3"));
}

TEST_CASE("a late arrival whose line names a division is shown no other", "[tournament]") {
  Tournament tournament;
  tournament.enter({{"Red", "3-5"}, {"Blue", "3-5"}, {"Gold", "6-8"}, {"Grey", "6-8"}});
  Driver app("view=tournament&page=rounds", storageOf(tournament));
  for (const char* name : {"Draw round 1", "Enter results", "Late arrival"}) app.click(name);
  app.type("Name", "Hal");
  CHECK(app.find("Division", Role::Select) != nullptr);
  app.type("Name", "Hal, 7");
  CHECK(app.find("Division", Role::Select) == nullptr);
}

TEST_CASE("a match in a second tab follows the first, and never brings a deleted tournament back", "[tournament]") {
  Driver first("view=pair&round=1&table=1", storageOf(inRoundOne(4)));
  Driver second(first.link(), first.storage());
  first.click("Take 4");
  catchUp(second, first);
  second.click("Take 2");
  CHECK(storedIn(second).pairingAt(0, 1)->progress.get("moves") == "a4,a2");

  second.tell({"stored", {"tournament"}});
  second.click("Take 4");
  second.click("Take 2");
  CHECK(second.storage().empty());
}

TEST_CASE("a question is dropped when another tab changes what it was about", "[tournament]") {
  Driver app("view=tournament", storageOf(inRoundOne(4)));
  app.click("Take back this round");
  Tournament later = inRoundOne(4);
  addRound(later);
  app.tell({"stored", {"tournament", writeTournament(later)}});
  CHECK(app.find("Take it back") == nullptr);
  app.click("Late arrival");
  app.tell({"stored", {"tournament"}});
  CHECK(app.find("Add the player") == nullptr);
}

TEST_CASE("tables stay put as results come in, from this tab or another", "[tournament]") {
  const Viewport viewport{GENERATE(390.0F, 1366.0F), 700};
  Driver first("view=tournament", storageOf(inRoundOne(8)), viewport);
  Driver second("view=tournament", first.storage(), viewport);
  const float top = topOfTable(second);
  clickStartingWith(first, "2-0 at table 1");
  catchUp(second, first);
  CHECK(topOfTable(second) == top);
  clickStartingWith(second, "1-1 at table 2");
  CHECK(topOfTable(second) == top);
}

TEST_CASE("a refusal stands beside the control that caused it", "[tournament]") {
  const Viewport phone{390, 740};
  const auto checkBeside = [](const Driver& app, std::string_view control) {
    const Node& alert = *std::ranges::find(app.frame().tree, Role::Alert, &Node::role);
    CHECK(std::abs(topOf(app, alert) - topOf(app, app.get(control))) < 100);
  };
  Driver welcome("view=tournament", {}, phone);
  welcome.click("Open a tournament");
  welcome.tell({"file", {"photo.jpg", "x"}});
  REQUIRE(welcome.says("was not opened"));
  checkBeside(welcome, "Open a tournament");

  Tournament tournament = tournamentOf(2);
  tournament.divisions[0].list = {{"surprises", "last-loses"}};
  Driver games("view=tournament&page=games", storageOf(tournament), phone);
  games.click("Last move loses");
  REQUIRE(games.says("Keep at least one ticked."));
  checkBeside(games, "Last move loses");
}

TEST_CASE("the projector fits its screen, and every table has its turn", "[tournament]") {
  const Viewport screens[] = {{1280, 720}, {1366, 650}, {1024, 768}, {1920, 1080}};
  Context context;
  for (int draw = 0; draw < rounds(12, 240); ++draw) {
    const int divisions = std::array{1, 3, 2, 5}[draw / 3 % 4];
    const Viewport& screen = screens[draw % 4];
    Tournament tournament;
    for (int player = 0; player < 64; ++player) {
      tournament.enter({{(player % 7 == 0 ? "Maximiliana Featherstonehaugh-Ash " : "Red Oak ") + std::to_string(player),
                         "Team " + std::to_string(player % divisions)}});
    }
    tournament.addRound(drawGames(tournament, context));
    CAPTURE(draw, divisions, screen.width);
    Driver app("view=tournament&page=projector", storageOf(tournament), screen);
    std::set<std::string> seen;
    size_t tables = 0;
    for (const Heat& heat : tournament.rounds[0]) tables += heat.pairings.size();
    for (int turn = 0; turn < 30 && seen.size() < tables; ++turn) {
      CHECK(app.frame().pageHeight <= screen.height);
      for (const Node* node : app.reachable()) {
        if (node->role == Role::ListItem) seen.insert(node->name);
      }
      app.settle(10'000);
    }
    CHECK(seen.size() == tables);
  }
}

TEST_CASE("the projector's turns can be held and stepped", "[tournament]") {
  Driver app("view=tournament&page=projector", storageOf(inRoundOne(200)));
  app.click("Stay on these");
  CHECK(app.says("Part 1 of"));
  app.click("Next");
  CHECK(app.says("Part 2 of"));
}

TEST_CASE("two long names that start alike stay apart in their match", "[tournament]") {
  Tournament tournament;
  tournament.enter(std::vector<RosterLine>(2, {"Maximiliana Wilhelmina Featherstonehaugh-Ash", ""}));
  addRound(tournament);
  CHECK(Driver("view=pair&round=1&table=1", storageOf(tournament)).says("(2)"));
}

TEST_CASE("a practice tournament is still there after leaving it, until it is started again", "[tournament]") {
  const std::string link = "view=practice&family=one-pile&surprises=none";
  Driver first(link);
  first.click("Play game 1");
  first.click("Take 1");
  CHECK(Driver("view=practice", first.storage()).storage() == first.storage());
  Driver second(link, first.storage());
  CHECK(second.memo() == first.memo());
  takeOnesUntil(second, "Play game 2");
  takeOnesUntil(second, "See the standings");
  catchUp(first, second);
  CHECK(first.status() == second.status());

  const std::string played = second.memo();
  second.click("Start again");
  second.click("Start a new one");
  CHECK(Driver(link, second.storage(), {}, played).find("Play game 1") != nullptr);
}

TEST_CASE("a practice saved by version 1 still opens", "[tournament]") {
  const Driver app("view=practice&family=one-pile&surprises=none", {{"practice", fixture("practice-v1.txt")}});
  CHECK(app.says("Game 1 of 2"));
  CHECK(app.says("Round 1, against Aggie"));
  CHECK(app.says("19 marbles left."));
}
