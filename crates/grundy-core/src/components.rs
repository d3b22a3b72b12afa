//! Connected components by union-find, with union by rank and path halving.

pub(crate) struct Components {
    parents: Vec<u32>,
    ranks: Vec<u8>,
}

impl Components {
    pub(crate) fn new(vertices: usize) -> Self {
        Self { parents: (0..=u32::MAX).take(vertices).collect(), ranks: vec![0; vertices] }
    }

    /// The same vertex for all vertices of a component.
    pub(crate) fn find(&mut self, mut vertex: u32) -> u32 {
        while self.parents[vertex as usize] != vertex {
            let grandparent = self.parents[self.parents[vertex as usize] as usize];
            self.parents[vertex as usize] = grandparent;
            vertex = grandparent;
        }
        vertex
    }

    /// Connects two vertices; false if they were connected already.
    pub(crate) fn union(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a) as usize, self.find(b) as usize);
        if a == b {
            return false;
        }
        let (low, high) = if self.ranks[a] < self.ranks[b] { (a, b) } else { (b, a) };
        self.parents[low] = high as u32;
        self.ranks[high] += u8::from(self.ranks[low] == self.ranks[high]);
        true
    }
}
