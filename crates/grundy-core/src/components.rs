//! Connected components by union-find, with union by rank and path halving.

pub(crate) struct Components {
    leaders: Vec<u32>,
    ranks: Vec<u8>,
}

impl Components {
    pub(crate) fn new(vertices: usize) -> Self {
        Self { leaders: (0..=u32::MAX).take(vertices).collect(), ranks: vec![0; vertices] }
    }

    /// The same vertex for all vertices of a component.
    pub(crate) fn leader(&mut self, mut vertex: u32) -> u32 {
        while self.leaders[vertex as usize] != vertex {
            let grandparent = self.leaders[self.leaders[vertex as usize] as usize];
            self.leaders[vertex as usize] = grandparent;
            vertex = grandparent;
        }
        vertex
    }

    /// Connects two vertices; false if they were connected already.
    pub(crate) fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.leader(a) as usize, self.leader(b) as usize);
        if a == b {
            return false;
        }
        let (low, high) = if self.ranks[a] < self.ranks[b] { (a, b) } else { (b, a) };
        self.leaders[low] = high as u32;
        self.ranks[high] += u8::from(self.ranks[low] == self.ranks[high]);
        true
    }
}
