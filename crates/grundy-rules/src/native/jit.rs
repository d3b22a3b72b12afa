//! Cranelift's functions as code in memory.
#![expect(unsafe_code, reason = "this is where compiled code is entered and freed")]

use std::sync::atomic::Ordering;

use cranelift_codegen::Context;
use cranelift_codegen::isa::CallConv;
use cranelift_codegen::settings::{self, Configurable};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{Module, default_libcall_names};

use crate::lower::{Addresses, Functions};
use crate::runtime::Machine;

/// A compiled entry. It lives as long as its [`Jit`].
#[derive(Clone, Copy)]
pub(crate) struct Code(unsafe extern "C" fn(&mut Machine, *mut ()) -> i64);

impl Code {
    /// # Safety
    ///
    /// Its `Jit` and its constants must be alive, and `data` be what its kind of entry takes.
    #[inline]
    pub(crate) unsafe fn run(self, machine: &mut Machine, data: *mut ()) -> i64 {
        // SAFETY: the caller vouches for it.
        unsafe { self.0(machine, data) }
    }
}

pub(super) struct Jit {
    module: std::mem::ManuallyDrop<JITModule>,
    addresses: Vec<Addresses>,
}

/// Errors name what the native engine does not run.
impl Jit {
    pub(super) fn new() -> Result<Self, String> {
        let mut flags = settings::builder();
        let verifies = if cfg!(debug_assertions) { "true" } else { "false" };
        let choices = [
            ("opt_level", "speed"),
            ("enable_verifier", verifies),
            ("unwind_info", "false"),
            ("enable_probestack", "true"),
            ("probestack_strategy", "inline"),
        ];
        choices.iter().try_for_each(|(name, value)| flags.set(name, value)).map_err(refusal)?;
        let isa = cranelift_native::builder().map_err(refusal)?;
        let isa = isa.finish(settings::Flags::new(flags)).map_err(refusal)?;
        if isa.pointer_bits() != 64 {
            return Err(refusal(say!("it needs 64-bit addresses")));
        }
        let module = JITModule::new(JITBuilder::with_isa(isa, default_libcall_names()));
        Ok(Self { module: std::mem::ManuallyDrop::new(module), addresses: Vec::new() })
    }

    pub(super) fn convention(&self) -> CallConv {
        self.module.isa().default_call_conv()
    }

    /// Compiles an entry, and after it the functions whose addresses it looks up.
    pub(super) fn compile(&mut self, functions: Functions) -> Result<Code, String> {
        let Functions { all, addresses } = functions;
        let mut ids = Vec::new();
        for function in all {
            let id =
                self.module.declare_anonymous_function(&function.signature).map_err(refusal)?;
            let defined = self.module.define_function(id, &mut Context::for_function(function));
            defined.map_err(|error| refusal(format_args!("{error:?}")))?;
            ids.push(id);
        }
        self.module.finalize_definitions().map_err(refusal)?;
        for (&id, address) in ids[1..].iter().zip(&addresses.0) {
            let function = self.module.get_finalized_function(id);
            address.store(function.expose_provenance(), Ordering::Relaxed);
        }
        self.addresses.push(addresses);
        let entry = self.module.get_finalized_function(ids[0]);
        // SAFETY: every entry takes two words and returns one, by the platform's convention.
        Ok(unsafe { std::mem::transmute::<*const u8, Code>(entry) })
    }
}

fn refusal(cause: impl std::fmt::Display) -> String {
    say!("this rule on this machine ({cause})")
}

impl Drop for Jit {
    fn drop(&mut self) {
        // SAFETY: the module is not used again, and code runs only while its engine is borrowed.
        unsafe { std::mem::ManuallyDrop::take(&mut self.module).free_memory() }
    }
}
