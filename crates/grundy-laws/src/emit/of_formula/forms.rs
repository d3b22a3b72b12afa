//! Lists, maps and folds as code: comprehensions in Python, and loops where it is compiled.

use super::{Frame, Style, Translator};
use crate::emit::code::{Routine, Statement, Term, Type};
use crate::formula::{Expr, Form, G, Op};
use crate::lists::{Aggregate, View};
use crate::table::MOST_AXES;

fn borrowed(list: Term) -> Term {
    Term::Borrow(list.into())
}

/// The operation that adds an entry to an aggregate, if one does.
fn operation(aggregate: Aggregate) -> Option<Op> {
    match aggregate {
        Aggregate::Total => Some(Op::Add),
        Aggregate::XorAll => Some(Op::Xor),
        Aggregate::OrAll => Some(Op::Or),
        _ => None,
    }
}

impl Frame {
    /// The same where `X`, `Y` and `G` are these.
    fn binding(&self, bound: [Term; 3]) -> Self {
        let mut frame = self.clone();
        frame.arguments[MOST_AXES..].clone_from_slice(&bound);
        frame
    }
}

impl Translator {
    pub(super) fn form(&mut self, form: Form, all: &[Expr], frame: &Frame) -> Term {
        let is_compiled = self.style == Style::Compiled;
        match (form, all) {
            (Form::View(view @ (View::Parents | View::Labels)), [Expr::Arg(index)])
                if let Some(lists) = &frame.trees[*index] =>
            {
                lists[usize::from(view == View::Labels)].clone()
            }
            (Form::View(view), [of, with @ ..]) => {
                let of = self.number(of, frame);
                let of = if view.is_of_number() { of } else { borrowed(of) };
                Term::Call(view.name(), [of].into_iter().chain(self.numbers(with, frame)).collect())
            }
            (Form::Map, [body, lists @ ..]) if is_compiled => {
                let name = self.fresh("values");
                self.before.push(Statement::AssignList(name.clone(), Term::List(Vec::new())));
                self.each(body, lists, Term::Int(0), frame, |value| {
                    Statement::Push(name.clone(), value)
                });
                Term::Name(name)
            }
            (Form::Map, [body, lists @ ..]) => self.comprehension(body, lists, frame),
            (Form::Aggregate(aggregate), [list]) => self.aggregate(aggregate, list, frame),
            (Form::Fold, [step, start, list]) if is_compiled => {
                let (state, start) = (Term::Name(self.fresh("state")), self.number(start, frame));
                self.before.push(Statement::Assign(state.clone(), start));
                self.each(step, std::slice::from_ref(list), state.clone(), frame, |value| {
                    Statement::Assign(state.clone(), value)
                });
                state
            }
            (Form::Fold, [step, start, list]) => {
                let [g, x] = self.variables(["g", "x"]);
                let step = self
                    .number(step, &frame.binding([Term::name(&x), Term::Int(0), Term::name(&g)]));
                let arguments = [Term::Lambda([g, x], step.into())]
                    .into_iter()
                    .chain(self.numbers([list, start], frame));
                Term::Call("fold".into(), arguments.collect())
            }
            (Form::TreeFold(aggregate), [inner, outer, tree]) if self.style == Style::Words => {
                self.recursion(aggregate, [inner, outer], tree, frame)
            }
            (Form::TreeFold(aggregate), [inner, outer, tree]) => {
                self.upwards(aggregate, [inner, outer], tree, frame)
            }
            _ => Term::List(self.numbers(all, frame)),
        }
    }

    /// Names for the variables of one loop, which others may have again.
    fn variables<const COUNT: usize>(&mut self, names: [&str; COUNT]) -> [String; COUNT] {
        let names = names.map(|name| self.fresh(name));
        self.taken.truncate(self.taken.len() - COUNT);
        names
    }

    fn comprehension(&mut self, body: &Expr, lists: &[Expr], frame: &Frame) -> Term {
        let is_indexed = matches!(lists, [_, Expr::Form(Form::View(View::Indices), _)]);
        let [x, y] = self.variables(["x", if is_indexed { "i" } else { "y" }]);
        let body =
            self.number(body, &frame.binding([Term::name(&x), Term::name(&y), Term::Int(0)]));
        Term::Comprehension(
            body.into(),
            [x, y].into_iter().zip(self.numbers(lists, frame)).collect(),
        )
    }

    /// A list that has a name.
    fn named(&mut self, list: &Expr, frame: &Frame) -> Term {
        let list = self.number(list, frame);
        if matches!(list, Term::Name(_)) {
            return list;
        }
        let name = self.fresh("entries");
        self.before.push(Statement::AssignList(name.clone(), list));
        Term::Name(name)
    }

    /// Adds a loop that does something with each value of `body`, in which `G` is `state`.
    fn each(
        &mut self,
        body: &Expr,
        lists: &[Expr],
        state: Term,
        frame: &Frame,
        action: impl Fn(Term) -> Statement,
    ) {
        let [x, i] = self.variables(["x", "i"]);
        let [list, partner] = lists else {
            let (list, frame) = (
                self.number(&lists[0], frame),
                frame.binding([Term::name(&x), Term::Int(0), state]),
            );
            let body = vec![action(self.number(body, &frame))];
            return self.before.push(Statement::Each(x, list, body));
        };
        let (list, place) = (self.named(list, frame), Term::name(&i));
        let (shorter, y) = match partner {
            Expr::Form(Form::View(View::Indices), _) => (list.clone(), place.clone()),
            _ => {
                let partner = self.named(partner, frame);
                (partner.clone(), partner.at(&place))
            }
        };
        let body = vec![action(self.number(body, &frame.binding([list.at(&place), y, state])))];
        self.before.push(Statement::For(i, [Term::Int(0), Term::Len(shorter.into())], body));
    }

    fn aggregate(&mut self, aggregate: Aggregate, list: &Expr, frame: &Frame) -> Term {
        let ((body, lists), is_compiled) = (list.as_map(), self.style == Style::Compiled);
        match aggregate {
            Aggregate::Length => Term::Len(self.number(list, frame).into()),
            Aggregate::Entry(place) if is_compiled => {
                let list = self.named(list, frame);
                let from_end =
                    Term::Len(list.clone().into()).op(Op::Sub, Term::Int(-i128::from(place)));
                list.at(&if place < 0 { from_end } else { Term::Int(place.into()) })
            }
            Aggregate::Entry(place) => self.number(list, frame).at(&Term::Int(place.into())),
            Aggregate::All | Aggregate::Any if is_compiled => {
                let (counted, op) = if aggregate == Aggregate::All {
                    (body.negated().simplified(), Op::Eq)
                } else {
                    (body, Op::Gt)
                };
                self.aggregate(Aggregate::Total, &counted.over(lists), frame).op(op, Term::Int(0))
            }
            _ if let (true, Some(op)) = (is_compiled, operation(aggregate)) => {
                let result =
                    Term::Name(self.fresh(if body.is_condition() { "count" } else { "result" }));
                self.before.push(Statement::Assign(result.clone(), Term::Int(0)));
                self.each(&body, lists, Term::Int(0), frame, |value| {
                    Statement::Update(result.clone(), op, value)
                });
                result
            }
            _ => Term::Call(aggregate.name(), vec![borrowed(self.number(list, frame))]),
        }
    }

    /// A recursion over a tree as a loop from its last vertex to its first.
    fn upwards(
        &mut self,
        aggregate: Aggregate,
        [inner, outer]: [&Expr; 2],
        tree: &Expr,
        frame: &Frame,
    ) -> Term {
        let [parents, labels] =
            [View::Parents, View::Labels].map(|view| self.named(&tree.view(view, None), frame));
        let (name, vertex) = (self.fresh("gathered"), Term::Name(self.fresh("vertex")));
        let (gathered, len, parent) =
            (Term::name(&name), Term::Len(parents.clone().into()), parents.at(&vertex));
        let value_of = |this: &mut Self, vertex: &Term| {
            this.number(
                outer,
                &frame.binding([labels.at(vertex), Term::Int(0), gathered.at(vertex)]),
            )
        };
        let value = Term::Name(self.fresh("value"));
        let given = self
            .number(inner, &frame.binding([labels.at(&vertex), labels.at(&parent), value.clone()]));
        let body = vec![
            Statement::Assign(value, value_of(self, &vertex)),
            Statement::Update(gathered.at(&parent), operation(aggregate).unwrap_or(Op::Or), given),
            Statement::Update(vertex.clone(), Op::Sub, Term::Int(1)),
        ];
        self.before.extend([
            Statement::AssignList(name, Term::Zeros(len.clone().into())),
            Statement::Assign(vertex.clone(), len.op(Op::Sub, Term::Int(1))),
            Statement::While(vertex.op(Op::Gt, Term::Int(0)), body),
        ]);
        value_of(self, &Term::Int(0))
    }

    /// The same as a function of a vertex, for people to read.
    fn recursion(
        &mut self,
        aggregate: Aggregate,
        [inner, outer]: [&Expr; 2],
        tree: &Expr,
        frame: &Frame,
    ) -> Term {
        let (name, [v, c]) = (self.fresh("f"), self.variables(["v", "c"]));
        let of =
            |function: &str, vertex: &str| Term::Call(function.into(), vec![Term::name(vertex)]);
        let children = of("children", &v);
        let given =
            self.number(inner, &frame.binding([of("label", &c), of("label", &v), of(&name, &c)]));
        let gathered = Term::Call(
            aggregate.name(),
            vec![Term::Comprehension(given.into(), vec![(c, children)])],
        );
        let value = if *outer == G {
            gathered
        } else {
            self.number(outer, &frame.binding([of("label", &v), Term::Int(0), gathered]))
        };
        let body = vec![Statement::Return(value)];
        self.recursions.push(Routine {
            name: name.clone(),
            parameters: vec![(v, Type::List)],
            result: Type::Number,
            body,
        });
        Term::Call(name, vec![self.number(tree, frame)])
    }
}
