//! Truth and comparisons, as values and as branches.

use cranelift_codegen::ir::InstBuilder;
use cranelift_codegen::ir::condcodes::{CondCode, IntCC};
use grundy_syntax::tree::{CmpOp, Expr, Kind, Operator};

use super::constants::SHORT;
use super::flow::Label;
use super::value::{Num, Val};
use super::{Dead, Lowered, Lowerer, Scope, Variables};
use crate::runtime::{Class, Frozen, Obj, helpers};

fn relation(operator: CmpOp) -> Option<IntCC> {
    Some(match operator {
        CmpOp::Eq => IntCC::Equal,
        CmpOp::NotEq => IntCC::NotEqual,
        CmpOp::Lt => IntCC::SignedLessThan,
        CmpOp::LtE => IntCC::SignedLessThanOrEqual,
        CmpOp::Gt => IntCC::SignedGreaterThan,
        CmpOp::GtE => IntCC::SignedGreaterThanOrEqual,
        _ => return None,
    })
}

/// The bounds of `a` where the relation holds; `None` if it never does.
fn narrowed(a: Num, relation: IntCC, b: Num) -> Option<Num> {
    let (lo, hi) = match relation {
        IntCC::Equal => (b.lo, b.hi),
        IntCC::SignedLessThan => (a.lo, b.hi.checked_sub(1)?),
        IntCC::SignedLessThanOrEqual => (a.lo, b.hi),
        IntCC::SignedGreaterThan => (b.lo.checked_add(1)?, a.hi),
        IntCC::SignedGreaterThanOrEqual => (b.lo, a.hi),
        _ if b.known() == Some(a.lo) => (a.lo.checked_add(1)?, a.hi),
        _ if b.known() == Some(a.hi) => (a.lo, a.hi.checked_sub(1)?),
        _ => (a.lo, a.hi),
    };
    Some(Num { lo: lo.max(a.lo), hi: hi.min(a.hi), ..a }).filter(|it| it.lo <= it.hi)
}

/// Tightens the bounds of each variable that holds the word of `learnt`.
fn learn(variables: &mut Variables, learnt: Num) {
    for value in variables.values_mut() {
        if let Val::Int(num) | Val::Bool(num) = value
            && num.word.is_some()
            && num.word == learnt.word
        {
            *num = narrowed(*num, IntCC::Equal, learnt).unwrap_or(*num);
        }
    }
}

impl Lowerer<'_> {
    /// Jumps to the first label if the expression is true, and else to the second.
    pub(super) fn test(&mut self, scope: Scope, condition: &Expr, labels: [Label; 2]) -> Dead {
        self.try_test(scope, condition, labels).unwrap_or(Dead)
    }

    fn try_test(&mut self, scope: Scope, condition: &Expr, [yes, no]: [Label; 2]) -> Lowered<Dead> {
        match &condition.kind {
            Kind::Not(inner) => Ok(self.test(scope, inner, [no, yes])),
            Kind::And(all) | Kind::Or(all) => {
                let is_and = matches!(condition.kind, Kind::And(_));
                for one in all {
                    let next = self.label();
                    self.test(scope, one, if is_and { [next, no] } else { [yes, next] });
                    self.bind(next)?;
                }
                Ok(self.jump(if is_and { yes } else { no }))
            }
            Kind::Compare(first, links) => {
                let mut left = self.expression(scope, first)?;
                for (index, (operator, right)) in links.iter().enumerate() {
                    let right = self.compared(scope, *operator, right, index + 1 == links.len())?;
                    let next = self.label();
                    self.at(scope, condition.span);
                    match (left.as_num(), relation(*operator), right.as_num()) {
                        (Some(a), Some(relation), Some(b)) => {
                            self.branch_on(a, relation, b, [next, no])
                        }
                        _ => {
                            let holds = self.compare(&left, *operator, &right)?;
                            self.branch(holds, [next, no])
                        }
                    };
                    self.bind(next)?;
                    left = right;
                }
                Ok(self.jump(yes))
            }
            _ => {
                let value = self.expression(scope, condition)?;
                self.at(scope, condition.span);
                let truth = value.as_num().map_or_else(|| self.truth(&value), Ok)?;
                Ok(self.branch_on(truth, IntCC::NotEqual, Num::constant(0), [yes, no]))
            }
        }
    }

    pub(super) fn branch_on(&mut self, a: Num, relation: IntCC, b: Num, to: [Label; 2]) -> Dead {
        let holds = self.relate(a, relation, b);
        if holds.known().is_none() {
            self.note_comparison(a, relation, b);
        }
        self.branch_and(holds, to, |variables, side| {
            let relation = if side { relation } else { relation.complement() };
            let both = [narrowed(a, relation, b), narrowed(b, relation.swap_args(), a)];
            both.into_iter().flatten().for_each(|learnt| learn(variables, learnt));
        })
    }

    /// The right side of a comparison. A display that is only searched need not be built.
    pub(super) fn compared(
        &mut self,
        scope: Scope,
        operator: CmpOp,
        right: &Expr,
        is_last: bool,
    ) -> Lowered {
        if !is_last || !matches!(operator, CmpOp::In | CmpOp::NotIn) {
            return self.expression(scope, right);
        }
        let listed = right.argument_of("set").map(|it| it.argument_of("frozenset").unwrap_or(it));
        let is_plain = |item: &Expr| matches!(item.kind, Kind::Int(_) | Kind::Text(_));
        let listed =
            listed.filter(|it| matches!(&it.kind, Kind::Tuple(all) if all.iter().all(is_plain)));
        self.sequence(scope, listed.unwrap_or(right))
    }

    pub(super) fn relate(&mut self, a: Num, relation: IntCC, b: Num) -> Num {
        match [relation, relation.complement()].map(|relation| narrowed(a, relation, b).is_some()) {
            [true, true] => {
                let (x, y) = (self.word(a), self.word(b));
                let holds = self.ins().icmp(relation, x, y);
                self.flag(holds)
            }
            [holds, _] => Num::constant(holds.into()),
        }
    }

    pub(super) fn negated(&mut self, truth: Num) -> Num {
        self.relate(truth, IntCC::Equal, Num::constant(0))
    }

    /// 1 or 0, as Python finds it true or false.
    pub(super) fn truth(&mut self, value: &Val) -> Lowered<Num> {
        let size = match value {
            Val::Int(num) | Val::Bool(num) => *num,
            Val::Constant(it) if *it == Frozen::NONE => Num::constant(0),
            Val::Function(_) | Val::Library(_) => Num::constant(1),
            Val::Tuple(_) | Val::Range(_) => self.len(value)?,
            _ if let Some(row) = self.as_row(value) => row.len,
            _ => {
                let (object, slow) = (self.boxed(value)?, self.new_block());
                self.leave_unless_small(object, slow);
                let small = self.ins().sshr_imm_s(object, 1);
                Num::any(self.rejoin(small, slow, |this| {
                    let truth = this.help(helpers::TRUTH, &[object]);
                    this.ins().iadd_imm_s(truth, -Obj::FALSE.word())
                }))
            }
        };
        Ok(self.relate(size, IntCC::NotEqual, Num::constant(0)))
    }

    pub(super) fn compare(&mut self, a: &Val, operator: CmpOp, b: &Val) -> Lowered<Num> {
        let holds = match operator {
            CmpOp::Eq | CmpOp::NotEq => self.equal(a, b),
            CmpOp::Is | CmpOp::IsNot => self.identical(a, b),
            CmpOp::In | CmpOp::NotIn => self.contains(b, a),
            CmpOp::Lt | CmpOp::LtE => self.ordered(a, operator == CmpOp::Lt, b),
            CmpOp::Gt | CmpOp::GtE => self.ordered(b, operator == CmpOp::Gt, a),
        }?;
        let is_negated = matches!(operator, CmpOp::NotEq | CmpOp::IsNot | CmpOp::NotIn);
        Ok(if is_negated { self.negated(holds) } else { holds })
    }

    fn ordered(&mut self, a: &Val, is_strict: bool, b: &Val) -> Lowered<Num> {
        let relation = if is_strict { IntCC::SignedLessThan } else { IntCC::SignedLessThanOrEqual };
        if a.as_num().or(b.as_num()).is_none() {
            return self.relate_objects(a, relation, b);
        }
        let (a, b) = (self.integer(a)?, self.integer(b)?);
        Ok(self.relate(a, relation, b))
    }

    /// Compares small integers by their words, and all else by a helper.
    fn relate_objects(&mut self, a: &Val, relation: IntCC, b: &Val) -> Lowered<Num> {
        let (x, y, slow) = (self.boxed(a)?, self.boxed(b)?, self.new_block());
        let (helper, plain) = match relation {
            // Letters are equal by their words too.
            IntCC::Equal => (helpers::EQUAL, 3),
            IntCC::SignedLessThan => (helpers::LESS, 1),
            _ => (helpers::AT_MOST, 1),
        };
        for object in [x, y] {
            let tag = self.ins().band_imm_s(object, plain);
            self.leave_when(tag, IntCC::Equal, 0, slow);
        }
        let holds = self.relate(Num::any(x), relation, Num::any(y));
        let holds = self.word(holds);
        let holds = self.rejoin(holds, slow, |this| {
            let answer = this.help(helper, &[x, y]);
            let holds = this.is(answer, IntCC::Equal, Obj::TRUE.word());
            let holds = this.flag(holds);
            this.word(holds)
        });
        Ok(Num::within(holds, 0, 1))
    }

    fn equal(&mut self, a: &Val, b: &Val) -> Lowered<Num> {
        let has_one_word = |it: &Val| matches!(it, Val::Constant(it) if *it == Frozen::NONE || it.get().as_letter().is_some());
        match (a, b) {
            _ if let (Some(a), Some(b)) = (a.as_num(), b.as_num()) => {
                Ok(self.relate(a, IntCC::Equal, b))
            }
            (Val::Tuple(a), Val::Tuple(b)) if a.len() != b.len() => Ok(Num::constant(0)),
            (Val::Tuple(a), Val::Tuple(b)) => {
                a.iter().zip(&b[..]).try_fold(Num::constant(1), |all, (a, b)| {
                    let same = self.equal(a, b)?;
                    Ok(self.bitwise(all, Operator::BitAnd, same))
                })
            }
            (Val::Constant(a), Val::Constant(b))
                if let [a, b] = [a.get(), b.get()]
                    && [a, b].map(Obj::class) == [Class::Text; 2] =>
            {
                let same_letters = a.items().zip(b.items()).is_some_and(|(a, b)| a.eq(b));
                Ok(Num::constant((a == b || same_letters).into()))
            }
            _ if has_one_word(a) || has_one_word(b) => self.same_word(a, b),
            _ => self.relate_objects(a, IntCC::Equal, b),
        }
    }

    /// For objects of which one is alone of its kind.
    fn same_word(&mut self, a: &Val, b: &Val) -> Lowered<Num> {
        match (a, b) {
            (Val::Bool(a), Val::Bool(b)) => Ok(self.relate(*a, IntCC::Equal, *b)),
            (Val::Object(..) | Val::Unusable, _) | (_, Val::Object(..) | Val::Unusable) => {
                let (x, y) = (self.boxed(a)?, self.boxed(b)?);
                Ok(self.relate(Num::any(x), IntCC::Equal, Num::any(y)))
            }
            _ => Ok(Num::constant((a == b).into())),
        }
    }

    fn identical(&mut self, a: &Val, b: &Val) -> Lowered<Num> {
        let is_unique = |it: &Val| *it == Val::NONE || matches!(it, Val::Bool(_));
        match b {
            Val::Library("_give_up" | "dataclass" | "namedtuple" | "NamedTuple") => {
                Ok(Num::constant((a == b).into()))
            }
            _ if is_unique(a) || is_unique(b) => self.same_word(a, b),
            _ => Err(self.unsupported("`is` between these")),
        }
    }

    fn contains(&mut self, container: &Val, item: &Val) -> Lowered<Num> {
        let is_numeric = |it: &Val| it.as_num().is_some();
        let is_hashable =
            is_numeric(item) || matches!(item, Val::Tuple(all) if all.iter().all(is_numeric));
        let listed = match container {
            Val::Constant(text) if text.get().class() == Class::Text => None,
            Val::Constant(table) if is_hashable && let Some(keys) = table.keys(SHORT) => {
                Some(keys.into_iter().map(Val::of).collect())
            }
            _ => container.items(SHORT),
        };
        let found = match (container, listed) {
            (_, Some(listed)) => {
                return listed.iter().try_fold(Num::constant(0), |any, listed| {
                    let same = self.equal(listed, item)?;
                    Ok(self.bitwise(any, Operator::BitOr, same))
                });
            }
            (Val::Range(ends), _) => {
                let [start, stop, step] = ends.map(Val::Int);
                self.call_library("_range_contains", &[start, stop, step, item.clone()])
            }
            (Val::Generator(_), _) => {
                self.call_library("_contains", &[container.clone(), item.clone()])
            }
            _ => self.apply(helpers::CONTAINS, &[container.clone(), item.clone()]),
        }?;
        self.truth(&found)
    }
}
