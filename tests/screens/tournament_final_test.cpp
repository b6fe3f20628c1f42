// A Field Day that ends with a winner.
#include "activities/coach/coach_state.hpp"
#include "activities/tournament/posted_list.hpp"
#include "activities/tournament/standings.hpp"
#include "activities/tournament/start_dials.hpp"
#include "support/soak.hpp"
#include "support/tournament_desk.hpp"

using namespace lm;
using namespace lm::test;
using Catch::Matchers::ContainsSubstring;

namespace {

/// "rank:number" for each player.
std::string placesOf(const Tournament& tournament) {
  std::vector<std::string> each;
  for (const Standing& standing : placesIn(tournament, 0))
    each.push_back(join({std::to_string(standing.rank), std::to_string(standing.player + 1)}, ":"));
  return join(each, " ");
}

Tournament inFinalOfTwo() {
  Tournament tournament = rankedTournament(4);
  tournament.addFinal(finalOf(0, finalsOnOffer(tournament, 0)[0]));
  return tournament;
}

}  // namespace

TEST_CASE("one press starts a knockout, whose bracket the projector and the certificates follow", "[tournament]") {
  Driver app("view=tournament&page=standings", storageOf(rankedTournament(6)));
  CHECK(app.find("Top 8") == nullptr);
  app.click("Top 4");
  CHECK(app.words(Role::ListItem) ==
        "Table 1: Player 1 plays Player 4.\nTable 2: Player 2 plays Player 3.\nTable 3: the players are not known "
        "yet.\n");
  CHECK(app.says(describeHeat(storedIn(app).finals[0].stages[0]).english()));
  Driver projector(app.link(), app.storage());

  app.click("Enter results");
  clickStartingWith(app, "0-2 at table 1");
  clickStartingWith(app, "1-1 at table 2");
  CHECK(app.says("Table 3: Player 4 waits for an opponent."));
  app.click("Player 3 won game 3 at table 2");
  app.click("Places and certificates");
  app.click("Print certificates");
  CHECK(app.says("A final is not over."));
  app.click("Cancel");
  app.click("Go to the final");
  clickStartingWith(app, "0-2 at table 3");
  catchUp(projector, app);
  CHECK(projector.says("Player 4 wins the final!"));
  CHECK(placesOf(storedIn(app)) == "1:4 2:3 3:1 3:2 5:5 6:6");

  const Tournament decided = storedIn(app);
  clickStartingWith(app, "2-0 at table 1");
  CHECK(app.words(Role::Alert) == "Player 4 has since played at table 3. Clear that result first.\n");
  CHECK(storedIn(app) == decided);

  app.click("Places and certificates");
  const std::string certificates = printed(app, "Print certificates");
  CHECK(certificates.find("Player 4") < certificates.find("Winner of the final"));
  CHECK(certificates.find("Winner of the final") < certificates.find("Player 3"));
  CHECK_THAT(certificates, ContainsSubstring("Player 2") && !ContainsSubstring("Player 5"));
  CHECK_THAT(printed(app, "Print standings"), ContainsSubstring("Player 3 won game 3."));

  app.click("Go to the final");
  app.click("Call it off");
  app.click("Call it off");
  CHECK(placesOf(storedIn(app)) == "1:1 2:2 3:3 4:4 5:5 6:6");
}

TEST_CASE("the projector says which stage its game is for", "[tournament]") {
  Driver app("view=tournament&page=standings", storageOf(rankedTournament(6)));
  app.click("Top 4");
  CHECK(app.says("Final · Semifinals"));
}

TEST_CASE("from a file, no screen or sheet sends children to this computer's disk", "[tournament]") {
  Driver app("view=tournament&page=standings", storageOf(rankedTournament(6)));
  app.click("Top 4");
  CHECK(app.find("QR code of the link", Role::Image) != nullptr);
  app.tell({"device", {"address", "file:///media/stick/last-marble.html"}});
  CHECK(app.find("QR code of the link", Role::Image) == nullptr);
  CHECK(app.says("Code "));
  app.tell({"open", {"view=tournament&page=games", ""}});
  CHECK_THAT(printed(app, "Print the list"), ContainsSubstring("type the code") && !ContainsSubstring("file:"));

  app.tell({"stored", {"coach", writeSave(CoachAddress{"https://club.example/marbles/"})}});
  CHECK_THAT(printed(app, "Print the list"), ContainsSubstring("https://club.example/marbles/#"));
}

TEST_CASE("a certificate has a namesake's own name", "[tournament]") {
  Tournament tournament = rankedTournament(4);
  tournament.entrants[0].name = "Sam Lee (2)";
  tournament.entrants[1].name = "Jo (Joanna)";
  Driver app("view=tournament&page=standings", storageOf(tournament));
  CHECK_THAT(printed(app, "Print certificates"),
             ContainsSubstring("Sam Lee") && !ContainsSubstring("(2)") && ContainsSubstring("Jo (Joanna)"));
}

TEST_CASE("a playoff parts those with the same points, and no tie is cut by the roster's order", "[tournament]") {
  Tournament tournament = tournamentOf(10);
  addRound(tournament);
  for (int table = 1; table <= 5; ++table) tournament.record(0, table, 2);
  Driver app("view=tournament&page=standings", storageOf(tournament));
  CHECK(app.find("Top 4 (5 with ties)") != nullptr);
  app.click("Playoff: 5 tied for 1st");
  app.click("Enter results");
  for (const char* result : {"2-0 at table 1", "2-0 at table 2", "2-0 at table 3", "2-0 at table 4"})
    clickStartingWith(app, result);
  const Tournament played = storedIn(app);
  std::vector<int> ranks;
  for (const Standing& standing : placesIn(played, 0)) ranks.push_back(standing.rank);
  CHECK(ranks == std::vector{1, 2, 3, 3, 5, 6, 6, 6, 6, 6});
  CHECK(pointsOf(played) == pointsOf(tournament));
}

TEST_CASE("in game 3 one child sets the start and the other chooses who goes first", "[tournament]") {
  Driver app("view=tournament", storageOf(inFinalOfTwo()));
  app.click("Play here: table 1");
  for (const char* step : {"Take 4", "Take 4", "Take 4", "Play game 2", "Take 4", "Take 4", "Take 4", "See the result",
                           "Play game 3", "Starting number: less", "Starting number: less"})
    app.click(step);
  CHECK(app.status() == "Player 2, set the start. Then Player 1 chooses who goes first. Start with 10 marbles.");
  for (const char* step : {"Use this start", "First move: Player 2", "Take 4"}) app.click(step);
  CHECK_THAT(app.link() + app.memo(), !ContainsSubstring("Player"));

  Driver later("view=tournament", app.storage());
  for (const char* step : {"Play game 3 here", "Take 2", "Take 4"}) later.click(step);
  CHECK(later.status() == "Player 2 won game 3. It is in the bracket.");
  later.reload();
  later.click("Back to the final");
  CHECK(later.says("Player 2 wins the final!"));
}

TEST_CASE("a pair plays game 3 on their own device", "[tournament]") {
  Driver app("view=pair&piles=4");
  app.type("Who starts game 1? (optional)", "Red");
  for (const char* step :
       {"Play game 1", "Take 4", "Play game 2", "Take 4", "See the result", "In a final? Play game 3",
        "Starting number: more", "Use this start", "First move: Red", "Take 1"})
    app.click(step);
  app.reload();
  app.click("Take 4");
  CHECK(app.status() == "Player B won game 3. Show this to your coach.");
  CHECK(app.link() == "view=third-game&piles=4");
}

TEST_CASE("the start of every named game and every kind of draw can be set", "[tournament]") {
  std::vector<Game> games;
  for (const Preset& preset : presets()) games.push_back(*readGame({{"game", std::string(preset.id)}}));
  for (int seed = 0; seed < rounds(12, 600); ++seed) {
    const auto kind = static_cast<DrawKind>(seed % std::size(kDrawKindIds));
    games.push_back({drawFromList(seed, {.options = {{kind}}}).rules});
  }
  for (const Game& game : games) {
    CAPTURE(game.keys().link());
    int changes = 0;
    for (const StartDial& dial : dialsOf(game, "")) {
      for (const std::optional<std::string>& start : {dial.less, dial.more}) {
        if (!start) continue;
        const Game changed = startedAt(game, *start).value();
        REQUIRE(readGame(changed.keys())->rules == changed.rules);
        changes += changed.rules == game.rules ? 0 : 1;
      }
    }
    CHECK(changes > 0);
  }
}

TEST_CASE("a bracket of any size fits the projector and a phone", "[tournament]") {
  Context context;
  for (const int players : {2, 3, 8, 16}) {
    Tournament tournament;
    tournament.enter(std::vector<RosterLine>(players, {"Maximiliana Featherstonehaugh-Ash", ""}));
    FinalOffer offer{.seeds = tournament.presentIn(0)};
    tournament.addFinal(drawFinal(tournament, 0, offer, context));
    tournament.record(kFinalRound, 1, 1);
    for (const Viewport& screen : {Viewport{1366, 650}, Viewport{1024, 768}, Viewport{320, 600}}) {
      for (const std::string page : {"bracket", "final"}) {
        CAPTURE(players, screen.width, page);
        const Driver app("view=tournament&page=" + page, storageOf(tournament), screen);
        CHECK_THAT(faultOfTree(app.frame().tree, screen.width), Catch::Matchers::IsEmpty());
        if (page == "bracket" && screen.width > 1000) CHECK(app.frame().pageHeight <= screen.height);
      }
    }
  }
}

TEST_CASE("schools are read, kept apart, and ranked by their best three", "[tournament]") {
  Driver app("view=tournament");
  app.type("Names, one on each line",
           "Name,School\nRed,Peñalba\nBlue,PENALBA\nGold,penalba\nTan,Peñalba\nTeal,Elm\nPink,Elm\nGrey,Elm\nLime,Ash");
  answerCells(app);
  for (const char* step : {"Add 8 players", "Rounds", "Pair by score", "Draw round 1", "Enter results"})
    app.click(step);
  const Tournament drawn = storedIn(app);
  CHECK(drawn.byScore);
  for (const Pairing& pairing : drawn.rounds[0][0].pairings) {
    REQUIRE((pairing.first < 4) != (pairing.second < 4));
    clickStartingWith(app, (pairing.first < 4 ? "2-0 at table " : "0-2 at table ") + std::to_string(pairing.table));
  }
  app.click("Standings");
  CHECK(app.says("Peñalba\n4\n6\n"));
  app.click("Export CSV");
  CHECK_THAT(lastEffect(app, "download").parts[2],
             ContainsSubstring("Head to head,School\r\nOpen,1,Red,2,0,2,0,Peñalba"));
}
