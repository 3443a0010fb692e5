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
    /// One player's range is over [`MAX_RANGE_TEXT`](super::MAX_RANGE_TEXT) characters.
    #[error("a range is too long")]
    TooLong,
    /// A weight is over the whole, could be read in two ways, or belongs to no one hand.
    #[error("{0} begins no weight of a hand")]
    BadWeight(Place),
    /// A tag such as `[50]` or `[/50]` has no partner.
    #[error("the weight at {0} has no partner")]
    UnpairedWeight(Place),
    /// A percentage beside a hand may be its weight, or a share of the best hands.
    #[error("the percentage at {0} could be a weight or the best hands")]
    LoosePercentage(Place),
    /// A percentage of the best hands is over 100.
    #[error("the percentage at {0} is over 100")]
    BadPercentage(Place),
    /// A percentage of the best hands was asked of a deck that is not hold'em's.
    #[error("the percentage at {0} needs a full deck")]
    PercentageNeedsFullDeck(Place),
    /// The range that begins here has no holding with any weight.
    #[error("the range from {0} is empty")]
    EmptyRange(Place),
    /// One range was wanted, and a second player's begins here.
    #[error("{0} begins a second range")]
    SecondRange(Place),
    /// Only spaces or slashes part some ranges, so they may be several players' or all one's.
    #[error("it could be {as_players} or {as_one_range}")]
    Unparted {
        /// What to type for a player each: `AA vs KK`.
        as_players: String,
        /// What to type for one player: `AA,KK`.
        as_one_range: String,
    },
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
