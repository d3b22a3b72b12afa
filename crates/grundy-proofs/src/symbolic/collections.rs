//! Lists, sets and generators, as the branches that they hold.

use grundy_syntax::tree::Var;

use super::{Branch, Machine, Run, Value};
use crate::logic::{FALSE, Formula, Sum, TRUE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    List,
    Set,
    /// A tuple or a frozen set.
    Frozen,
    /// It gives its items only once.
    Iterator,
}

pub(super) struct Collection {
    pub(super) branches: Vec<Branch>,
    /// Where it is made.
    guard: Formula,
    /// Whether its branches are its items in their order, and not merely which items it has.
    pub(super) is_ordered: bool,
    pub(super) class: Class,
    /// It must not change after that, as an earlier turn of a loop would then have changed it.
    pub(super) was_read: bool,
}

impl Branch {
    fn of(guard: Formula, value: Value) -> Self {
        Self { variables: Vec::new(), guard, value, is_for_each: false }
    }

    pub(super) fn is_single(&self) -> bool {
        self.variables.is_empty() && !self.is_for_each
    }
}

impl Machine<'_> {
    pub(super) fn collection(&mut self, class: Class) -> usize {
        let (branches, guard) = (Vec::new(), self.state.live);
        self.collections.push(Collection {
            branches,
            guard,
            is_ordered: true,
            class,
            was_read: false,
        });
        self.collections.len() - 1
    }

    pub(super) fn append(&mut self, collection: usize, value: Value) -> Run<()> {
        self.add(collection, vec![Branch::of(TRUE, value)])
    }

    pub(super) fn extend(&mut self, collection: usize, items: &Value) -> Run<()> {
        let (branches, is_ordered) = self.branches(items)?;
        self.collections[collection].is_ordered &= is_ordered;
        self.add(collection, branches)
    }

    fn add(&mut self, collection: usize, branches: Vec<Branch>) -> Run<()> {
        // A generator is run all at once, and not between the turns of the loop that takes its items.
        let generator = self.frames.iter().rfind(|it| it.yields.is_some());
        if generator.is_some_and(|it| collection < it.collections && it.yields != Some(collection))
        {
            return self.unsupported("a generator that changes a collection of its caller");
        } else if self.has_entry && branches.iter().any(|it| it.is_for_each) {
            return self.unsupported("a move that looks at two entries of a list");
        } else if self.collections[collection].was_read {
            return self.unsupported("a change to a collection that was read");
        } else if !branches.iter().all(|it| it.value.is_plain()) {
            return self.unsupported("such an item in a collection");
        }
        let live = |it: Branch| Branch { guard: self.logic.and([self.state.live, it.guard]), ..it };
        let branches =
            Vec::from_iter(branches.into_iter().map(live).filter(|it| it.guard != FALSE));
        self.collections[collection].branches.extend(branches);
        Ok(())
    }

    /// A value that can leave its function: a generator has run, while it still can.
    pub(super) fn settled(&mut self, value: Value) -> Run<Value> {
        match value {
            Value::Generator(..) => {
                let collection = self.collection(Class::Iterator);
                self.extend(collection, &value).map(|()| Value::Collection(collection))
            }
            Value::Choice(condition, both) => {
                let a = self.assuming(condition, |this| this.settled(both[0].clone()))?;
                let b =
                    self.assuming(self.logic.not(condition), |this| this.settled(both[1].clone()))?;
                Ok(Value::Choice(condition, [a, b].into()))
            }
            _ if value.has(&|it| matches!(it, Value::Generator(..) | Value::Function(_))) => {
                self.unsupported("returning a function")
            }
            _ => Ok(value),
        }
    }

    fn read(&mut self, number: usize) -> Run<(Vec<Branch>, bool)> {
        let collection = &self.collections[number];
        let at_loop_start = self.marks.iter().filter_map(|marks| marks.get(number)).min();
        if collection.class == Class::Iterator && (collection.was_read || at_loop_start.is_some()) {
            return self.unsupported("a generator that is used more than once");
        } else if at_loop_start.is_some_and(|&len| len < collection.branches.len()) {
            return self.unsupported("a collection that is read while a loop adds to it");
        }
        let renamed = |branch: &Branch| {
            let (variables, mut renaming) = self.logic.renaming(&branch.variables);
            let guard = if branch.guard == collection.guard {
                TRUE
            } else {
                renaming.formula(branch.guard)
            };
            Branch {
                variables,
                guard,
                value: branch.value.substituted(&mut renaming),
                is_for_each: branch.is_for_each,
            }
        };
        let read = (collection.branches.iter().map(renamed).collect(), collection.is_ordered);
        self.collections[number].was_read = true;
        Ok(read)
    }

    /// The items of anything that a loop can run through, and whether they are in their order.
    pub(crate) fn branches(&mut self, items: &Value) -> Run<(Vec<Branch>, bool)> {
        match items {
            Value::Items(all, _) => {
                Ok((all.iter().map(|it| Branch::of(TRUE, it.clone())).collect(), true))
            }
            Value::Range(ends) => Ok(self.range(ends)),
            Value::Collection(number) => self.read(*number),
            Value::Generator(function, arguments, number) => {
                if self.collections[*number].was_read
                    || self.marks.iter().any(|marks| *number < marks.len())
                {
                    return self.unsupported("a generator that is used more than once");
                }
                self.collections[*number].guard = self.state.live;
                self.run(*function, arguments, Some(*number))?;
                self.read(*number)
            }
            Value::Choice(..) => {
                let (mut all, mut is_ordered) = (Vec::new(), true);
                for (condition, case) in items.cases(self.logic) {
                    let (branches, has_order) =
                        self.assuming(condition, |this| this.branches(&case))?;
                    all.extend(
                        branches.into_iter().map(|it| Branch {
                            guard: self.logic.and([condition, it.guard]),
                            ..it
                        }),
                    );
                    is_ordered &= has_order;
                }
                Ok((all, is_ordered))
            }
            Value::Heaps(None, None) => {
                Ok((vec![self.for_each(Value::Int(self.entry.into()))], true))
            }
            _ => self.unsupported("a loop over this"),
        }
    }

    /// The same as so many values in their order.
    pub(super) fn definite(&mut self, items: &Value) -> Run<Vec<Value>> {
        match self.branches(items)? {
            (all, true) if all.iter().all(|it| it.is_single() && it.guard == TRUE) => {
                Ok(all.into_iter().map(|it| it.value).collect())
            }
            _ => self.unsupported("a sequence whose length is not known"),
        }
    }

    /// Whether a range has a number.
    pub(super) fn range_has(&self, [start, stop, step]: &[Sum; 3], number: &Sum) -> Formula {
        let (logic, zero) = (self.logic, Sum::default());
        let is_between = logic.either(
            logic.less(&zero, step),
            logic.within(start, number, stop),
            logic.within(&stop.plus(1), number, &start.plus(1)),
        );
        logic.and([
            is_between,
            logic.equal(&logic.call(crate::logic::Op::Mod, &[number - start, step.clone()]), &zero),
        ])
    }

    fn range(&mut self, ends @ [start, stop, step]: &[Sum; 3]) -> (Vec<Branch>, bool) {
        let turns = (stop - start).as_small().zip(step.as_small()).filter(|it| it.1 != 0);
        let turns = turns.map(|(span, step)| {
            num_integer::Integer::div_ceil(&i128::from(span), &step.into()).max(0)
        });
        if let Some(turns) = turns.filter(|&it| it <= self.most_unrolled as i128) {
            return (
                (0..turns as i64)
                    .map(|turn| Branch::of(TRUE, Value::Int(start + &step.times(turn))))
                    .collect(),
                true,
            );
        } else if self.is_range_of_places(ends) {
            return (vec![self.for_each(Value::Place(0))], true);
        }
        // Each number from 0 is a bit length, and as one it can be an exponent.
        let variable = self.logic.variable("step");
        let counts_bits = self.logic.counts_bits(stop)
            && start.as_small().is_some_and(|it| it >= 0)
            && step.as_small() == Some(1);
        let number =
            if counts_bits { self.logic.bit_length(&variable.into()) } else { variable.into() };
        (
            vec![Branch {
                variables: vec![variable],
                guard: self.range_has(ends, &number),
                value: Value::Int(number),
                is_for_each: false,
            }],
            true,
        )
    }

    /// The list in a variable with one item changed. No other variable may hold it.
    pub(super) fn with_item(
        &mut self,
        var: Var,
        list: &Value,
        index: &Value,
        item: Value,
    ) -> Run<Value> {
        let others = self
            .state
            .variables
            .iter()
            .filter(|it| *it.0 != var)
            .map(|it| it.1)
            .chain(&self.pinned);
        let is_shared =
            others.chain([&item]).any(|other| other.has(&|it| it.identity() == list.identity()));
        match (list, index) {
            _ if list.identity().is_none() || is_shared => {
                self.unsupported("an assignment to an item of this")
            }
            (Value::Heaps(_, identity), Value::Place(0)) => {
                Ok(Value::Heaps(Some(self.number(&item)?), *identity))
            }
            (Value::Items(items, identity), _) => {
                let place = self.place(index, items.len())?;
                let each = (0..).zip(&items[..]).map(|(nth, old)| {
                    Value::choice(self.logic, self.logic.equal(&place, &Sum::of(nth)), &item, old)
                });
                Ok(Value::Items(each.collect(), *identity))
            }
            _ => self.unsupported("an assignment to this item"),
        }
    }

    /// An index as a place from 0.
    pub(super) fn place(&mut self, index: &Value, len: usize) -> Run<Sum> {
        let (index, len) = (self.number(index)?, Sum::of(len));
        self.fault(self.logic.not(self.logic.within(&-&len, &index, &len)));
        Ok(self.logic.choice(self.logic.less(&index, &Sum::default()), &(&index + &len), &index))
    }

    /// The item at a place among some, of which the first is at `first`.
    pub(super) fn pick(&self, items: &[Value], first: usize, place: &Sum) -> Value {
        let half = items.len() / 2;
        match (items, self.logic.less(place, &Sum::of(first + half))) {
            ([], _) => Value::Int(Sum::default()),
            ([only], _) => only.clone(),
            (_, TRUE) => self.pick(&items[..half], first, place),
            (_, FALSE) => self.pick(&items[half..], first + half, place),
            (_, is_early) => Value::choice(
                self.logic,
                is_early,
                &self.pick(&items[..half], first, place),
                &self.pick(&items[half..], first + half, place),
            ),
        }
    }
}
