# The front door. Each target installs what it lacks (scripts/need) and then calls CMake.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

# $(call build,PRESET)
build = cmake --preset $(1) --log-level=WARNING >/dev/null && cmake --build --preset $(1) -j $(JOBS)

.PHONY: all run test clean

all:
	@scripts/need build
	@$(call build,default) --target cardsmith_program

run: all
	build/cardsmith clock solve examples/clock.txt
	build/cardsmith helani solve examples/helani.txt

test: run
	@scripts/need test
	@$(call build,test)
	ctest --preset test -j $(JOBS)

clean:
	rm -rf build
