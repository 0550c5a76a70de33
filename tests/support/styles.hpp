// Random cases, and the many ways in which people type them.
#ifndef TEMPTER_TESTS_SUPPORT_STYLES_HPP
#define TEMPTER_TESTS_SUPPORT_STYLES_HPP

#include <cctype>
#include <string>
#include <vector>

#include "puzzles.hpp"

namespace support {

inline std::u16string pick(const std::vector<std::u16string>& options, Generator& random) {
  return options.at(
      static_cast<std::size_t>(random.between(0, static_cast<int>(options.size()) - 1)));
}

// Plain cases in a random mixture of the accepted forms.
inline std::u16string restyled(const std::string& plain, Generator& random) {
  const std::u16string space = pick(
      {u" ", u" ", u"\t", u"\u00A0", u"\u3000", u"  ", u"\v", u"\f", u"\u2003", u"\u202F"}, random);
  const std::u16string end = pick({u"\n", u"\r\n", u"\r"}, random);
  const std::u16string lineBreak = pick({end, end, end + end, space + end + space, space}, random);
  const std::u16string afterCell = pick({u"", u"", space}, random);
  const bool lowerCase = random.between(0, 3) == 0;
  std::u16string text =
      pick({u"", u"Sample Input" + end, u"\u6837\u4F8B\uFF1A" + end + u"--" + end}, random);
  for (const char c : plain) {
    if (c == ' ' || c == '\n') {
      text += c == ' ' ? space : lineBreak;
      continue;
    }
    text += static_cast<char16_t>(lowerCase ? std::tolower(c) : c);
    if (std::isdigit(c) == 0) text += afterCell;
  }
  if (random.between(0, 3) == 0) {
    for (std::size_t at = 0; (at = text.find(u"...", at)) < text.size();) text.replace(at, 3, u"…");
  }
  return text;
}

inline std::string someCases(int cases, Generator& random) {
  std::string plain;
  for (; cases > 0; --cases) {
    plain += text(cases % 3 != 0 ? random.mixed()
                                 : Puzzle{random.mazeOfAtMost(100, 30), random.between(0, 120)});
  }
  return plain;
}

}  // namespace support

#endif
