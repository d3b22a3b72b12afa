//! Loops, traced turn by turn or for all turns at once.

use grundy_syntax::Constant;
use grundy_syntax::tree::{CmpOp, Expr, Kind, Operator, Stmt, Target, Var};

use super::evidence::Spread;
use super::term::{State, Term, Undecided};
use super::{MOST_STEPS, States, Tracer, arguments_of, decided, divide, merged, offered};

fn assignment(statement: &Stmt) -> Option<(Var, &Expr)> {
    let Stmt::Assign(targets, value) = statement else { return None };
    if let [Target::Var(var)] = targets[..] { Some((var, value)) } else { None }
}

fn all_with(states: States, var: Var, term: Term) -> Option<States> {
    states.into_iter().map(|state| state.with(var, term)).collect()
}

impl<'a> Tracer<'a> {
    /// Runs a loop. `begin` divides the states into those that take a turn and those that end.
    pub(super) fn turns(
        &mut self,
        body: &'a [Stmt],
        mut states: States,
        own: &[Var],
        begin: impl Fn(States, usize) -> Option<[States; 2]>,
    ) -> Option<States> {
        let (outer, mut turn) = (std::mem::take(&mut self.exits), 0);
        while !states.is_empty() {
            self.steps += 1;
            if self.steps >= MOST_STEPS {
                return None;
            }
            let [going, ended] = begin(states, turn)?;
            self.exits.broken.extend(ended);
            states = self.block(body, going)?;
            states.append(&mut self.exits.continued);
            (states, turn) = (merged(states), turn + 1);
        }
        let mut ended = std::mem::replace(&mut self.exits, outer).broken;
        ended.iter_mut().for_each(|state| state.variables.retain(|(var, _)| !own.contains(var)));
        Some(merged(ended))
    }

    pub(super) fn for_loop(
        &mut self,
        var: Var,
        items: &'a Expr,
        body: &'a [Stmt],
        states: States,
    ) -> Option<States> {
        let module = self.module;
        if module.program().is_global(var) {
            return None;
        }
        let is_meant = |first: Var| matches!(items.kind, Kind::Var(var) if var == first);
        let items = self.firsts.iter().find(|(first, _)| is_meant(*first)).map_or(items, |it| it.1);
        if let Some(ends) = arguments_of(items, "range", module) {
            return self.range_loop(var, ends, body, states);
        }
        let listed: Result<Vec<_>, _> = match &items.kind {
            Kind::Var(var)
                if let Constant::Integers(all) = module.constant(*var, MOST_STEPS)? =>
            {
                all.into_iter().map(Term::of).collect()
            }
            Kind::List(all) | Kind::Tuple(all) => State::default().terms(all, module),
            _ => return None,
        };
        let listed = listed.ok()?;
        self.turns(body, states, &[var], |states, turn| match listed.get(turn) {
            Some(&item) => Some([all_with(states, var, item)?, Vec::new()]),
            None => Some([Vec::new(), states]),
        })
    }

    fn range_loop(
        &mut self,
        var: Var,
        ends: &[Expr],
        body: &'a [Stmt],
        states: States,
    ) -> Option<States> {
        let module = self.module;
        let read = |state: &State| match state.terms(ends, module)?[..] {
            [stop] => Ok((Term::constant(0), stop, 1)),
            [start, stop] => Ok((start, stop, 1)),
            [start, stop, step] if let Some(by) = step.known().filter(|&by| by != 0) => {
                Ok((start, stop, by))
            }
            _ => Err(Undecided::Other),
        };
        let mut ended = Vec::new();
        for (mut state, (start, stop, step)) in decided(states, read)? {
            if step == 1
                && let Some(spread) = self.spread(var, [start, stop], body, &state)
            {
                self.evidence.spread(spread)?;
                // What the loop assigns is not known after it.
                let assigned: Vec<_> =
                    body.iter().filter_map(assignment).map(|(var, _)| var).collect();
                state.variables.retain(|(held, _)| *held != var && !assigned.contains(held));
                ended.push(state);
                continue;
            }
            let [first, last] =
                [state.heaps.0, state.heaps.1].map(|heap| (stop.at(heap) - start.at(heap)) / step);
            if first.max(last) >= MOST_STEPS as i128 || self.depth >= 8 {
                return None;
            }
            self.depth += 1;
            ended.extend(self.turns(body, vec![state], &[var], |states, turn| {
                let item =
                    start.combined(Operator::Add, Term::constant(step * turn as i128)).ok()?;
                let relation = if step > 0 { CmpOp::Lt } else { CmpOp::Gt };
                let [going, over] = divide(states, |state| state.relates(item, relation, stop))?;
                Some([all_with(going, var, item)?, over])
            })?);
            self.depth -= 1;
        }
        Some(merged(ended))
    }

    /// The loop as one run of splits, if its body only offers `split(a, m - a)`, perhaps if they differ.
    fn spread(&self, var: Var, range: [Term; 2], body: &[Stmt], state: &State) -> Option<Spread> {
        let (module, (last, before)) = (self.module, body.split_last()?);
        let mut state = state.clone().with(var, Term::COUNTER)?;
        for (index, statement) in before.iter().enumerate() {
            let (var, value) = assignment(statement)?;
            // A variable that is set already could pass from one turn to the next.
            let is_set = state.variable(var, module).is_ok();
            if index >= 4 || is_set || module.program().variables[var].is_captured {
                return None;
            }
            let term = state.term(value, module).ok()?;
            state = state.with(var, term)?;
        }
        let term = |expression| state.term(expression, module).ok();
        let (last, guard) = match last {
            Stmt::If(branches, otherwise) if otherwise.is_empty() => {
                let [(condition, inner)] = &branches[..] else { return None };
                let Kind::Compare(left, links) = &condition.kind else { return None };
                let ([(CmpOp::NotEq, right)], [inner]) = (&links[..], &inner[..]) else {
                    return None;
                };
                (inner, Some(term(left)?.combined(Operator::Sub, term(right)?).ok()?))
            }
            _ => (last, None),
        };
        let option = offered(last, std::slice::from_ref(&state))?;
        let [a, b] = arguments_of(option, "split", module)? else { return None };
        Spread::new([term(a)?, term(b)?], guard, range, state.heaps)
    }
}
