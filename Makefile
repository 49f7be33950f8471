CARGO ?= cargo

.PHONY: play test lint

play:
	$(CARGO) run --locked --release -p go9 --features cli

# The library, the command and the C ABI. The scripts in .ci/ test the other parts.
test:
	$(CARGO) test --locked --workspace --all-features --exclude go9-py --exclude go9-leaderboard

lint:
	$(CARGO) fmt --all --check
	$(CARGO) clippy --locked --workspace --all-features --all-targets -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked --no-deps -p go9 --all-features

include go9-ffi/install.mk
