//! The network's speed as a share of what the core's multiply-add units can do.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use go9::training::{RecordRunner, multiply_adds, record};
use go9::{Computer, Game, Level, Network, Simd};

pub fn report(network: &Network) -> Result<(), Box<dyn Error>> {
    // The time depends on how many activations are zero, so it is taken over a game.
    let (mut game, computer, mut records) = (Game::default(), Computer::new(Level::Medium), vec![]);
    while !game.is_over() {
        records.push(record(&game));
        game.play(computer.choose(&game))?;
    }
    println!("{} multiply-adds a position, if none were skipped", multiply_adds(network));
    for simd in Simd::available() {
        let mut runner = RecordRunner::new(network, simd);
        let time = |record: &Vec<i16>| {
            quickest(|| _ = black_box(runner.outputs(&mut black_box(record.as_slice()), 1)))
        };
        let seconds = records.iter().map(time).sum::<f64>() / records.len() as f64;
        let rate = multiply_adds(network) as f64 / seconds;
        print!(
            "{simd:8}{:6.0} positions and {:4.0} G multiply-adds a second",
            1.0 / seconds,
            rate / 1e9
        );
        match peak(simd) {
            Some(peak) => {
                println!(", {:.0}% of the peak of {:.0} G", 100.0 * rate / peak, peak / 1e9)
            }
            None => println!(),
        }
    }
    Ok(())
}

/// The quickest of many runs is the one that nothing else disturbed.
fn quickest(mut work: impl FnMut()) -> f64 {
    let timed = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    };
    (0..20).map(timed).fold(f64::MAX, f64::min)
}

/// Multiply-adds a second when the core does nothing but the widest byte multiply that it has.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
fn peak(simd: Simd) -> Option<f64> {
    const ROUNDS: u64 = 100_000;
    macro_rules! rate {
        ($instruction:literal, $register:literal, $each:literal) => {{
            // SAFETY: `simd` names an instruction set that this machine has. The loop touches no
            // memory, and only registers that the C convention lets a call overwrite.
            let seconds = quickest(|| unsafe {
                std::arch::asm!(
                    "2:",
                    ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11",
                    concat!($instruction, " ", $register, "\\n, ", $register, "14, ", $register, "15"),
                    ".endr",
                    "dec rax",
                    "jnz 2b",
                    "vzeroupper",
                    inout("rax") ROUNDS => _,
                    clobber_abi("sysv64"),
                    options(nomem, nostack),
                );
            });
            (ROUNDS * 12 * $each) as f64 / seconds
        }};
    }
    match simd.name() {
        "avx2" => Some(rate!("vpmaddubsw", "ymm", 32)),
        "avxvnni" => Some(rate!("{{vex}} vpdpbusd", "ymm", 32)),
        "avx512" => Some(rate!("vpdpbusd", "zmm", 64)),
        _ => None,
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn peak(_: Simd) -> Option<f64> {
    None
}
