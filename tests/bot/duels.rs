use futures_util::future::join_all;
use serde_json::json;

use crate::stand_in::*;

const ONE: Person = Person::new(11);
const TWO: Person = Person::new(12);
const THREE: Person = Person::new(13);

#[tokio::test]
async fn a_duel_is_best_of_five_and_rated_three_times_a_day() {
    let bot = Bot::start().await;
    let invite = async || bot.slash(ONE, "duel", json!({ "opponent": "12" })).await;
    bot.slash(ONE, "duel", json!({ "opponent": "11" }))
        .await
        .says_privately("another person");
    let invitation = invite().await;
    bot.press(THREE, &invitation, "Accept")
        .await
        .says_privately("not a player");
    bot.press(ONE, &invitation, "Accept")
        .await
        .says_privately("waiting for the opponent");
    let accepted = bot.press(TWO, &invitation, "Accept").await;
    accepted
        .says("Get ready, <@11>")
        .says(&format!("<t:{}:R>", MONDAY_NOON / 1000 + 7));
    assert_eq!(accepted.body["allowed_mentions"]["users"], json!(["11"]));
    bot.withdrawn(&invitation).await;
    let mut puzzle = bot.after_pause(&accepted, "1 of 5").await;
    bot.withdrawn(&accepted).await;
    bot.answer(THREE, &puzzle.right())
        .await
        .says_privately("not a player");
    bot.bare(ONE, "skip")
        .await
        .says_privately("1 of the 2 needed");
    for winner in [ONE, TWO, ONE] {
        bot.answer(winner, &puzzle.right()).await;
        puzzle = bot.after_pause(&puzzle, " of 5").await;
    }
    let ending = bot.answer(ONE, &puzzle.right()).await;
    ending
        .says("Player11 wins the duel")
        .says("**3 : 1**")
        .says("Player11 1016 (+16) · Player12 984 (−16)");

    bot.press(THREE, &ending, "Rematch")
        .await
        .says_privately("not a player");
    for result in ["Player12 1001 (+17)", "Player12 1017 (+16)", "Unrated"] {
        let rematch = bot.press(TWO, &ending, "Rematch").await;
        bot.press(ONE, rematch.says("Player12 challenges <@11>"), "Accept")
            .await;
        bot.bare(ONE, "stop")
            .await
            .says_publicly("forfeited")
            .says("Player12 wins")
            .says(result);
    }
    bot.slash(ONE, "leaderboard", json!({ "board": "duels" }))
        .await
        .says("🥇 Player12 · 1017 · 2 won");
    bot.press(TWO, &invite().await, "Decline")
        .await
        .says_publicly("The duel is off");
    let unanswered = invite().await;
    bot.pass(121);
    bot.post_after(&unanswered, "not taken up").await;
}

#[tokio::test]
async fn of_twelve_duels_accepted_at_once_three_are_rated() {
    let bot = Bot::start().await;
    let invite = |channel| bot.slash(ONE.at(channel), "duel", json!({ "opponent": "12" }));
    let invitations = join_all((810..822).map(invite)).await;
    let accept = async |invitation: &Message| {
        bot.press(TWO.at(invitation.channel), invitation, "Accept")
            .await
    };
    join_all(invitations.iter().map(accept)).await;
    for channel in 810..822 {
        bot.bare(ONE.at(channel), "stop").await.says("forfeited");
    }
    assert_eq!(bot.count_public("Unrated"), 9);
}

#[tokio::test]
async fn deleting_ones_data_forfeits_a_duel_and_frees_no_rated_one() {
    let bot = Bot::start().await;
    for result in [
        "Player12 1016 (+16)",
        "Player12 1031 (+15)",
        "Player12 1046 (+15)",
        "Unrated",
    ] {
        let invitation = bot.slash(ONE, "duel", json!({ "opponent": "12" })).await;
        let puzzle = bot.press(TWO, &invitation, "Accept").await;
        let question = bot.bare(ONE, "privacy delete").await;
        bot.press(ONE, &question, "Delete my data").await;
        let ending = bot.post_after(&puzzle, "forfeited").await;
        assert!(
            !ending
                .says("Player12 wins")
                .says(result)
                .text()
                .contains("Player11")
        );
    }
}
