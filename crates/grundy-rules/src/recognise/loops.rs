//! Loops, traced turn by turn or for all turns at once.

use grundy_syntax::Constant;
use grundy_syntax::tree::{CmpOp, Expr, Kind, Operator, Stmt, Target, Var};

use super::evidence::Spread;
use super::term::{State, Term, Undecided};
use super::{Exits, MOST_STEPS, Tracer, arguments_of, divide, merged, settle};

impl<'a> Tracer<'a> {
    /// Runs a loop. `begin` divides the states into those that take a turn and those that end.
    pub(super) fn turns(
        &mut self,
        body: &'a [Stmt],
        mut states: Vec<State>,
        own: &[Var],
        begin: impl Fn(Vec<State>, usize) -> Option<[Vec<State>; 2]>,
    ) -> Option<Vec<State>> {
        let (mut exits, mut turn) = (Exits::default(), 0);
        while !states.is_empty() {
            self.steps += 1;
            if self.steps >= MOST_STEPS {
                return None;
            }
            let [going, ended] = begin(states, turn)?;
            exits.0[1].extend(ended);
            states = self.block(body, going, &mut exits)?;
            states.append(&mut exits.0[0]);
            (states, turn) = (merged(states), turn + 1);
        }
        let [_, mut ended] = exits.0;
        ended.iter_mut().for_each(|state| state.variables.retain(|(var, _)| !own.contains(var)));
        Some(merged(ended))
    }

    pub(super) fn for_loop(
        &mut self,
        var: Var,
        mut items: &'a Expr,
        body: &'a [Stmt],
        states: Vec<State>,
    ) -> Option<Vec<State>> {
        let module = self.module;
        if module.program().is_global(var) {
            return None;
        }
        if let Some(&(_, first)) = self
            .firsts
            .iter()
            .find(|(first, _)| matches!(items.kind, Kind::Var(var) if var == *first))
        {
            items = first;
        }
        if let Some(ends) = arguments_of(items, "range", module) {
            return self.range_loop(var, ends, body, states);
        }
        let listed: Option<Vec<_>> = match &items.kind {
            Kind::Var(var)
                if let Constant::Integers(all) = module.constant(*var, MOST_STEPS)? =>
            {
                all.into_iter().map(|it| Term::of(it).ok()).collect()
            }
            Kind::List(all) | Kind::Tuple(all) => {
                all.iter().map(|it| State::default().term(it, module).ok()).collect()
            }
            _ => None,
        };
        let listed = listed?;
        self.turns(body, states, &[var], |states, turn| match listed.get(turn) {
            Some(&item) => Some([
                states.into_iter().map(|it| it.with(var, item)).collect::<Option<_>>()?,
                Vec::new(),
            ]),
            None => Some([Vec::new(), states]),
        })
    }

    fn range_loop(
        &mut self,
        var: Var,
        ends: &[Expr],
        body: &'a [Stmt],
        states: Vec<State>,
    ) -> Option<Vec<State>> {
        let module = self.module;
        let read = |state: &State| match ends
            .iter()
            .map(|end| state.term(end, module))
            .collect::<Result<Vec<_>, _>>()?[..]
        {
            [stop] => Ok((Term::constant(0), stop, 1)),
            [start, stop] => Ok((start, stop, 1)),
            [start, stop, step] => {
                Ok((start, stop, step.known().filter(|&step| step != 0).ok_or(Undecided::Other)?))
            }
            _ => Err(Undecided::Other),
        };
        let mut ended = Vec::new();
        for (mut state, (start, stop, step)) in settle(states, read)? {
            if step == 1
                && let Some(spread) = self.spread(var, [start, stop], body, &state)
            {
                self.evidence.spread(spread)?;
                // What the loop assigns is not known after it.
                let assigned = body.iter().filter_map(|it| {
                    if let Stmt::Assign(all, _) = it { all.first() } else { None }
                });
                let is_stale = |held: Var| {
                    held == var
                        || assigned.clone().any(|it| matches!(it, Target::Var(it) if *it == held))
                };
                state.variables.retain(|&(held, _)| !is_stale(held));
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
                Some([going.into_iter().map(|it| it.with(var, item)).collect::<Option<_>>()?, over])
            })?);
            self.depth -= 1;
        }
        Some(merged(ended))
    }

    /// The loop as one run of splits, if its body only offers `split(a, m - a)`, perhaps if they differ.
    fn spread(
        &self,
        var: Var,
        [start, stop]: [Term; 2],
        body: &'a [Stmt],
        state: &State,
    ) -> Option<Spread> {
        let (module, (last, before)) = (self.module, body.split_last()?);
        let mut state = state.clone().with(var, Term::COUNTER)?;
        for (index, statement) in before.iter().enumerate() {
            let Stmt::Assign(targets, value) = statement else { return None };
            let [Target::Var(var)] = targets[..] else { return None };
            // A variable that is set already could pass from one turn to the next.
            if index >= 4
                || state.variable(var, module).is_ok()
                || module.program().variables[var].is_captured
            {
                return None;
            }
            let term = state.term(value, module).ok()?;
            state = state.with(var, term)?;
        }
        let (last, guard) = match last {
            Stmt::If(branches, otherwise)
                if let ([(condition, inner)], []) = (&branches[..], &otherwise[..])
                    && let (Kind::Compare(left, links), [inner]) =
                        (&condition.kind, &inner[..])
                    && let [(CmpOp::NotEq, right)] = &links[..] =>
            {
                (
                    inner,
                    Some(
                        state
                            .term(left, module)
                            .ok()?
                            .combined(Operator::Sub, state.term(right, module).ok()?)
                            .ok()?,
                    ),
                )
            }
            _ => (last, None),
        };
        let [a, b] =
            arguments_of(self.offered(last, std::slice::from_ref(&state))?, "split", module)?
        else {
            return None;
        };
        Spread::new(
            [state.term(a, module).ok()?, state.term(b, module).ok()?],
            guard,
            [start, stop],
            state.heaps,
        )
    }
}
