//! Arithmetic and comparisons.

use grundy_syntax::Span;
use grundy_syntax::tree::{CmpOp, Expr, Kind, Operator, Target};

use super::collections::Class;
use super::{Machine, Run, Value};
use crate::logic::{FALSE, Formula, Logic, Op, Sum};

impl Machine<'_> {
    pub(super) fn update(
        &mut self,
        target: &Target,
        operator: Operator,
        by: &Expr,
        span: Span,
    ) -> Run<()> {
        self.span = span;
        let old = match target {
            Target::Var(var) => self.expression(&Expr { span, kind: Kind::Var(*var) })?,
            // The index is worked out again when it is assigned, so it must do nothing else.
            Target::Item(list, index @ Expr { kind: Kind::Var(_) | Kind::Int(_), .. }) => {
                let (list, index) = (self.expression(list)?, self.expression(index)?);
                self.item(&list, &index)?
            }
            _ => return self.unsupported("this assignment"),
        };
        let by = self.expression(by)?;
        match (&old, operator) {
            (&Value::Collection(list), Operator::Add)
                if self.collections[list].class == Class::List =>
            {
                self.extend(list, &by)
            }
            _ if !old.is_plain() || old.has(&|it| matches!(it, Value::Pieces(_, true))) => {
                self.unsupported("this change to a list")
            }
            _ => self.binary(&old, operator, &by).and_then(|new| self.assign(target, new)),
        }
    }

    pub(super) fn binary(&mut self, a: &Value, operator: Operator, b: &Value) -> Run<Value> {
        let logic = self.logic;
        Ok(match (a, operator, b) {
            (Value::Bool(a), Operator::BitAnd, Value::Bool(b)) => Value::Bool(logic.and([*a, *b])),
            (Value::Bool(a), Operator::BitOr, Value::Bool(b)) => Value::Bool(logic.or([*a, *b])),
            (Value::Bool(a), Operator::BitXor, Value::Bool(b)) => {
                Value::Bool(logic.not(logic.same(*a, *b)))
            }
            (Value::Bool(truth), Operator::Mult, Value::Int(sum))
            | (Value::Int(sum), Operator::Mult, Value::Bool(truth)) => {
                Value::Int(logic.choice(*truth, sum, &Sum::default()))
            }
            _ if let (Some(a), Some(b)) = (a.as_number(logic), b.as_number(logic)) => {
                Value::Int(self.arithmetic(&a, operator, &b)?)
            }
            (Value::Choice(condition, both), ..) | (.., Value::Choice(condition, both)) => {
                let is_left = matches!(a, Value::Choice(..));
                let mut side = |holds, it| {
                    self.assuming(holds, |this| {
                        if is_left {
                            this.binary(it, operator, b)
                        } else {
                            this.binary(a, operator, it)
                        }
                    })
                };
                Value::choice(
                    logic,
                    *condition,
                    &side(*condition, &both[0])?,
                    &side(logic.not(*condition), &both[1])?,
                )
            }
            (Value::Place(place), Operator::Add, Value::Int(more))
                if let (0, Some(1)) = (place, more.as_small()) =>
            {
                Value::Place(1)
            }
            (Value::Items(a, None), Operator::Add, Value::Items(b, None)) => {
                Value::tuple(a.iter().chain(&b[..]).cloned())
            }
            (Value::Pieces(..), Operator::Add, _) | (_, Operator::Add, Value::Pieces(..)) => {
                self.joined_pieces(a, b)?
            }
            (&Value::Collection(one), Operator::Add, &Value::Collection(other))
                if self.collections[one].class == Class::List
                    && self.collections[other].class == Class::List =>
            {
                let list = self.collection(Class::List);
                [a, b]
                    .into_iter()
                    .try_for_each(|it| self.extend(list, it))
                    .map(|()| Value::Collection(list))?
            }
            _ => return self.unsupported("this operation"),
        })
    }

    pub(super) fn arithmetic(&mut self, a: &Sum, operator: Operator, b: &Sum) -> Run<Sum> {
        let (logic, zero) = (self.logic, Sum::default());
        let call = |op| logic.call(op, &[a.clone(), b.clone()]);
        match operator {
            Operator::FloorDiv | Operator::Mod => self.fault(logic.equal(b, &zero)),
            // A negative power is no integer.
            Operator::LShift | Operator::RShift | Operator::Pow => self.fault(logic.less(b, &zero)),
            _ => {}
        }
        Ok(match operator {
            Operator::Add => a + b,
            Operator::Sub => a - b,
            Operator::Mult => logic.product(a, b),
            Operator::FloorDiv => call(Op::Div),
            Operator::Mod => call(Op::Mod),
            Operator::BitAnd => call(Op::And),
            Operator::BitOr => call(Op::Or),
            Operator::BitXor => call(Op::Xor),
            Operator::LShift => logic.product(a, &logic.power_of_two(b)),
            Operator::RShift => logic.call(Op::Div, &[a.clone(), logic.power_of_two(b)]),
            Operator::Pow if a.as_small() == Some(2) => logic.power_of_two(b),
            Operator::Pow if let Some(exponent @ 0..=1000) = b.as_small() => {
                (0..exponent).fold(Sum::of(1), |power, _| logic.product(&power, a))
            }
            Operator::Pow => call(Op::Opaque("a power with a variable exponent")),
            Operator::Div | Operator::MatMult => {
                return self.unsupported("a division that gives a float");
            }
        })
    }

    fn equal(&mut self, a: &Value, b: &Value) -> Run<Formula> {
        let logic = self.logic;
        Ok(match (a, b) {
            (Value::Bool(a), Value::Bool(b)) => logic.same(*a, *b),
            _ if let (Some(a), Some(b)) = (a.as_number(logic), b.as_number(logic)) => {
                logic.equal(&a, &b)
            }
            (Value::Items(a, None), Value::Items(b, None)) if a.len() != b.len() => FALSE,
            (Value::Items(a, None), Value::Items(b, None)) => logic
                .and(a.iter().zip(&b[..]).map(|(a, b)| self.equal(a, b)).collect::<Run<Vec<_>>>()?),
            (Value::Text(a), Value::Text(b)) => Logic::truth(a == b),
            _ => return self.unsupported("this comparison"),
        })
    }

    pub(super) fn compare(&mut self, a: &Value, relation: CmpOp, b: &Value) -> Run<Formula> {
        let logic = self.logic;
        let is_extreme = [a, b].iter().any(|it| matches!(it, Value::Extreme(..)));
        Ok(match relation {
            CmpOp::NotEq => logic.not(self.compare(a, CmpOp::Eq, b)?),
            CmpOp::NotIn => logic.not(self.compare(a, CmpOp::In, b)?),
            CmpOp::Gt => logic.not(self.compare(a, CmpOp::LtE, b)?),
            CmpOp::Lt => logic.not(self.compare(b, CmpOp::LtE, a)?),
            CmpOp::GtE => self.compare(b, CmpOp::LtE, a)?,
            CmpOp::Eq if is_extreme => {
                logic.and([self.extreme_at_most(a, b)?, self.extreme_at_most(b, a)?])
            }
            CmpOp::LtE if is_extreme => self.extreme_at_most(a, b)?,
            CmpOp::Eq => self.equal(a, b)?,
            CmpOp::LtE => logic.at_most(&self.number(a)?, &self.number(b)?),
            CmpOp::In if let Value::Range(ends) = b => self.range_has(ends, &self.number(a)?),
            CmpOp::In => self.any(b, |this, item| this.equal(a, item))?,
            CmpOp::Is | CmpOp::IsNot => return self.unsupported("`is`"),
        })
    }
}
