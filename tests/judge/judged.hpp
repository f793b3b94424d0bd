// Runs `judge --json` and reads what it says.
#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "support/shell.hpp"

namespace cardsmith::testing {

struct Judged {
  Ran ran;
  std::vector<nlohmann::json> cases;
  nlohmann::json summary;

  std::string verdict() const { return summary.at("verdict"); }
  std::string reason() const { return summary.at("failure").at("reason"); }
};

/// `rest` is shell text. Every run must also leave its temporary folder empty.
inline Judged judge_with(const Shell& shell, const std::string& game, const std::string& rest) {
  Judged judged{
      shell.run("mkdir -p tmp; TMPDIR=tmp cardsmith " + game + " judge --json " + rest), {}, {}};
  std::istringstream lines(judged.ran.out);
  for (std::string line; std::getline(lines, line);) {
    judged.cases.push_back(nlohmann::json::parse(line));
  }
  if (judged.cases.empty()) throw std::runtime_error("no results: " + judged.ran.err);
  judged.summary = judged.cases.back().at("summary");
  judged.cases.pop_back();
  EXPECT_EQ(judged.ran.status, judged.verdict() == "accepted" ? 0 : 1);
  EXPECT_TRUE(std::filesystem::is_empty(shell.folder() / "tmp"));
  return judged;
}

}  // namespace cardsmith::testing
