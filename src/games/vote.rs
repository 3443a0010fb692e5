//! Skipping and stopping in a channel, where those in charge decide and anyone else has a vote.

use super::turn::{Player, Turn};
use super::{Authority, ClosingReason, EndingReason, OpenRound, Rejection, Response};

pub enum Vote {
    /// Most of the game's players have joined it.
    Carried,
    Pending(Response),
}

/// Skips a round of a game that plays one at a time, or counts a vote to.
pub fn skip(
    turn: &mut Turn<'_>,
    player: &mut Player,
    round: OpenRound,
    authority: Authority,
) -> Result<Response, Rejection> {
    if !is_in_charge(turn, player, authority)
        && let Vote::Pending(count) = cast_to_skip(turn, player, round)?
    {
        return Ok(count);
    }
    let result = turn.move_on(round.index(), ClosingReason::Skipped);
    Ok(Response::News(result))
}

/// Stops a game, or counts a vote to.
pub fn stop(
    turn: &mut Turn<'_>,
    player: &mut Player,
    authority: Authority,
) -> Result<Response, Rejection> {
    if !is_in_charge(turn, player, authority) {
        cast(&mut player.part.voted_to_stop, &mut turn.game.stop_votes)?;
        turn.join(&mut player.part);
        if let Vote::Pending(count) = tally(turn.game.stop_votes, turn.game.players) {
            return Ok(count);
        }
    }
    Ok(Response::News(turn.end(EndingReason::Stopped)))
}

pub fn cast_to_skip(
    turn: &mut Turn<'_>,
    player: &mut Player,
    round: OpenRound,
) -> Result<Vote, Rejection> {
    let index = round.index();
    let has_voted = &mut player.part.round(index).voted_to_skip;
    cast(has_voted, &mut turn.round(index).counts.skip_votes)?;
    turn.join(&mut player.part);
    let votes = turn.round(index).counts.skip_votes;
    Ok(tally(votes, turn.game.players))
}

fn is_in_charge(turn: &Turn<'_>, player: &Player, authority: Authority) -> bool {
    authority.is_host || authority.manages_messages || turn.game.starter == Some(player.id)
}

fn cast(has_voted: &mut bool, votes: &mut usize) -> Result<(), Rejection> {
    if *has_voted {
        return Err(Rejection::AlreadyVoted);
    }
    *has_voted = true;
    *votes += 1;
    Ok(())
}

fn tally(votes: usize, players: usize) -> Vote {
    let needed = players / 2 + 1;
    if votes >= needed {
        Vote::Carried
    } else {
        Vote::Pending(Response::Voted { votes, needed })
    }
}
