use crate::core::Place;
use crate::core::cards::CardsError;
use crate::core::hands::HandError;

/// Why odds cannot be given. Players are counted from 0.
///
/// ```
/// use suanpai::core::{hands::Rules, odds::{OddsError, parse_ranges}};
/// assert_eq!(parse_ranges("QQ+ vs random", &Rules::built_in("omaha").unwrap()), Err(OddsError::HandsOnly));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OddsError {
    /// The cards break a rule.
    #[error(transparent)]
    Hand(#[from] HandError),
    /// Some text is neither a hand nor a range.
    #[error("{0} begins no hand or range")]
    BadRange(Place),
    /// These rules take whole hands and `random`, not ranges.
    #[error("these rules take hands, not ranges")]
    HandsOnly,
    /// The known cards leave nothing of a player's range.
    #[error("nothing is left of range {0}")]
    Blocked(usize),
    /// The ranges cannot be dealt together.
    #[error("the ranges cannot be dealt together")]
    Impossible,
    /// The ranges clash so often that too few deals turn up within the budget.
    #[error("the ranges clash too often")]
    Tangled,
}

impl From<CardsError> for OddsError {
    fn from(error: CardsError) -> Self {
        Self::Hand(error.into())
    }
}
