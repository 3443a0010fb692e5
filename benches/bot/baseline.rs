//! The baseline: serenity as its own examples use it, answering every interaction with a fixed word.

use serenity::all::{
    Builder, ClientBuilder, Context, CreateAllowedMentions, CreateInteractionResponse,
    CreateInteractionResponseMessage, EventHandler, GatewayIntents, HttpBuilder, Interaction,
};

use crate::stand_in::TOKEN;

/// Set to the stand-in's URL, it makes the benchmark's own executable be the baseline.
pub const VARIABLE: &str = "SUANPAI_BASELINE_API";

struct Pong;

#[serenity::async_trait]
impl EventHandler for Pong {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let word = CreateInteractionResponseMessage::new()
            .content("pong")
            .allowed_mentions(CreateAllowedMentions::new());
        let sent = CreateInteractionResponse::Message(word)
            .execute(&context, (interaction.id(), interaction.token()));
        sent.await.expect("the stand-in takes it");
    }
}

#[tokio::main]
pub async fn run(api: String) {
    let http = HttpBuilder::new(TOKEN)
        .proxy(api)
        .ratelimiter_disabled(true)
        .build();
    let gateway = http.get_gateway().await.expect("the stand-in's gateway");
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .event_handler(Pong)
        .await
        .expect("a client");
    *client.ws_url.lock().await = gateway.url;
    client.start().await.expect("it runs until it is killed");
}
