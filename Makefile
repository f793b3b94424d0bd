# The front door. Each target installs what it lacks (scripts/need) and then calls CMake.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
TESTS ?= .
FUZZ ?= -max_total_time=600
# Long tests that `make sanitize` leaves to `make test`. Their time goes on other people's compilers,
# or on more rounds of code that shorter tests run too.
COMPILING := ^(Java|Languages|Starter|Editorial)[.]|UsualMistake|Package.Helanis[GT]|EachRowCanBe|ADebugPrint
REPEATING := OfSmallDeals|NeverSaysMore|NeverPaysMore|LoseNoWin|NamesEachMis|HowTheBytesAreCut
REPEATING := $(REPEATING)|Oracle(FromAny|OnMany)Pos|LatePositions/[a-z_]+[1-9]|ThatRun|ShownRuns
REPEATING := $(REPEATING)|AreNoRun|AnyPosition.*[a-z][1-9]|FromLatePos|HaveTheirOwn|PrunesNoWin|EachProofOf
REPEATING := $(REPEATING)|LongAdvi|LongGrades
UNSANITIZED ?= $(COMPILING)|$(REPEATING)
MAKEFLAGS += --no-print-directory

# $(call build,PRESET)
build = cmake --preset $(1) --log-level=WARNING >/dev/null && cmake --build --preset $(1) -j $(JOBS)

.PHONY: all manual docs run test quick bench install package lint sanitize fuzz test-install clean
# Targets share the build folder. Each is parallel within itself.
.NOTPARALLEL:

all:
	@scripts/need build
	@$(call build,default) --target cardsmith_program

manual: all
	@$(call build,default) --target cardsmith_manual

docs: manual
	cp build/src/manual/games.md docs/games.md

run: all
	build/cardsmith clock solve examples/clock.txt
	build/cardsmith helani solve examples/helani.txt

test: run
	@scripts/need test
	@$(call build,test)
	ctest --preset test -j $(JOBS) -R '$(TESTS)'

quick:
	@scripts/quick $(JOBS) $(BASE)

bench:
	@scripts/need build bench
	@$(call build,bench)
	build/cardsmith_bench --benchmark_time_unit=ms

install: manual
	cmake --install build --prefix "$(PREFIX)"

package: manual
	@scripts/need package
	cpack --config build/CPackConfig.cmake

lint:
	@scripts/need build test bench clang lint
	scripts/lint $(JOBS)

sanitize:
	@scripts/need build test clang
	@$(call build,asan)
	ctest --preset asan -j $(JOBS) -E '$(UNSANITIZED)'
	@$(call build,tsan)
	build/tsan/tests/thread_tests --gtest_brief=1

fuzz:
	@scripts/need build test clang
	@$(call build,asan) --target fuzzers
	fuzz/run $(JOBS) $(FUZZ)

test-install: package
	tests/install/run $(JOBS)

clean:
	rm -rf build

include web/web.mk
