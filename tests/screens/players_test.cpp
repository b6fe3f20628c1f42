#include "activities/learn/progress.hpp"
#include "activities/record/record_file.hpp"
#include "support/driver.hpp"
#include "support/fixtures.hpp"

namespace lm::test {
namespace {

std::string saveOf(const std::string& name) { return std::string(trim(fixture(name))); }

void addSomeone(Driver& app, const std::string& present, const std::string& name) {
  app.click(present + ": change player");
  app.click("I’m someone new");
  app.type("Name or nickname", name);
  app.click("That’s me!");
}

void switchTo(Driver& app, const std::string& present, const std::string& name) {
  app.click(present + ": change player");
  app.click(name);
}

constexpr const char* kOneMoveGoal = "view=assignment&piles=3&opponent=easy&goal=1";

TEST_CASE("The saves of a device without players are the first player's, and no other's") {
  const Storage before{{"learn", saveOf("learn-v1.txt")}, {"last-game", saveOf("last-game-v1.txt")}};
  Driver app("", before);
  app.click("Guest: change player");
  app.click("Guest’s work is mine");
  app.click("That’s me!");
  CHECK(app.says("Type a name or a nickname."));
  app.type("Name or nickname", " Ana ");
  app.click("Green marble");
  app.submit("Name or nickname");
  CHECK(app.find("Continue lesson 2") != nullptr);

  addSomeone(app, "Ana", "ana");
  CHECK(app.says("Somebody here has that name."));
  app.type("Name or nickname", "Ben");
  app.click("That’s me!");
  app.reload();
  CHECK(app.find("Start lesson 1") != nullptr);
  CHECK(app.find("Continue your last game") == nullptr);

  switchTo(app, "Ben", "Ana");
  CHECK(app.find("Continue lesson 2") != nullptr);
  CHECK(app.find("Continue your last game") != nullptr);
  for (const auto& [name, text] : before) CHECK(app.storage().at(name) == text);
  CHECK((app.link() + app.memo()).empty());
}

TEST_CASE("Picking a name takes a guest's work only by a button that says so") {
  Driver app(kOneMoveGoal);
  app.click("Guest: change player");
  CHECK(app.find("Pick my name") != nullptr);
  for (const char* name : {"Close", "Take 3", "Guest: change player"}) app.click(name);
  CHECK(app.find("Pick my name") == nullptr);
  CHECK(app.find("Guest’s work is mine") != nullptr);
}

TEST_CASE("The next child gets neither the last one's open game, nor that game by Back") {
  Driver app("game=count-to-21&seats=human,easy", {{"players", saveOf("players-v1.txt")}});
  addSomeone(app, "Ben", "Cy");
  app.click("Add 2");
  const Message back{"open", {app.link(), app.memo()}};
  switchTo(app, "Cy", "Ben");
  CHECK(app.link().empty());
  app.tell(back);
  CHECK(app.link().empty());
  CHECK(app.find("Continue your last game") == nullptr);
  switchTo(app, "Ben", "Cy");
  app.click("Continue your last game");
  CHECK(app.link() == back.part(0));
}

TEST_CASE("A game against the computer does not take the name of whoever began the last one") {
  Driver app("piles=9&seats=human,human", {}, {}, "name1=Cy&name2=Zed");
  app.click("Take 1");
  app.tell({"open", {"piles=21", ""}});
  app.click("Me and the computer");
  CHECK(app.get("Your name (if you like)").value.empty());
  app.click("Two people");
  CHECK(std::ranges::count(app.frame().tree, "Cy", &Node::value) == 1);
}

TEST_CASE("Two people who type one name are told apart") {
  Driver app("piles=1&seats=human,human", {}, {}, "name1=Sam&name2=Sam");
  app.click("Take 1");
  CHECK_THAT(app.status(), Catch::Matchers::ContainsSubstring("Sam A wins"));
}

TEST_CASE("The next child goes on from their own puzzle") {
  Driver app("view=puzzles", {{"learn", saveOf("learn-v3.txt")}});
  REQUIRE(app.says("Puzzle 13"));
  addSomeone(app, "Guest", "Ben");
  CHECK(app.says("Puzzle 1\n"));
  CHECK(app.says("0 solved"));
}

TEST_CASE("An assigned lesson counts in Learn, unless an LMS set it") {
  for (const bool inPackage : {false, true}) {
    Driver app(inPackage ? "view=assignment&lesson=1&lms=scorm" : "view=assignment&lesson=1");
    if (inPackage) app.tell({"lms-started", {""}});
    app.click("Take 2");
    int left = 4;
    while (left > 1 && !app.says(std::to_string(left) + " marbles left")) --left;
    app.click("Take " + std::to_string(left));
    REQUIRE(app.says("1 of 6 done"));
    CHECK(Driver("view=learn", app.storage()).says("Continue lesson 1") == !inPackage);
  }
}

TEST_CASE("The device speaks the language of whoever is there") {
  Driver app("", {{"players", saveOf("players-v1.txt")}});
  switchTo(app, "Ben", "Ana");
  CHECK(app.storage().at("language") == saveOf("language-v2.txt"));
  app.click("Ana: cambiar de perfil");
  app.click("Ben");
  CHECK(app.find("Play the computer") != nullptr);
  CHECK(!app.storage().contains("language"));
}

TEST_CASE("An assignment keeps each child's work apart, and asks who is there once there are several") {
  Driver app(kOneMoveGoal);
  app.click("Take 3");
  REQUIRE(app.says("Goal met!"));
  addSomeone(app, "Guest", "Ben");
  CHECK(app.says("0 of 1 done"));
  app.reload();
  REQUIRE(app.says("Who is here?"));
  CHECK(!app.says("done"));
  app.click("Guest");
  CHECK(app.says("Goal met!"));

  Driver package(std::string(kOneMoveGoal) + "&lms=scorm", app.storage());
  package.tell({"lms-started", {""}});
  CHECK(package.says("0 of 1 done"));
  CHECK(!package.says("Guest"));
}

TEST_CASE("A record goes by QR codes in any order, merges without loss, and can be deleted") {
  Driver home("view=record", {{"learn", saveOf("learn-v3.txt")}, {"ladder", saveOf("ladder-v1.txt")}});
  const auto load = [&](const std::string& text) { home.tell({"file", {"record.txt", text}}); };
  load(saveOf("player-record-v1.txt").substr(0, 200));
  CHECK(home.says("That record is damaged"));
  load(fixture("player-record-v1.txt"));
  home.click("Add it to Guest");
  load(fixture("player-record-v1.txt"));
  home.click("Add it to Cleo");
  const std::string summary = "7 stars. 1 lesson finished. 23 puzzles solved. 1 assignment done.";
  CHECK(home.says(summary));

  home.click("Save to file");
  std::vector<std::string> codes = record::cutIntoCodes(std::string(trim(home.effects().back().part(2))));
  REQUIRE(codes.size() == 2);
  Driver school("view=record", {{"players", saveOf("players-v1.txt")}, {"learn", saveOf("learn-v2.txt")}});
  school.tell({"scanned", {"https://club.example/", ""}});
  CHECK(school.says("That QR code is not a player’s record."));
  school.tell({"scanned", {codes[1], ""}});
  CHECK(school.says("Codes read: 1 of 2. Next, code 1."));
  school.tell({"scanned", {codes[0], ""}});
  school.click("Add as a new player");
  CHECK(school.says(summary));

  school.click("Delete this player");
  school.click("Erase it");
  for (const auto& [name, text] : school.storage())
    CHECK((!name.starts_with("player3") && text.find("Cleo") == std::string::npos));
  CHECK(school.storage().at("learn") == saveOf("learn-v2.txt"));
}

TEST_CASE("Puzzles that were solved on two devices add up, and none counts twice") {
  Context context;
  learn::Progress atHome = readSave<learn::Progress>(fixture("learn-v3.txt")).value;
  learn::Progress atSchool;
  atSchool.merge(atHome);
  atHome.countPuzzle(context);
  for (int solved = 0; solved < 2; ++solved) atSchool.countPuzzle(context);
  for (int times = 0; times < 2; ++times) {
    atHome.merge(readSave<learn::Progress>(writeSave(atSchool)).value);
    atSchool.merge(atHome);
    CHECK(atHome.puzzlesSolved == 22);
    CHECK(atSchool.puzzlesSolved == 22);
  }
}

/// Makes the first legal move each turn until the game ends, and returns whether that won.
bool playOut(Driver& app) {
  while (app.find("Take 1") != nullptr) app.click("Take 1");
  return app.status().ends_with("You win!");
}

TEST_CASE("A star is won on the ladder, and Home shows where to go on") {
  Driver app;
  app.click("Play Peewee");
  CHECK(app.says("Peewee says: Hi!"));
  while (!playOut(app)) app.click("Play again");
  CHECK(app.find("Play Swirl") != nullptr);

  Driver nextDay("", app.storage());
  CHECK(nextDay.says("1 star\n"));
  nextDay.click("Play Swirl");
  CHECK(nextDay.says("Rung 2 of 5"));
  CHECK(Driver("view=ladder&game=nim&rung=5", app.storage()).says("Rung 1 of 5"));

  Driver otherTab;
  otherTab.tell({"stored", {"ladder", app.storage().at("ladder")}});
  CHECK(otherTab.find("Play Swirl") != nullptr);
}

TEST_CASE("At the top a reload escapes no game, a loss ends the run, and a second loss offers the lesson") {
  Driver app("view=ladder&game=marble-challenge&rung=5", {{"ladder", saveOf("ladder-v1.txt")}});
  CHECK(app.says("Wins in a row: 2 of 3"));
  app.click("Steelie goes first");
  const std::string status = app.status();
  app.reload();
  CHECK(app.status() == status);
  CHECK(app.find("Undo") == nullptr);
  REQUIRE(!playOut(app));
  CHECK(app.says("Wins in a row: 0 of 3"));
  CHECK(app.says("Stars: 4 of 5."));
  app.click("Try lesson 2");
  CHECK(app.link().starts_with("view=learn&lesson=2"));
}

TEST_CASE("Every ladder fits a Chromebook and a small frame") {
  for (const Viewport& viewport : {Viewport{1366, 650}, Viewport{800, 500}}) {
    for (const Preset& preset : presets()) {
      const std::string id(preset.id);
      CAPTURE(id, viewport.width);
      const Driver app("view=ladder&rung=4&game=" + id, {{"ladder", "v=1&stars." + id + "=4"}}, viewport);
      CHECK(app.frame().pageHeight == viewport.height);
    }
  }
  CHECK(Driver("view=ladder").frame().pageHeight == 650);
  CHECK(Driver("", {{"last-game", saveOf("last-game-v1.txt")}}).frame().pageHeight == 650);
}

TEST_CASE("Today's puzzle is the same on every device") {
  Driver one;
  Driver other("", {{"learn", saveOf("learn-v2.txt")}});
  other.tell({"device", {"entropy", "99"}});
  for (Driver* app : {&one, &other}) app->click("Today’s puzzle");
  CHECK(one.words() == other.words());
  one.tell({"device", {"minutesAheadOfUtc", "1440"}});
  one.tell({"open", {one.link(), ""}});
  CHECK(one.words() != other.words());
}

TEST_CASE("Moves make sounds, but not once muted, and not in a frame until asked") {
  const auto sounds = [](const Driver& app) {
    std::string heard;
    for (const Message& effect : app.effects()) heard += effect.kind == "sound" ? effect.parts[0] + " " : "";
    return heard;
  };
  const std::string link = "piles=8&take=1-2&special=5&seats=human,human&seed=1";
  Driver app(link + "&moves=a2");
  app.click("Take 1");
  app.click("Sound");
  app.click("Take 1");
  CHECK(sounds(app) == "click ");
  CHECK(readSave<Settings>(app.storage().at("settings")).value ==
        readSave<Settings>(saveOf("settings-v1-sound.txt")).value);

  Driver framed(link + "&moves=a5");
  framed.tell({"device", {"framed", "true"}});
  framed.click("Take 1");
  framed.click("Sound");
  framed.click("Take 2");
  CHECK(sounds(framed) == "win ");
}

}  // namespace
}  // namespace lm::test
