//! Dicts, with `defaultdict` and `Counter`.

use super::object::Missing;
use super::table::{self, entries, find};
use super::{Class, Failed, Made, Obj, Outcome, Row, Runtime, each};

fn value_at<'h>(dict: Obj<'h>, place: usize) -> Made<'h> {
    Ok(dict.node().ok_or(Failed)?.slots()[place + 1].get())
}

fn lookup<'h>(dict: Obj<'h>, key: Obj<'h>) -> Outcome<Option<Obj<'h>>> {
    if dict.class() != Class::Dict {
        return Err(Failed);
    }
    find(dict, key, 0)?.map(|place| value_at(dict, place)).transpose()
}

/// The entries from the oldest.
pub(super) fn in_order<'h>(dict: Obj<'h>) -> Vec<Row<'h>> {
    let mut entries: Vec<_> = entries(dict).collect();
    entries.sort_unstable_by_key(|entry| entry[2].get().word());
    entries
}

impl<'h> Runtime<'h> {
    pub(super) fn put(&mut self, dict: Obj<'h>, key: Obj<'h>, value: Obj<'h>) -> Outcome<()> {
        let node = self.heap.mutable(dict, &[Class::Dict])?;
        self.state.clock += 1;
        if let Some(place) = self.heap.insert(dict, &[key, value, Obj::count(self.state.clock)])? {
            node.store(place + 1, value);
        }
        Ok(())
    }

    pub(super) fn value_of(&mut self, dict: Obj<'h>, key: Obj<'h>) -> Made<'h> {
        if let Some(value) = lookup(dict, key)? {
            return Ok(value);
        }
        let value = match dict.node().ok_or(Failed)?.missing.get() {
            Missing::Raise => return Err(self.raise("KeyError")),
            Missing::Count => return Ok(Obj::count(0)),
            Missing::Make(Class::List) => self.list(&[])?,
            Missing::Make(Class::Set) => self.set(&[])?,
            Missing::Make(_) => Obj::count(0),
        };
        self.put(dict, key, value).map(|()| value)
    }

    pub(super) fn put_all(&mut self, dict: Obj<'h>, source: Obj<'h>) -> Outcome<()> {
        if source.class() == Class::Dict {
            let put = |entry: Row<'h>| self.put(dict, entry[0].get(), entry[1].get());
            return in_order(source).into_iter().try_for_each(put);
        }
        each(self.items(source)?).try_for_each(|pair| {
            let [key, value] = self.items(pair)? else { return Err(Failed) };
            self.put(dict, key.get(), value.get())
        })
    }

    pub(super) fn dict_of(&mut self, missing: Missing, sources: &[Obj<'h>]) -> Made<'h> {
        let dict = self.heap.table(Class::Dict)?;
        dict.node().ok_or(Failed)?.missing.set(missing);
        match *sources {
            [] => Ok(dict),
            [source] => self.put_all(dict, source).map(|()| dict),
            _ => Err(Failed),
        }
    }

    pub(super) fn dict(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        self.dict_of(Missing::Raise, arguments)
    }

    /// Takes an object of the class to make.
    pub(super) fn defaultdict(&mut self, &[model]: &[Obj<'h>; 1]) -> Made<'h> {
        self.dict_of(Missing::Make(model.class()), &[])
    }

    pub(super) fn counter(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        let items = match *arguments {
            [items] if items.class() != Class::Dict => self.items(items)?,
            _ => return self.dict_of(Missing::Count, arguments),
        };
        let counter = self.dict_of(Missing::Count, &[])?;
        for item in each(items) {
            let count = self.value_of(counter, item)?.as_small().ok_or(Failed)?;
            self.put(counter, item, Obj::count(count as usize + 1))?;
        }
        Ok(counter)
    }

    /// The dict itself, whose items are its keys.
    pub(super) fn keys(&mut self, &[dict]: &[Obj<'h>; 1]) -> Made<'h> {
        if dict.class() == Class::Dict { Ok(dict) } else { Err(Failed) }
    }

    pub(super) fn get(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        match *arguments {
            [dict, key] => Ok(lookup(dict, key)?.unwrap_or(Obj::NONE)),
            [dict, key, default] => Ok(lookup(dict, key)?.unwrap_or(default)),
            _ => Err(Failed),
        }
    }

    pub(super) fn setdefault(&mut self, &[dict, key, default]: &[Obj<'h>; 3]) -> Made<'h> {
        match lookup(dict, key)? {
            Some(value) => Ok(value),
            None => self.put(dict, key, default).map(|()| default),
        }
    }

    pub(super) fn take_key(&mut self, dict: Obj<'h>, key: Obj<'h>, default: Made<'h>) -> Made<'h> {
        self.heap.mutable(dict, &[Class::Dict])?;
        table::remove(dict, key)?.map_or(default, |place| value_at(dict, place))
    }

    pub(super) fn update(&mut self, &[target, source]: &[Obj<'h>; 2]) -> Made<'h> {
        match self.heap.mutable(target, &[Class::Set, Class::Dict])?.missing.get() {
            Missing::Count => Err(Failed),
            _ if target.class() == Class::Set => self.add_all(target, source).map(|()| Obj::NONE),
            _ => self.put_all(target, source).map(|()| Obj::NONE),
        }
    }
}
