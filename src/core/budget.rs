/// How much computing a call may do. The core has no clock, so work is counted, not timed.
///
/// ```
/// use suanpai::core::Budget;
/// let on_four_cores = Budget { threads: 4, ..Budget::default() };
/// assert_eq!(on_four_cores.work, 1_000_000_000);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// Units of work for each thread. One is about a nanosecond of a server core in a release
    /// build.
    pub work: u64,
    /// The threads that it may use, its caller's included.
    pub threads: usize,
}

impl Default for Budget {
    /// About a second on one thread, which leaves a machine half as fast inside two.
    fn default() -> Self {
        Self {
            work: 1_000_000_000,
            threads: 1,
        }
    }
}
