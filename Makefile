CARGO ?= cargo

UNTESTED := go9-benches go9-example go9-fuzz go9-py go9-training go9-web-engine
TEST = $(CARGO) test --locked --workspace --all-features $(UNTESTED:%=--exclude %)

.PHONY: play test test-build lint

play:
	$(CARGO) run --locked --release -p go9 --features cli

# The library, the command, the C ABI and the leaderboard. The scripts in .ci/ test the other parts.
test:
	$(TEST) --no-fail-fast

# The programs that the tests run, in target/debug.
test-build:
	$(TEST) --no-run --quiet

lint:
	$(CARGO) fmt --all --check
	$(CARGO) clippy --locked --workspace --all-features --all-targets -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked --no-deps -p go9 --all-features

include go9-ffi/install.mk
