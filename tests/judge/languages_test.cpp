// Code as contestants write it, in each language.
#include "judge/judged.hpp"

namespace cardsmith::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* kIncludes = "#include <string>\n#include <vector>\nusing namespace std;\n";
constexpr const char* kByValue =
    "void start_game(string, string, vector<int>, vector<int>, vector<int>, vector<int>) {}\n";
constexpr const char* kBestPicks =
    R"(string play_turn(string card) { return card == "D10" ? "S10" : "H9"; })";

Judged on_sample(const Shell& shell, const std::string& game, const std::string& file,
                 const std::string& code) {
  shell.write(file, code);
  return judge_with(shell, game, "--deals examples/" + game + ".txt '" + file + "'");
}

TEST(Languages, EachCppFrom11To20Compiles) {
  const Shell shell;
  for (const auto& [code, doubt] :
       {std::pair{"consteval int one() { return 1; }", ""},
        {"auto [concept] = std::array{1};", "as C++17"},
        {"auto one() throw(int) { return 1; }", "as C++14"},
        {"using namespace std; int rbegin = 1, two = rbegin + 1;", "as C++11"}}) {
    const Judged judged =
        on_sample(shell, "clock", "a.cpp",
                  std::string("#include <array>\n#include <cstdio>\n#include <iterator>\n") + code +
                      R"( int main() { std::puts("44,KD"); })");
    EXPECT_EQ(judged.verdict(), "accepted") << code;
    EXPECT_THAT(judged.ran.err, HasSubstr(doubt));
    EXPECT_EQ(judged.ran.err.empty(), *doubt == '\0');
  }
}

TEST(Languages, TheUsersOptionsWin) {
  const Shell shell;
  shell.write("a.cpp", R"(#include <cstdio>
      #if __cplusplus == 201103 && !defined __OPTIMIZE__ && !defined ONLINE_JUDGE
      int main() { std::puts("44,KD"); }
      #endif)");
  EXPECT_EQ(shell
                .run("CXX='env c++ -std=c++11 -O0 -UONLINE_JUDGE' cardsmith clock judge "
                     "--deals examples/clock.txt a.cpp")
                .status,
            0);
  shell.write("a.py", "assert False\nprint('44,KD')");
  const std::string judge = "cardsmith clock judge --deals examples/clock.txt a.py";
  EXPECT_EQ(shell.run(judge).status, 1);
  EXPECT_EQ(shell.run("PYTHON='python3 -O' " + judge).status, 0);
}

TEST(Languages, ExtensionsAreReadInAnyCase) {
  const Shell shell;
  const std::string cpp = "#include <cstdio>\nint main() { std::puts(\"44,KD\"); }";
  const std::string c =
      "#include <stdio.h>\nint main() { int new = puts(\"44,KD\"); return !new; }";
  for (const auto& [file, code] : {std::pair{"A.CPP", cpp},
                                   {"a.Cc", cpp},
                                   {"a.C", cpp},
                                   {"A.C", c},
                                   {"a.PY", "print('44,KD')"}}) {
    EXPECT_EQ(on_sample(shell, "clock", file, code).verdict(), "accepted") << file;
  }
}

TEST(Languages, ClocksInputIsAFile) {
  const char* const code = R"(import os
size = os.fstat(0).st_size
first = os.read(0, size)
os.lseek(0, 0, os.SEEK_SET)
print("44,KD" if first.endswith(b"#\n") and os.read(0, size) == first else "no"))";
  EXPECT_EQ(on_sample(Shell(), "clock", "a.py", code).verdict(), "accepted");
}

TEST(Languages, TheCompilersWarningsComeWithAFailureOnly) {
  const Shell shell;
  const std::string start = "#include <cstdio>\nint none() {}\nint main() { ";
  EXPECT_THAT(on_sample(shell, "clock", "a.cpp", start + "return 3; }").summary["warnings"],
              HasSubstr("a.cpp:2"));
  EXPECT_THAT(shell.run("cardsmith clock judge --count 1 a.cpp").out, HasSubstr("[-Wreturn-type]"));
  EXPECT_EQ(on_sample(shell, "clock", "a.cpp", start + "puts(\"44,KD\"); }").ran.err, "");
}

TEST(Languages, CompileErrorsAreShownUnderTheFilesOwnName) {
  const Shell shell;
  for (const auto& [game, file] : {std::pair{"clock", "my file.c"},
                                   {"clock", "my file.java"},
                                   {"helani", "my file.cpp"},
                                   {"helani", "my file.py"}}) {
    const Judged judged = on_sample(shell, game, file, "\nnot a program");
    EXPECT_EQ(judged.verdict(), "compile-error");
    EXPECT_EQ(judged.summary["cases"], 0);
    EXPECT_THAT(judged.ran.err, ::testing::ContainsRegex(file + std::string("(:|\", line )2")));
  }
  for (const std::string& code :
       {std::string(kIncludes) + kByValue,
        std::string(kIncludes) + kByValue + kBestPicks + "int main() {}"}) {
    EXPECT_THAT(on_sample(shell, "helani", "a.cpp", code).ran.err, HasSubstr("and no main"));
  }
}

TEST(Languages, TheJudgeAndThePackageAgreeOnHelanisFunctions) {
  const Shell shell;
  ASSERT_EQ(shell.run("cardsmith helani package p; c++ -O2 -c p/include/cpp/driver.cpp").status, 0);
  const std::string by_value = std::string(kByValue) + kBestPicks;
  for (const auto& [code, is_portable] : std::vector<std::pair<std::string, bool>>{
           {"int dup[52], dup2[52], close[52], open[52], read[52], write[52], pipe[52];" + by_value,
            true},
           {by_value + "\n#define int long long\n#define size(x) 0\n#define string "
                       "std::string\n#define c first\n#define line",
            true},
           {R"(void start_game(const string&, string, vector<int>&, const vector<int>& c,
                               vector<int> h, vector<int>&) { if (c[1] + h[0] != 79) throw 0; }
               string play_turn(const string& card) { return card == "D10" ? "S10" : "H9"; })",
            true},
           {"static " + by_value, false}}) {
    const Judged judged = on_sample(shell, "helani", "a.cpp", kIncludes + code);
    EXPECT_EQ(judged.verdict(), "accepted") << code;
    EXPECT_EQ(judged.ran.err.find("package will not find") == std::string::npos, is_portable);
    EXPECT_EQ(shell.run("c++ a.cpp driver.o && (cat examples/helani.txt; echo H10) | ./a.out").out,
              is_portable ? "S10\nH9\n" : "")
        << code;
  }
}

TEST(Languages, MacrosThatChangeTheTypesAreNamed) {
  const Shell shell;
  const std::string functions = std::string(kByValue) + kBestPicks;
  const Judged debug =
      on_sample(shell, "helani", "a.cpp", "#define _GLIBCXX_DEBUG\n" + (kIncludes + functions));
  EXPECT_EQ(debug.verdict(), "accepted");
  EXPECT_THAT(debug.ran.err, HasSubstr("_GLIBCXX_DEBUG"));
  const Judged wide =
      on_sample(shell, "helani", "a.cpp", kIncludes + ("#define int long long\n" + functions));
  EXPECT_THAT(wide.summary["reason"], HasSubstr("write vector<signed>"));
}

TEST(Java, AClocksClassNeedNotMatchItsFile) {
  const Shell shell;
  const std::string main =
      R"(public static void main(String[] a) { System.out.println("44,KD"); })";
  for (const std::string& code :
       {"\xEF\xBB\xBF// caf\xE9\nclass Card {}\npublic class Main {" + main + '}',
        "package week.one; class Clock {" + main + "} class Card {}"}) {
    EXPECT_EQ(on_sample(shell, "clock", "ann smith.JAVA", code).verdict(), "accepted") << code;
  }
  EXPECT_THAT(on_sample(shell, "clock", "a.java", "class A {}").summary["reason"],
              HasSubstr("static void main"));
}

TEST(Java, HelanisMethodsTakeArraysOrLists) {
  const Shell shell;
  const std::string methods = R"( {
      private static void start_game(String s, String e, java.util.List<Integer> d, int[] c, int[] h,
                                     java.util.ArrayList<Integer> p) {
        if (d.get(0) + c[1] + h[2] + p.remove(12) != 279) throw new IllegalStateException();
      }
      static String play_turn(String card) { return card.equals("D10") ? "S10" : "H9"; }})";
  const Judged packaged = on_sample(shell, "helani", "a.java", "package a.b; class Game" + methods);
  EXPECT_EQ(packaged.verdict(), "accepted");
  EXPECT_EQ(packaged.ran.err, "");
  const Judged named_main = on_sample(shell, "helani", "a.java", "public class Main" + methods);
  EXPECT_EQ(named_main.verdict(), "accepted");
  EXPECT_THAT(named_main.ran.err, HasSubstr("needs the name Main"));
  const Judged lacking = on_sample(shell, "helani", "a.java", "class A { void play_turn() {} }");
  EXPECT_EQ(lacking.verdict(), "compile-error");
  EXPECT_THAT(lacking.ran.err, HasSubstr("must have these static methods"));
}

TEST(Java, GarbageIsNoFaultButHoardingIs) {
  const Shell shell;
  const auto verdict = [&](const std::string& kept) {
    shell.write("a.java", R"(class A { public static void main(String[] a) {
        byte[][] kept = new byte[)" +
                              kept + R"(][];
        for (int i = 0; i < 600; i++) kept[i % kept.length] = new byte[1 << 20];
        System.out.println("44,KD"); }})");
    return judge_with(shell, "clock", "--deals examples/clock.txt --time-limit 20 a.java")
        .verdict();
  };
  EXPECT_EQ(verdict("20"), "accepted");
  EXPECT_EQ(verdict("600"), "memory-limit");
}

TEST(Starter, EachRunsAndStatesTheProblem) {
  const Shell shell;
  for (const auto& [game, verdict, rule] : {std::tuple{"clock", "wrong-answer", "bottom"},
                                            {"helani", "suboptimal", "most expensive"}}) {
    for (const std::string language : {"cpp", "py", "java"}) {
      const std::string code =
          shell.run(std::string("cardsmith ") + game + " starter " + language).out;
      EXPECT_THAT(code, HasSubstr(rule));
      const Judged judged = on_sample(shell, game, "mine." + language, code);
      EXPECT_EQ(judged.verdict(), verdict) << language;
      EXPECT_EQ(judged.ran.err, "");
      EXPECT_EQ(judged.summary["warnings"], "");
    }
  }
  for (const char* words : {"", "c"}) {
    const Ran ran = shell.run(std::string("cardsmith clock starter ") + words);
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("cpp, py"));
  }
}

TEST(Editorial, ItsSolutionPasses) {
  const Shell shell;
  for (const std::string game : {"clock", "helani"}) {
    shell.write("page", project_file("docs/" + game + "-editorial.md"));
    shell.run("sed -n '/^```python/,/^```$/{//!p}' page > a.py");
    EXPECT_EQ(judge_with(shell, game, "--time-limit 20 a.py").verdict(), "accepted") << game;
  }
}

}  // namespace
}  // namespace cardsmith::testing
