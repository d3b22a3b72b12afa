//! Times the nim product: `cargo run --release --example nim_product_speed`.

use std::hint::black_box;
use std::time::Instant;

use grundy::Nimber;

fn main() {
    const PRODUCTS: u32 = 10_000_000;
    let mut random = fastrand::Rng::with_seed(1);
    let mut chain = Nimber(1) * Nimber(1);

    // Each product waits for the one before, so this is the latency, which is the worst case.
    let start = Instant::now();
    for _ in 0..PRODUCTS {
        chain *= Nimber(random.u64(1..));
    }
    black_box(chain);
    println!("{:?} a product", start.elapsed() / PRODUCTS);
}
