#include "games/tableau/read/rules_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 8
// toml++ 3.3 asserts that some bad input cannot come, or with NDEBUG assumes so. If it does
// neither, it reports the error.
#define TOML_ASSERT(condition) static_assert(true)
#pragma push_macro("NDEBUG")
#undef NDEBUG
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include <algorithm>

#include "games/tableau/keys.hpp"
#include "text/encoding.hpp"
#include "text/printable.hpp"
#include "text/spelling.hpp"

namespace cardsmith::tableau {

using namespace patience;
using text::in_quotes, text::Remark, text::stop_if;

namespace {

constexpr std::size_t kMostBytes = 64 << 10;
constexpr std::size_t kLongestName = 60;

text::Place place_of(const toml::source_region& region) {
  return {std::max(region.begin.line, 1U), std::max(region.begin.column, 1U)};
}

std::u32string text_of(const text::Source& source) {
  std::string bytes;
  for (text::Input input(source); input.fill(); input.consume(input.pending().size())) {
    bytes += input.pending();
    stop_if(bytes.size() > kMostBytes, {}, "a rules file may have at most 64 KB");
  }
  return text::characters_of(bytes);
}

toml::table parsed(const std::u32string& file) try {
  // toml++ limits the depth of brackets, but not of a key such as a.b.c.
  constexpr int kMostDots = 200;
  text::Place place;
  for (int dots = 0; const char32_t c : file) {
    dots = c == '\n' ? 0 : dots + static_cast<int>(c == '.');
    place.line += c == '\n' ? 1 : 0;
    stop_if(dots > kMostDots, place, "this line is nested too deeply: it has over {} dots",
            kMostDots);
  }
  // toml++ 3.3 misbehaves on an accented letter outside quotes, so it first sees the file in ASCII.
  std::string plain;
  for (const char32_t c : file) {
    if (c != U'\uFEFF' || !plain.empty()) plain += c < 0x80 ? static_cast<char>(c) : '?';
  }
  static_cast<void>(toml::parse(plain));
  return toml::parse(text::utf8_of(file));
} catch (const toml::parse_error& error) {
  throw Remark(place_of(error.source()),
               "{}. Each key comes once, on a line such as cells = 4, from_home = true or move = "
               "\"run\", with straight quotes",
               error.description());
}

std::string name_in(const toml::node& node) {
  std::string name = node.value_or(std::string());
  const text::Place place = place_of(node.source());
  stop_if(name.find_first_not_of(' ') == std::string::npos, place,
          "name takes some words in quotes");
  stop_if(text::printable(name) != name, place, "name must be one line, with no control codes");
  stop_if(text::characters_of(name).size() > kLongestName, place,
          "name may have at most {} characters", kLongestName);
  return name;
}

std::vector<int> counts_in(const toml::node& node, std::string_view key) {
  stop_if(!node.is_array(), place_of(node.source()), "{} takes a list, such as [1, 2, 3]", key);
  std::vector<int> counts;
  for (const toml::node& item : *node.as_array()) {
    const std::int64_t count = item.value_exact<std::int64_t>().value_or(-1);
    stop_if(count < 0 || count > 2 * kCards, place_of(item.source()),
            "each item of {} must be a whole number from 0 to {}", key, 2 * kCards);
    counts.push_back(static_cast<int>(count));
  }
  return counts;
}

int setting_in(const toml::node& node, const Key& key) {
  std::string value = node.value_or(std::string());
  if (const auto number = node.value_exact<std::int64_t>()) value = std::to_string(*number);
  if (const auto is_on = node.value_exact<bool>(); is_on && key.is_switch) return *is_on ? 1 : 0;
  if (const std::optional<int> setting = key.values.setting_of(value)) return *setting;
  std::vector<std::string_view> words;
  for (const Values::Named& each : key.values.named) words.emplace_back(each.value);
  throw Remark(place_of(node.source()), "{} takes {}{}{}", key.name,
               key.is_switch ? "true or false" : key.values.in_words(),
               value.empty() ? "" : ", not " + in_quotes(value),
               node.is_string() && !key.is_switch ? text::likely_meant(value, words) : "");
}

void read_entry(Description& game, const toml::key& name, const toml::node& node) {
  std::vector<std::string_view> names{"name", "columns", "face_down"};
  for (const Key& key : keys()) {
    if (key.name == name.str()) return key.set(game, setting_in(node, key));
    names.push_back(key.name);
  }
  if (name == "name") {
    game.name = name_in(node);
  } else if (name == "columns" || name == "face_down") {
    (name == "columns" ? game.columns : game.face_down) = counts_in(node, name);
  } else {
    const std::string hint = node.is_table() ? "; a rules file has one game, and no [heading]"
                                             : text::likely_meant(name, names);
    throw Remark(place_of(name.source()), "there is no key {}{}", in_quotes(name),
                 hint.empty() ? fmt::format("; the keys are {}", fmt::join(names, ", ")) : hint);
  }
}

Description described_by(const toml::table& table) {
  std::vector<const toml::key*> in_order;
  for (const auto& [name, node] : table) in_order.push_back(&name);
  std::sort(in_order.begin(), in_order.end(),
            [](auto* a, auto* b) { return a->source().begin < b->source().begin; });
  Description game;
  for (const toml::key* name : in_order) read_entry(game, *name, table.at(*name));
  for (const char* const needed : {"name", "columns", "build"})
    stop_if(!table.contains(needed), {}, "{} is missing: every game needs name, columns and build",
            needed);
  try {
    check_description(game);
  } catch (const std::invalid_argument& flaw) {
    const std::string_view reason = flaw.what();
    const auto culprit = table.find(reason.substr(0, reason.find_first_of(": ")));
    throw Remark(culprit == table.end() ? text::Place() : place_of(culprit->first.source()), "{}",
                 reason);
  }
  return game;
}

}  // namespace

Description read_rules_file(const text::Source& source) try {
  return described_by(parsed(text_of(source)));
} catch (const Remark& fault) {
  throw text::InputError(source.name, fault.place, fault.words);
}

}  // namespace cardsmith::tableau
