//! Times the nim product: `cargo run --release --example nim_product_speed`.

use std::hint::black_box;
use std::time::Instant;

use grundy::Nimber;

const PRODUCTS: u32 = 10_000_000;

fn time(label: &str, step: impl Fn(Nimber, Nimber, Nimber) -> Nimber) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut factor = || Nimber(random.u64(1..));
    let start = Instant::now();
    black_box((0..PRODUCTS).fold(Nimber(1), |last, _| step(last, factor(), factor())));
    println!("{label}: {:?} a product", start.elapsed() / PRODUCTS);
}

fn main() {
    time("independent", |sum, a, b| sum + a * b);
    time("each waiting for the last", |product, a, _| product * a);
}
