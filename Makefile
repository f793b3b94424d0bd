# The front door. Each target installs what it lacks (scripts/need) and then calls CMake.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
FUZZ ?= -max_total_time=600
MAKEFLAGS += --no-print-directory

# $(call build,PRESET)
build = cmake --preset $(1) --log-level=WARNING >/dev/null && cmake --build --preset $(1) -j $(JOBS)

.PHONY: all run test bench install package lint sanitize fuzz test-install clean
# Targets share the build folder. Each is parallel within itself.
.NOTPARALLEL:

all:
	@scripts/need build
	@$(call build,default) --target cardsmith_program cardsmith_manual

run: all
	build/cardsmith clock solve examples/clock.txt
	build/cardsmith helani solve examples/helani.txt

test: run
	@scripts/need test
	@$(call build,test)
	ctest --preset test -j $(JOBS)

bench:
	@scripts/need build bench
	@$(call build,bench)
	build/cardsmith_bench --benchmark_time_unit=ms

install: all
	cmake --install build --prefix "$(PREFIX)"

package: all
	@scripts/need package
	cpack --config build/CPackConfig.cmake

lint:
	@scripts/need build test bench fuzz lint
	scripts/lint $(JOBS)

sanitize:
	@scripts/need build test
	@$(call build,asan)
	ctest --preset asan -j $(JOBS)
	@$(call build,tsan)
	ctest --preset tsan -j $(JOBS)

fuzz:
	@scripts/need build fuzz
	@$(call build,fuzz)
	fuzz/run $(FUZZ)

test-install:
	@scripts/need build test package
	tests/install/run $(JOBS)

clean:
	rm -rf build

include web/web.mk
