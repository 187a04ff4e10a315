//! Runs the target that `FUZZ_TARGET` names. `scripts/fuzz` builds and starts this.
#![no_main]

use std::sync::LazyLock;

static TARGET: LazyLock<fableloom_fuzz::Target> = LazyLock::new(|| {
    fableloom_fuzz::target(&std::env::var("FUZZ_TARGET").unwrap_or_default()).expect("FUZZ_TARGET names a target")
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
