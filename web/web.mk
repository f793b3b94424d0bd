# The web table: the engine as WebAssembly, then the page around it. The Makefile includes this.
.PHONY: web test-web lint-web

# Without the exceptions flag in every library, the build succeeds and `catch` never runs.
WASM_FLAGS = -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS="-fwasm-exceptions -msimd128" \
             -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG"
WEB_PACKAGES = web/node_modules/.package-lock.json
in_web = cd web && PATH="$$PWD/node_modules/.bin:$$PATH" &&

$(WEB_PACKAGES): web/package-lock.json
	@scripts/need web
	cd web && npm ci --no-audit --no-fund

# Debian's Emscripten looks for its own Node modules on NODE_PATH.
web: $(WEB_PACKAGES)
	@scripts/need build web
	@emcmake cmake -S . -B build/wasm --log-level=WARNING $(WASM_FLAGS) >/dev/null
	@NODE_PATH=/usr/share/nodejs cmake --build build/wasm -j $(JOBS) --target cardsmith_wasm
	@$(in_web) vite build --logLevel warn
	@echo "Open build/web/index.html in a browser."

test-web: all web
	@scripts/need browser
	@$(in_web) playwright test $(SPECS)

lint-web: $(WEB_PACKAGES)
	@$(in_web) tsc && eslint --max-warnings 0 . && prettier --check --log-level warn .
