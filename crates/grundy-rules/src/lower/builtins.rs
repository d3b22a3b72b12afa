//! The builtins and methods that the compiler does itself, and the way to all others.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{InstBuilder, Value};
use grundy_syntax::tree::{Form, Operator};

use super::calls::Arguments;
use super::value::{Closure, Num, Val};
use super::{Lowered, Lowerer};
use crate::halt::Cause;
use crate::runtime::{Obj, helpers};

/// Below this a floating-point square root rounds as the exact one does.
const EXACT_ROOTS: i64 = 1 << 48;

fn operator(name: &str) -> Option<Operator> {
    Some(match name {
        "add" => Operator::Add,
        "and_" => Operator::BitAnd,
        "mul" => Operator::Mult,
        "or_" => Operator::BitOr,
        "pow" => Operator::Pow,
        "sub" => Operator::Sub,
        "xor" => Operator::BitXor,
        _ => return None,
    })
}

impl Lowerer<'_> {
    pub(super) fn call_method(
        &mut self,
        object: Val,
        name: &str,
        arguments: &Arguments,
    ) -> Lowered {
        let Arguments { positional: Val::Tuple(positional), keywords } = arguments else {
            return Err(self.unsupported("`*` in this call"));
        };
        if matches!(name, "bit_length" | "bit_count") && positional.len() + keywords.len() == 0 {
            let num = self.integer(&object)?;
            return Ok(Val::Int(self.count_bits(num, name == "bit_count")));
        }
        if let ("append", [item], []) = (name, &positional[..], keywords) {
            return self.append(&object, item).map(|()| Val::NONE);
        }
        let all = Arguments { keywords, ..Arguments::of(&[&[object], &positional[..]].concat()) };
        let called = self.try_library(&format!("method_{name}"), &all);
        called.unwrap_or_else(|| self.call_runtime(&format!(".{name}"), &all))
    }

    pub(super) fn call_builtin(&mut self, name: &str, arguments: &Arguments) -> Lowered {
        match (name, &arguments.positional, arguments.keywords) {
            ("split", parts, []) => {
                self.is_stale |=
                    !std::mem::replace(&mut self.unit.has_splits, true) && self.marker.is_some();
                Ok(Val::Split(parts.clone().into()))
            }
            ("replace", Val::Tuple(all), changes) if let [object] = &all[..] => {
                self.replaced(object, Form::Dataclass, changes)
            }
            ("lru_cache", Val::Tuple(all), _) if !matches!(all[..], [Val::Function(_)]) => {
                Ok(Val::Library("cache"))
            }
            (_, Val::Tuple(all), []) if let Some(result) = self.intrinsic(name, all)? => Ok(result),
            _ if let Some(called) = self.try_library(name, arguments) => called,
            _ => self.call_runtime(name, arguments),
        }
    }

    fn call_runtime(&mut self, name: &str, arguments: &Arguments) -> Lowered {
        let (Val::Tuple(positional), []) = (&arguments.positional, arguments.keywords) else {
            return Err(self.unsupported(say!("`{name}` with such arguments")));
        };
        let mut arguments = positional.to_vec();
        if helpers::drains(name)
            && let Some(last) = arguments.pop()
        {
            arguments.push(self.drained(last)?);
        }
        let helper = helpers::called(name).ok_or_else(|| self.unsupported(format!("`{name}`")))?;
        self.apply(helper, &arguments)
    }

    fn intrinsic(&mut self, name: &str, arguments: &[Val]) -> Lowered<Option<Val>> {
        Ok(Some(match (name, arguments) {
            ("range", [_] | [_, _] | [_, _, _]) => self.range(arguments)?,
            ("len", [items]) => Val::Int(self.len(items)?),
            ("divmod", [a, b]) => {
                let (a, b) = (self.integer(a)?, self.integer(b)?);
                Val::Tuple(self.divmod(a, b)?.map(Val::Int).into())
            }
            ("bool", [value]) => Val::Bool(self.truth(value)?),
            ("tuple", [items]) => self.tuple(items.clone())?,
            ("list", [items @ Val::Generator(_)]) => self.drained(items.clone())?,
            ("set", [items @ Val::Generator(_)]) => {
                let set = self.apply(helpers::SET, &[])?;
                self.each(items.clone(), &|this, item| {
                    this.apply(helpers::ADD, &[set.clone(), item]).map(drop)
                })?;
                set
            }
            ("reversed", [Val::Range(ends)]) => {
                let range = self.call_library("_reversed_range", &ends.map(Val::Int))?;
                self.call_library("iter", &[range])?
            }
            ("isinstance", [value, classes]) => Val::Bool(self.is_instance(value, classes)?),
            ("defaultdict", [class @ Val::Library("int" | "list" | "set")]) => {
                let model = self.model(class)?;
                self.apply(helpers::DEFAULTDICT, &[model])?
            }
            // The runtime would take it for an object of the class to make.
            ("defaultdict", [value]) if value.is_data() => {
                return Err(self.unsupported("this class"));
            }
            ("cache" | "lru_cache", [Val::Function(closure)]) => {
                Val::Function(Closure { is_cached: true, ..*closure })
            }
            ("setrecursionlimit", [Val::Int(Num { lo: 1000.., hi: ..=0x7fff_ffff, .. })]) => {
                Val::NONE
            }
            (_, [a, b]) if let Some(operator) = operator(name) => {
                self.binary(a, operator, b, false)?
            }

            ("_give_up", [Val::Constant(what)]) => {
                let letters = what.items().into_iter().flatten();
                let what: String =
                    letters.filter_map(|it| char::from_u32(it.get().as_letter()?)).collect();
                return Err(self.unsupported(what));
            }
            ("_is_constant", [value]) => Val::bool(value.known().is_some()),
            ("_is_lazy", [value]) => Val::bool(matches!(value, Val::Generator(_))),
            ("_indexable" | "_pool", [items @ (Val::Tuple(_) | Val::Range(_))]) => items.clone(),
            ("_indexable" | "_pool", [items @ Val::Constant(row)]) if row.items().is_some() => {
                items.clone()
            }
            ("_pool", [items]) => self.tuple(items.clone())?,
            ("_indexable", [items]) => {
                let items = self.drained(items.clone())?;
                let object = self.boxed(&items)?;
                Val::object(self.iterable(object))
            }
            ("_record", _) => self.apply(helpers::NEW_RECORD, arguments)?,
            ("_sort", _) => self.apply(helpers::SORT, arguments)?,
            _ => return self.numeric(name, arguments),
        }))
    }

    fn numeric(&mut self, name: &str, arguments: &[Val]) -> Lowered<Option<Val>> {
        let compared = if let [Val::Tuple(items)] = arguments { &items[..] } else { arguments };
        let compared: Option<Vec<_>> = compared.iter().map(Val::as_int).collect();
        Ok(Some(Val::Int(match (name, arguments) {
            ("min" | "max", _)
                if let Some([first, others @ ..]) = compared.as_deref()
                    && !others.is_empty() =>
            {
                others.iter().fold(*first, |best, &it| self.extreme(best, name == "max", it))
            }
            ("abs", [value]) => self.integer(value).map(|num| self.magnitude(num))?,
            ("gcd", [a, b]) => {
                let (a, b) = (self.integer(a)?, self.integer(b)?);
                self.gcd(a, b)
            }
            ("isqrt", [value]) => self.integer(value).and_then(|num| self.isqrt(num))?,
            ("sqrt", [value]) => {
                let float = || Cause::Unsupported(say!("this floating-point root"));
                let num = self.integer(value).and_then(|num| self.at_least(num, 0, float()))?;
                let room = self.arithmetic(Num::constant(EXACT_ROOTS), Operator::Sub, num)?;
                self.at_least(room, 0, float())?;
                return Ok(Some(Val::Root(num)));
            }
            ("int" | "floor", [Val::Root(num)]) => self.isqrt(*num)?,
            ("ceil", [Val::Root(num)]) => {
                return self.call_library("_root_ceiling", &[Val::Int(*num)]).map(Some);
            }
            ("int", [Val::Int(num) | Val::Bool(num)]) => *num,
            ("int", [Val::Object(Some(object), _)]) => self.digit_or_integer(*object)?,
            ("floor" | "ceil", [value]) => self.integer(value)?,
            _ => return Ok(None),
        })))
    }

    /// `int` of an object, which is most often one digit of a string.
    fn digit_or_integer(&mut self, object: Value) -> Lowered<Num> {
        let (offset, slow) =
            (self.ins().iadd_imm_s(object, -Obj::letter('0'.into()).word()), self.new_block());
        // Letters are 8 apart, and any other object comes out huge.
        let digit = self.ins().rotr_imm_s(offset, 3);
        self.leave_when(digit, IntCC::UnsignedGreaterThan, 9, slow);
        let (fast, done, variables) = (self.body.block, self.label(), self.variables.clone());
        self.body.block = slow;
        let number = self.call_runtime("int", &Arguments::of(&[Val::object(object)]));
        self.carry(done, number);
        (self.body.block, self.variables) = (fast, variables);
        self.carry(done, Ok(Val::Int(Num::within(digit, 0, 9))));
        self.bind(done).and_then(|number| self.integer(&number))
    }

    fn range(&mut self, arguments: &[Val]) -> Lowered {
        let nums = arguments.iter().map(|it| self.integer(it)).collect::<Lowered<Vec<_>>>()?;
        let [zero, one] = [0, 1].map(Num::constant);
        Ok(Val::Range(match nums[..] {
            [start, stop, step] => {
                [start, stop, self.nonzero(step, "ValueError: the step of a range is 0")?]
            }
            [start, stop] => [start, stop, one],
            _ => [zero, nums[0], one],
        }))
    }

    /// An object of the class that a builtin makes.
    fn model(&mut self, class: &Val) -> Lowered {
        match class {
            Val::Library("int") => Ok(Val::int(0)),
            Val::Library("bool") => Ok(Val::bool(false)),
            Val::Library("str") => self.apply(helpers::CHR, &[Val::int(0)]),
            Val::Library("tuple") => Ok(Val::Tuple([].into())),
            Val::Library(name @ ("list" | "set" | "frozenset" | "dict")) => {
                self.call_runtime(name, &Arguments::of(&[]))
            }
            _ => Err(self.unsupported("this class")),
        }
    }

    fn is_instance(&mut self, value: &Val, classes: &Val) -> Lowered<Num> {
        let classes =
            if let Val::Tuple(classes) = classes { classes } else { std::slice::from_ref(classes) };
        classes.iter().try_fold(Num::constant(0), |any, class| {
            let is_one = match (value, class) {
                (_, Val::Function(class)) => Val::Bool(self.is_record(value, class.function)?),
                (Val::Int(_), Val::Library(name)) => Val::bool(*name == "int"),
                (Val::Tuple(_), Val::Library(name)) => Val::bool(*name == "tuple"),
                (Val::Range(_), Val::Library(name)) => Val::bool(*name == "range"),
                _ => {
                    let model = self.model(class)?;
                    self.apply(helpers::IS_LIKE, &[value.clone(), model])?
                }
            };
            self.truth(&is_one).map(|is_one| self.bitwise(any, Operator::BitOr, is_one))
        })
    }
}
