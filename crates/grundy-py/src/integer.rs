//! Integers of any size. They cross as bytes, since Python refuses long ones in decimal.

use grundy::Natural;
use num_bigint::BigUint;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};

/// Becomes an `int`.
pub struct Integer(pub Natural);

impl<'py> IntoPyObject<'py> for Integer {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self.0.to_u64() {
            Some(small) => Ok(small.into_pyobject(py)?.into_any()),
            None => from_decimal(py, &self.0.to_string()),
        }
    }
}

#[pyfunction]
pub fn from_decimal<'py>(py: Python<'py>, digits: &str) -> PyResult<Bound<'py, PyAny>> {
    let number = py
        .detach(|| digits.parse::<BigUint>())
        .map_err(|error| PyValueError::new_err(error.to_string()))?;
    py.get_type::<PyInt>()
        .call_method1("from_bytes", (PyBytes::new(py, &number.to_bytes_le()), "little"))
}

#[pyfunction]
pub fn to_decimal(py: Python, little_endian: &[u8]) -> String {
    py.detach(|| BigUint::from_bytes_le(little_endian).to_string())
}
