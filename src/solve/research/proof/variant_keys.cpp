#include "solve/research/proof/variant_keys.hpp"

#include "rules/values.hpp"

namespace lm::proof {

Result<Variant> readVariant(Keys keys) {
  constexpr std::string_view kEndings[] = {"wins", "loses"};
  const Result<int64_t> uses = readNumber("uses", keys.take("uses").value_or("1"), {1, kMostUses});
  if (!uses) return uses.problem();
  const Result<bool> consecutive = readYesNo("consecutive", keys.take("consecutive").value_or("yes"));
  if (!consecutive) return consecutive.problem();
  const Result<int> ending = readWord("last", keys.take("last").value_or("wins"), kEndings);
  if (!ending) return ending.problem();
  if (!keys.empty()) {
    return Problem{excerpt(keys.entries()[0].key).english(),
                   say("A proof covers every range and special move. It takes only uses, consecutive and last.")};
  }
  return Variant{static_cast<int>(*uses), *consecutive, *ending == 1};
}

Keys gameKeys(Variant variant, Point game) {
  Keys keys{{"take", std::to_string(game.m) + "-" + std::to_string(game.n)}, {"special", std::to_string(game.p)}};
  if (variant.uses > 1) keys.set("uses", std::to_string(variant.uses));
  if (!variant.consecutive) keys.set("consecutive", "no");
  if (variant.lastLoses) keys.set("last", "loses");
  return keys;
}

}  // namespace lm::proof
