//! Python's plain values as the data of requests, and the data of answers as such values.
//!
//! A long integer crosses as bytes, since Python refuses to write or read it in decimal.

use grundy_query::Error;
use num_bigint::BigInt;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyString};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Unlike `str`, it takes any number of digits.
#[pyfunction]
pub fn decimal(number: &Bound<PyAny>) -> PyResult<String> {
    if let Ok(small) = number.extract::<i64>() {
        return Ok(small.to_string());
    }
    let number = number.py().import("operator")?.call_method1("index", (number,))?;
    let len = number.call_method0("bit_length")?.extract::<usize>()? / 8 + 1;
    let bytes = number.call_method("to_bytes", (len, "little"), Some(&signed(number.py())?))?;
    let big = BigInt::from_signed_bytes_le(bytes.extract()?);
    Ok(number.py().detach(|| big.to_string()))
}

fn signed(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    pyo3::types::IntoPyDict::into_py_dict([("signed", true)], py)
}

fn invalid(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn from_python(value: &Bound<PyAny>) -> PyResult<Value> {
    Ok(if value.is_none() {
        Value::Null
    } else if value.is_instance_of::<PyBool>() {
        value.is_truthy()?.into()
    } else if value.is_instance_of::<PyString>() {
        value.extract::<String>()?.into()
    } else if value.is_instance_of::<PyFloat>() {
        value.extract::<f64>()?.into()
    } else if let Ok(dict) = value.cast::<PyDict>() {
        let fields = dict.iter().map(|(name, it)| Ok((name.extract()?, from_python(&it)?)));
        Value::Object(fields.collect::<PyResult<_>>()?)
    } else if value.is_instance_of::<PyInt>() || !value.hasattr("__iter__")? {
        Value::Number(decimal(value)?.parse().map_err(invalid)?)
    } else {
        Value::Array(value.try_iter()?.map(|it| from_python(&it?)).collect::<PyResult<_>>()?)
    })
}

/// The request or the options that a value stands for.
pub fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, Error> {
    // Read from the value itself, a long number that ends in zeros would pass through a float.
    serde_json::from_str(&value.to_string()).map_err(|error| {
        Error::bad_input(error.to_string().split(" at line ").next().unwrap_or_default())
    })
}

pub fn to_python<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Null => py.None().into_bound_py_any(py),
        Value::Bool(truth) => truth.into_bound_py_any(py),
        Value::String(text) => text.into_bound_py_any(py),
        Value::Number(number) if let Some(small) = number.as_i64() => small.into_bound_py_any(py),
        Value::Number(number) => {
            let big = py.detach(|| number.as_str().parse::<BigInt>()).map_err(invalid)?;
            let bytes = PyBytes::new(py, &big.to_signed_bytes_le());
            py.get_type::<PyInt>().call_method("from_bytes", (bytes, "little"), Some(&signed(py)?))
        }
        Value::Array(items) => items
            .iter()
            .map(|it| to_python(py, it))
            .collect::<PyResult<Vec<_>>>()?
            .into_bound_py_any(py),
        Value::Object(fields) => {
            let dict = PyDict::new(py);
            fields.iter().try_for_each(|(name, it)| dict.set_item(name, to_python(py, it)?))?;
            Ok(dict.into_any())
        }
    }
}
