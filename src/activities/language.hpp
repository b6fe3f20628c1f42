#pragma once

#include <map>
#include <string>
#include <vector>

#include "activities/context.hpp"
#include "text/catalogue.hpp"

namespace lm {

/// Which language the page speaks: the link's, or else the one chosen on this device, or else the browser's.
class Language {
 public:
  struct Option {
    std::string code;
    std::string name;  ///< In the language itself.
  };

  explicit Language(Context& context) : context_(context) {}
  ~Language() { useCatalogue(nullptr); }
  Language(const Language&) = delete;
  Language& operator=(const Language&) = delete;

  /// Takes in "languages" (the browser's code, then each code and name) and "catalogue" (code, bytes).
  void receive(const Message& news);
  /// Removes `lang` and `switch` from a place that is about to open, so that no screen or save ever sees them.
  void takeFrom(Place& place, bool fromAddress);
  /// Puts them back, for the address bar.
  void addTo(Place& place) const;
  void choose(const std::string& code);
  /// Makes Text::shown() speak the language that is wanted, and asks for its catalogue if it has not come.
  void update();

  [[nodiscard]] const std::vector<Option>& options() const { return options_; }
  /// The code of the one in use.
  [[nodiscard]] const std::string& code() const { return inUse_; }
  /// A coach's link has set it, and it may not be changed.
  [[nodiscard]] bool fixed() const { return fixed_; }

 private:
  [[nodiscard]] std::string match(std::string_view typed) const;
  std::string wanted();

  Context& context_;
  std::vector<Option> options_{{"en", "English"}};
  std::map<std::string, Catalogue> catalogues_;
  std::string browsers_;
  std::string linked_;
  std::string chosen_;
  std::string askedFor_;
  std::string inUse_ = "en";
  bool fixed_ = false;
};

}  // namespace lm
