// The class table.

#include "activities/class/class_book.hpp"
#include "activities/class/names.hpp"
#include "activities/class/verdict.hpp"
#include "base/hash.hpp"
#include "support/cards.hpp"
#include "support/soak.hpp"

using namespace lm;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;
using test::Driver;
using test::madeUpCard;
using test::pasteCards;
using test::rowOf;

namespace {

Card marked(Card card, int mark) {
  card.mark = mark;
  return card;
}

Message fromMore(Driver& coach, const char* name) {
  coach.click("More");
  coach.click(name);
  return coach.effects().back();
}

}  // namespace

TEST_CASE("a card counts once, and the one that got furthest shows, in whichever order they come", "[class]") {
  const std::string early = writeCard(madeUpCard("ana  RUIZ", 2, 1000));
  const std::string late = writeCard(madeUpCard("Ana Ruiz", 9, 2000));
  for (const std::string& text : {join({early, early, late}, ""), join({late, early, late}, "")}) {
    Driver coach("view=class");
    pasteCards(coach, text);
    CHECK(coach.says("New cards: 1."));
    coach.reload();
    CHECK(coach.says("Knew it: 1.\n"));
    CHECK_THAT(rowOf(coach, "Ana Ruiz"), StartsWith("Knew it|9 of 10|"));
    CHECK(coach.link() + coach.memo() == "view=class");
  }
}

TEST_CASE("neither a later blank card nor a clock that is ahead hides finished work", "[class]") {
  Card blank = marked(madeUpCard("Sam", 10, 4'000'000'000), 2);
  blank.tasks[0] = {0, 6};
  Driver coach("view=class");
  pasteCards(coach, writeCard(marked(madeUpCard("Sam"), 1)));
  pasteCards(coach, writeCard(blank));
  CHECK_THAT(rowOf(coach, "Sam"), StartsWith("Knew it|10 of 10|"));
  CHECK(coach.find("Sam (2)") == nullptr);
  CHECK_THAT(coach.storage().at("class"), ContainsSubstring(writeCard(blank)));
}

TEST_CASE("namesakes keep their own rows, and a merged first name does not take a later child’s card", "[class]") {
  Driver coach("view=class");
  pasteCards(coach, writeCard(marked(madeUpCard("Maya"), 1)) + writeCard(marked(madeUpCard("Maya", 2, 2000), 2)));
  CHECK_THAT(rowOf(coach, "Maya"), StartsWith("Knew it|"));
  CHECK_THAT(rowOf(coach, "Maya (2)"), StartsWith("May be guessing|"));

  Driver listed("view=class");
  test::setClassList(listed, "Maya Ortiz\nBen");
  pasteCards(listed, writeCard(marked(madeUpCard("Maya"), 1)));
  listed.click("Yes, merge");
  CHECK(listed.frame().focusRequest == listed.get("Undo").id);
  pasteCards(listed, writeCard(marked(madeUpCard("Maya", 2, 2000), 2)));
  CHECK_THAT(rowOf(listed, "Maya Ortiz"), StartsWith("Knew it|"));
  CHECK_THAT(rowOf(listed, "Maya"), StartsWith("May be guessing|"));
}

TEST_CASE("a merge is not followed by the same question about a namesake", "[class]") {
  Driver coach("view=class");
  pasteCards(coach, writeCard(marked(madeUpCard("Maya"), 1)) + writeCard(marked(madeUpCard("Maya", 2, 2000), 2)));
  test::setClassList(coach, "Maya Chen\nMaya Lopez");
  REQUIRE(coach.says("Is Maya the same child as Maya Chen?"));
  coach.click("Yes, merge");
  CHECK_FALSE(coach.says("Is Maya the same child as Maya Chen?"));
  CHECK(coach.says("Is Maya the same child as Maya Lopez?"));
  coach.click("No, two children");
  CHECK(coach.says("Maya and Maya Chen each did the same assignment. Are they one child?"));
}

TEST_CASE("letter case and encoding make no second child, but an accent may", "[class]") {
  CHECK(club::keyOfName("ZOË") == club::keyOfName(" Zoe\u0308"));
  CHECK(club::keyOfName("ИВАН") == club::keyOfName("Иван"));
  Driver coach("view=class");
  pasteCards(coach, writeCard(madeUpCard("Lê Anh")) + writeCard(madeUpCard("Lê Ánh", 2)));
  CHECK(coach.says("May be guessing: 1. Knew it: 1."));
  coach.click("Yes, merge");
  coach.click("Undo");
  CHECK(coach.says("May be guessing: 1. Knew it: 1."));
}

TEST_CASE("merging many names shows every pair, and ticks none that may be two children", "[class]") {
  Driver coach("view=class");
  test::setClassList(coach, "Mario\nSam R\nAna Ruiz\nBen Okafor");
  for (const char* name : {"Maria", "Sam K", "Ana", "Ben"}) pasteCards(coach, writeCard(madeUpCard(name)));
  coach.click("See all 4 pairs of names");
  CHECK(coach.find("Is Maria the same child as Mario?") != nullptr);
  coach.click("Merge the ticked names");
  CHECK(coach.says("Names merged: 2."));
  for (const char* name : {"Mario", "Sam R"}) CHECK_THAT(rowOf(coach, name), StartsWith("No card|"));
}

TEST_CASE("one stray card leaves the view on the class’s work", "[class]") {
  Driver coach("view=class");
  pasteCards(coach, writeCard(madeUpCard("Ana")) + writeCard(madeUpCard("Ben")) + writeCard(madeUpCard("Cy")));
  pasteCards(coach, writeCard(madeUpCard("Cy", 2, 9000, "lesson=8")));
  CHECK(coach.says("Knew it: 3."));
  coach.choose("Assignment", "All the work");
  CHECK(coach.says("1 assignment that few children handed in has no column."));
  coach.click("Cy");
  CHECK(coach.says("All the cards together: "));
}

TEST_CASE("a child’s row opens a position that she got wrong, on the projector", "[class]") {
  Driver child("view=assignment&piles=7&opponent=perfect&goal=1");
  while (child.find("Play again") == nullptr) child.click("Take 1");
  Driver coach("view=class");
  pasteCards(coach, test::cardTextOf(child, "Ana"));
  coach.click("Ana");
  const auto offer =
      std::ranges::find_if(coach.frame().tree, [](const Node& node) { return node.name.starts_with("Projector: "); });
  REQUIRE(offer != coach.frame().tree.end());
  coach.click(std::string(offer->name));
  CHECK_THAT(coach.link(), StartsWith("view=projector") && ContainsSubstring("piles=7"));
}

TEST_CASE("Tournament takes a class list as its players", "[class]") {
  Driver coach("view=class");
  test::setClassList(coach, "Ana Ruiz\nBen Okafor");
  coach.click("Tournament");
  coach.click("Use the list of Class 1");
  CHECK(coach.get("Names, one on each line").value == "Ana Ruiz\nBen Okafor");
}

TEST_CASE("what can’t be used is named with its cause", "[class]") {
  Driver coach("view=class");
  pasteCards(coach, "hello");
  CHECK(coach.says("There is no Last Marble card in that."));
  CHECK(coach.get("Paste any text that holds cards").value == "hello");
  pasteCards(coach, "Last Marble: goal met Name: Old Timer Date: May 1\nLMXCARD3XXLMXFIN\n" +
                        writeCard(madeUpCard("Ben")).erase(30, 1) + writeCard(madeUpCard("Cy")));
  CHECK(coach.says("The card of Old Timer can’t be used. It is from an earlier Last Marble"));
  CHECK(coach.says("A card on line 2 can’t be used. It is from a newer Last Marble."));
  CHECK(coach.says("The card of Ben can’t be used. Some of its letters were changed"));
  CHECK(coach.says("New cards: 1."));
  coach.click("Hide this");
  coach.tell({"not-scanned", {"cat.png"}});
  coach.tell({"file", {"answers.xlsx", "PK\x03\x04"}});
  CHECK_THAT(coach.words(Role::Alert), ContainsSubstring("cat.png") && ContainsSubstring("save it as CSV"));
  coach.tell({"scanned", {writeCard(madeUpCard("Di")), ""}});
  CHECK(coach.effects().back() == Message{"scan-prompt", {"Got the card of Di. Next!"}});
}

TEST_CASE("names that look alike are offered for merging, which can be undone", "[class]") {
  for (const char* key : {"ana", "ana r", "ruiz ana", "anna ruiz", "ana riuz", "anaruiz"})
    CHECK(club::couldBeOneChild(key, "ana ruiz"));
  for (const char* key : {"a", "ana b", "ben ruiz", "an"}) CHECK_FALSE(club::couldBeOneChild(key, "ana ruiz"));

  Driver coach("view=class");
  test::setClassList(coach, "\"Ruiz, Ana\"\n\"Okafor, Ben\"\n\"Lee, Mila\"");
  pasteCards(coach, writeCard(madeUpCard("Ana", 3)) + writeCard(madeUpCard("Ana Riuz", 9, 2000)) +
                        writeCard(madeUpCard("Mia Lee")));
  for (const char* name : {"Yes, merge", "Yes, merge", "No, two children"}) coach.click(name);
  coach.reload();
  CHECK(coach.find("Yes, merge") == nullptr);
  CHECK(coach.says("Knew it: 2. No card: 2."));
  CHECK_THAT(rowOf(coach, "Ana Ruiz"), StartsWith("Knew it|9 of 10|"));
  for (const char* name : {"Ana Ruiz", "Separate them", "Close", "Mia Lee"}) coach.click(name);
  coach.choose("The same child as", "Ben Okafor");
  coach.click("Merge");
  CHECK_THAT(rowOf(coach, "Ana"), StartsWith("May be guessing|3 of 10|"));
  CHECK_THAT(rowOf(coach, "Ben Okafor"), StartsWith("Knew it|"));
  for (const char* name : {"Ben Okafor", "Remove this child’s cards", "Remove them"}) coach.click(name);
  CHECK_THAT(rowOf(coach, "Ben Okafor"), StartsWith("No card|"));
}

TEST_CASE("many true marks do not hide guessing at everything else", "[class]") {
  Evidence evidence;
  evidence.skills = {{{40, 40}, {}, {1, 4}, {1, 3}, {0, 2}}};
  CHECK(club::verdictOn(evidence, true) == club::Verdict::Guessing);
  evidence.skills = {{{40, 40}, {}, {3, 4}, {2, 3}, {1, 2}}};
  CHECK(club::verdictOn(evidence, true) == club::Verdict::Partly);
  evidence.skills = {{{4, 4}}};
  CHECK(club::verdictOn(evidence, true) == club::Verdict::TooLittle);
}

TEST_CASE("the table exports, prints, saves to a file, deletes, and comes back from the file", "[class]") {
  const std::string file = test::fixture("class-v1.txt");
  Driver coach("view=class&work=1", {{"class", file}});
  CHECK_THAT(rowOf(coach, "Zoë Adler"), ContainsSubstring("|9 of 13|"));
  CHECK(fromMore(coach, "Save to file").part(2) == club::Classes::read(file).value.write());

  Card formula = madeUpCard("=SUM(A1)", 10, 1'900'000'000, "lesson=3");
  formula.sentence = "+1, \"always\"";
  pasteCards(coach, writeCard(formula));
  CHECK_THAT(std::string(fromMore(coach, "Save as CSV").part(2)),
             ContainsSubstring("\r\n'=SUM(A1),Lesson 3: Huge piles,Knew "
                               "it,2027-01-15,finished,,10,10,0,0,0,0,0,0,0,0,0,,\"'+1, \"\"always\"\"\"\r\n") &&
                 ContainsSubstring("\r\nBen Okafor,Lesson 3: Huge piles,No card,,"));
  coach.choose("Assignment", "All the work");
  coach.reload();
  CHECK_THAT(join(fromMore(coach, "Print the table").parts, "|"),
             ContainsSubstring("Finished 1 of 2") && ContainsSubstring("Zoë Adler: Leave 6"));

  const std::string saved(fromMore(coach, "Save to file").part(2));
  for (const char* name : {"More", "Delete the table", "Erase it"}) coach.click(name);
  CHECK(coach.storage().empty());
  CHECK_FALSE(coach.says("Zoë"));
  coach.tell({"file", {"class.txt", "\uFEFF" + replaceAll(saved, "\n", "\r\n")}});
  CHECK(coach.storage().at("class") == saved);
}

TEST_CASE("another tab’s cards are kept, and a save that can’t be read is left alone", "[class]") {
  Driver coach("view=class");
  coach.tell({"stored", {"class", test::fixture("class-v1.txt")}});
  pasteCards(coach, writeCard(madeUpCard("Cy")));
  CHECK_THAT(coach.storage().at("class"), ContainsSubstring("Okafor"));

  const test::Storage newer{{"class", "last-marble=class&v=3\nend=yes\n"}};
  Driver later("view=class", newer);
  CHECK(later.says("changes will not be kept"));
  pasteCards(later, writeCard(madeUpCard("Cy")));
  CHECK(later.storage() == newer);
}

TEST_CASE("the table holds 200 children and 5,000 cards, and says when it is full", "[class]") {
  const int works = test::rounds(2, 25);
  std::string text;
  for (int index = 0; index < 200 * works; ++index)
    text += writeCard(madeUpCard("Child " + std::to_string(hashOf(std::to_string(index % 200))), 9, 1000,
                                 "puzzles=" + std::to_string(index / 200 + 1)));
  Driver coach("view=class");
  pasteCards(coach, text + writeCard(madeUpCard("One More")));
  CHECK(coach.says("Steady: 200."));
  CHECK(coach.says("The table is full"));

  club::ClassBook book;
  for (size_t index = 0; index < club::kMostCards; ++index)
    book.file(madeUpCard("Ana", 9, 1000, std::to_string(index)));
  CHECK(book.cardCount() == 5000);
  CHECK(book.file(madeUpCard("Ana")) == club::ClassBook::Filed::TooManyCards);
  CHECK(book.file(madeUpCard("Ana", 9, 1000, "7")) == club::ClassBook::Filed::Same);
}
