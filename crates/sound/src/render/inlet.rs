/// Fades a sound on its way into its effects, whose delays would keep a cut and play it later.
///
/// It counts the frames that pass rather than the clock's, as effects stand still in a pause.
pub(super) struct Inlet {
    /// From 0, which is shut, to `length`.
    level: usize,
    length: usize,
}

impl Inlet {
    pub fn new(length: u64, is_open: bool) -> Self {
        Self { level: if is_open { length as usize } else { 0 }, length: length as usize }
    }

    /// The frames that it takes to shut.
    pub fn level(&self) -> usize {
        self.level
    }

    /// Opens or shuts by a step for each frame.
    pub fn process(&mut self, [left, right]: [&mut [f32]; 2], open: bool) {
        if open && self.level == self.length {
            return;
        }
        for (left, right) in left.iter_mut().zip(right) {
            let gain = self.level as f32 / self.length as f32;
            (*left, *right) = (*left * gain, *right * gain);
            self.level =
                if open { self.length.min(self.level + 1) } else { self.level.saturating_sub(1) };
        }
    }
}
