//! `grundy._native`: the requests of the command line, on Python's values.
//!
//! The package's Python files turn arguments into requests, and answers into classes.

mod call;
mod requests;
mod values;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::{CString, OsString};

    use grundy_core::Nimber;
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::requests::{ask, cells, png_of};
    #[pymodule_export]
    use super::values::decimal;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        let source = CString::new(grundy_query::WORKER)?;
        let worker =
            PyModule::from_code(module.py(), &source, c"<grundy worker>", c"grundy._worker")?;
        ["Codec", "Mistake", "Split", "Worker"]
            .iter()
            .try_for_each(|&name| module.add(name, worker.getattr(name)?))
    }

    #[pyfunction]
    fn command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| grundy_cli::main(arguments))
    }

    #[pyfunction]
    fn nim_product(a: u64, b: u64) -> u64 {
        (Nimber(a) * Nimber(b)).0
    }

    #[pyfunction]
    fn nim_power(base: u64, exponent: u64) -> u64 {
        Nimber(base).pow(exponent).0
    }
}
