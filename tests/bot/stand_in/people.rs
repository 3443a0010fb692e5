//! What people do on Discord.

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::server::{Pending, State};
use super::{Discord, Message, patiently, payloads};

pub const SERVER: i64 = 700 << 22;
/// View Channel, Send Messages and Attach Files.
pub const MEMBER: u64 = 1 << 10 | 1 << 11 | 1 << 15;
pub const MANAGE_SERVER: u64 = 1 << 5;
pub const MANAGE_ROLES: u64 = 1 << 28;

#[derive(Clone, Copy)]
pub struct Person {
    pub id: i64,
    /// 0 for a direct message.
    pub server: i64,
    pub channel: i64,
    /// Without one, they are called `Player` and their id.
    pub nickname: Option<&'static str>,
    pub locale: &'static str,
    pub permissions: u64,
    pub role: Option<i64>,
    pub bot_permissions: u64,
    pub bot_is_member: bool,
}

/// Something that a person does.
#[derive(Clone)]
pub struct Interaction {
    person: Person,
    kind: u8,
    data: Value,
    /// The message whose button it is.
    source: Option<Message>,
    /// Values that replace those of the payload, by JSON pointer.
    changes: Vec<(&'static str, Value)>,
}

impl Interaction {
    pub fn with(mut self, pointer: &'static str, value: Value) -> Self {
        self.changes.push((pointer, value));
        self
    }
}

impl Person {
    pub const fn new(id: i64) -> Self {
        Self {
            id,
            server: SERVER,
            channel: 800,
            nickname: None,
            locale: "en-US",
            permissions: MEMBER,
            role: None,
            bot_permissions: MEMBER,
            bot_is_member: true,
        }
    }

    pub const fn at(self, channel: i64) -> Self {
        Self { channel, ..self }
    }

    pub const fn managing(self) -> Self {
        Self {
            permissions: MEMBER | MANAGE_SERVER,
            ..self
        }
    }

    fn does(self, kind: u8, data: Value, source: Option<&Message>) -> Interaction {
        Interaction {
            person: self,
            kind,
            data,
            changes: Vec::new(),
            source: source.map(|source| Message {
                body: json!({ "content": source.text(), "text_files": source.body["text_files"] })
                    .into(),
                file: None,
                ..*source
            }),
        }
    }

    pub fn runs(self, command: Value) -> Interaction {
        self.does(2, command, None)
    }

    /// The first option is the one that has the cursor.
    pub fn is_typing(self, mut command: Value) -> Interaction {
        let is_nested = command["options"][0]["type"] == 1;
        command
            .pointer_mut(if is_nested {
                "/options/0/options/0"
            } else {
                "/options/0"
            })
            .unwrap()["focused"] = true.into();
        self.does(4, command, None)
    }

    #[track_caller]
    pub fn presses(self, message: &Message, label: &str) -> Interaction {
        let button = message
            .buttons()
            .into_iter()
            .find(|button| button["label"] == label);
        let button = button.unwrap_or_else(|| panic!("no button {label}: {:?}", message.body));
        self.does(
            3,
            json!({ "custom_id": button["custom_id"], "component_type": 2 }),
            Some(message),
        )
    }

    pub fn submits(self, form: &Message, puzzle: &Message, text: &str) -> Interaction {
        let input =
            json!({ "type": 4, "custom_id": form.buttons()[0]["custom_id"], "value": text });
        let data = json!({ "custom_id": form.body["custom_id"], "components": [{ "type": 1, "components": [input] }] });
        self.does(5, data, Some(puzzle))
    }

    pub fn right_clicks(self, text: &str) -> Interaction {
        let message = payloads::message(&self.writes(1, text), self.id);
        let resolved = json!({ "messages": { "1": message } });
        self.runs(json!({ "id": "1", "name": "Solve or rank this", "type": 3, "target_id": "1", "resolved": resolved }))
    }

    fn writes(self, id: i64, text: &str) -> Message {
        Message {
            id,
            channel: self.channel,
            body: json!({ "content": text }).into(),
            ..Message::default()
        }
    }
}

impl Discord {
    /// Sends an interaction, `copies` times over, at once. Its reply need not be waited for.
    pub fn send(
        &self,
        interaction: Interaction,
        copies: usize,
    ) -> impl Future<Output = Message> + use<> {
        let Interaction {
            person,
            kind,
            data,
            source,
            changes,
        } = interaction;
        let (id, (answered, reply)) = (self.new_id(&mut self.state()), oneshot::channel());
        let token = format!("secret-of-interaction-{id}");
        let mut payload = payloads::interaction(&person, id, &token, kind, data);
        if let Some(source) = &source {
            payload["message"] = payloads::message(source, payloads::APPLICATION);
        }
        for (pointer, value) in changes {
            let (parent, field) = pointer.rsplit_once('/').unwrap();
            payload.pointer_mut(parent).unwrap()[field] = value;
        }
        let pending = Pending {
            channel: person.channel,
            source: source.map(|source| source.id),
            original: None,
            is_acknowledged: false,
            answered: Some(answered),
        };
        self.state().interactions.insert(token, pending);
        (0..copies).for_each(|_| self.dispatch(person.server, "INTERACTION_CREATE", &payload));
        async { patiently("a reply comes", reply).await.unwrap() }
    }

    pub async fn interact(&self, interaction: Interaction) -> Message {
        self.send(interaction, 1).await
    }

    /// A command as a client would send it, typed by what the bot registered. `name` may have a subcommand.
    pub fn command(&self, name: &str, options: &Value) -> Value {
        let find = |list: &Value, name: &str| {
            list.as_array()
                .unwrap()
                .iter()
                .find(|item| item["name"] == name)
                .unwrap_or_else(|| panic!("{name} is not registered"))
                .clone()
        };
        let (top, sub) = name
            .split_once(' ')
            .map_or((name, None), |(top, sub)| (top, Some(sub)));
        let declared = find(&self.state().commands, top);
        let declared = sub.map_or(declared.clone(), |sub| find(&declared["options"], sub));
        let given = options.as_object().unwrap().iter().map(
            |(name, value)| json!({ "name": name, "type": find(&declared["options"], name)["type"], "value": value }),
        );
        let given: Vec<Value> = given.collect();
        let mut resolved = json!({});
        for user in given.iter().filter(|option| option["type"] == 6) {
            let id = user["value"].as_str().unwrap();
            resolved["users"][id] = payloads::user(id);
        }
        for role in given.iter().filter(|option| option["type"] == 8) {
            let id = role["value"].as_str().unwrap();
            let number = id.parse().unwrap();
            resolved["roles"][id] = payloads::role(number, self.state().roles.get(&number));
        }
        let options = match sub {
            Some(sub) => json!([{ "name": sub, "type": 1, "options": given }]),
            None => json!(given),
        };
        json!({ "id": "1", "name": top, "type": 1, "options": options, "resolved": resolved })
    }

    pub async fn slash(&self, person: Person, name: &str, options: Value) -> Message {
        self.interact(person.runs(self.command(name, &options)))
            .await
    }

    pub async fn bare(&self, person: Person, name: &str) -> Message {
        self.slash(person, name, json!({})).await
    }

    pub async fn answer(&self, person: Person, expression: &str) -> Message {
        self.slash(person, "answer", json!({ "expression": expression }))
            .await
    }

    pub async fn press(&self, person: Person, message: &Message, label: &str) -> Message {
        self.interact(person.presses(message, label)).await
    }

    /// Uses a command that asks first, and says yes.
    pub async fn confirmed(&self, person: Person, name: &str, options: Value) -> Message {
        let question = self.slash(person, name, options).await;
        question.says_privately("cannot be undone");
        let label = question.buttons()[0]["label"].as_str().unwrap();
        self.press(person, &question, label).await
    }

    pub async fn answer_by_form(&self, person: Person, puzzle: &Message, text: &str) -> Message {
        self.interact(person.submits(&self.press(person, puzzle, "Answer").await, puzzle, text))
            .await
    }

    /// The labels that autocomplete offers.
    pub async fn suggestions(
        &self,
        person: Person,
        name: &str,
        option: &str,
        typed: &str,
    ) -> Vec<String> {
        let reply = self
            .interact(person.is_typing(self.command(name, &json!({ option: typed }))))
            .await;
        reply.body["choices"]
            .as_array()
            .unwrap()
            .iter()
            .map(|choice| choice["name"].as_str().unwrap().to_owned())
            .collect()
    }

    pub async fn right_click(&self, person: Person, text: &str) -> Message {
        self.interact(person.right_clicks(text)).await
    }

    pub fn write_in_channel(&self, person: Person, text: &str) {
        let mut message = payloads::message(
            &person.writes(self.new_id(&mut self.state()), text),
            person.id,
        );
        message["guild_id"] = person.server.to_string().into();
        self.dispatch(person.server, "MESSAGE_CREATE", &message);
    }

    /// The first public message after `earlier` that has these words.
    pub async fn post_after(&self, earlier: &Message, words: &str) -> Message {
        let wanted = |message: &&Message| !message.private && message.text().contains(words);
        self.until(words, |state| {
            state
                .messages
                .range(earlier.id + 1..)
                .map(|entry| entry.1)
                .find(wanted)
                .cloned()
        })
        .await
    }

    /// Waits until a puzzle or an invitation is deleted, or has become its result.
    pub async fn withdrawn(&self, message: &Message) {
        let has_gone = |state: &State| {
            let shown = state.messages.get(&message.id);
            shown
                .is_none_or(|shown| !shown.text().contains(":R>"))
                .then_some(())
        };
        self.until("the message is withdrawn", has_gone).await;
    }

    /// A long run would otherwise hold gigabytes.
    pub fn forget_messages(&self) {
        let mut state = self.state();
        state.messages.clear();
        state.calls.clear();
    }

    pub fn count_public(&self, words: &str) -> usize {
        self.state()
            .messages
            .values()
            .filter(|message| !message.private && message.text().contains(words))
            .count()
    }
}
