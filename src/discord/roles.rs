//! Roles: what they allow, who may give them, and giving them.

use std::cmp::Reverse;

use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serenity::all::{GuildId, Permissions};
use serenity::http::{LightMethod, Request, Route};

use super::Failure;
use super::api::get;
use super::bot::Bot;
use crate::app::Member;
use crate::call::Role;
use crate::games::season::RoleChange;
use crate::ids::{RoleId, ServerId, UserId};

/// What ordinary members may do. Anything else moderates or manages, and so does any permission that Discord adds.
const HARMLESS: Permissions = Permissions::CREATE_INSTANT_INVITE
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::STREAM)
    .union(Permissions::VIEW_CHANNEL)
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_TTS_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::USE_EXTERNAL_EMOJIS)
    .union(Permissions::CONNECT)
    .union(Permissions::SPEAK)
    .union(Permissions::PRIORITY_SPEAKER)
    .union(Permissions::USE_VAD)
    .union(Permissions::CHANGE_NICKNAME)
    .union(Permissions::USE_APPLICATION_COMMANDS)
    .union(Permissions::REQUEST_TO_SPEAK)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::CREATE_PRIVATE_THREADS)
    .union(Permissions::USE_EXTERNAL_STICKERS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::USE_EMBEDDED_ACTIVITIES)
    .union(Permissions::USE_SOUNDBOARD)
    .union(Permissions::USE_EXTERNAL_SOUNDS)
    .union(Permissions::SEND_VOICE_MESSAGES)
    .union(Permissions::SET_VOICE_CHANNEL_STATUS)
    .union(Permissions::SEND_POLLS)
    .union(Permissions::USE_EXTERNAL_APPS);

/// Only what is needed is read, as serenity's own structs refuse values that Discord sends.
#[derive(Deserialize)]
struct Server {
    owner_id: serenity::all::UserId,
    roles: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    id: serenity::all::RoleId,
    position: i64,
    /// serenity's own type would drop the bits that are newer than it is.
    #[serde(deserialize_with = "bits")]
    permissions: u64,
}

fn bits<'de, D: Deserializer<'de>>(field: D) -> Result<u64, D::Error> {
    String::deserialize(field)?
        .parse()
        .map_err(D::Error::custom)
}

#[derive(Deserialize)]
struct OwnUser {
    id: serenity::all::UserId,
}

#[derive(Deserialize)]
struct OwnMember {
    roles: Vec<serenity::all::RoleId>,
}

pub fn role_of(role: &serenity::all::Role) -> Role {
    Role {
        id: RoleId(role.id.into()),
        name: role.name.replace('\0', ""),
        position: role.position.into(),
        is_managed: role.managed,
        is_mentionable: role.mentionable,
        permissions: role.permissions.bits(),
        powers: (role.permissions - HARMLESS).get_permission_names(),
    }
}

/// Of two roles at one position, the older is the higher.
fn rank(position: i64, id: RoleId) -> (i64, Reverse<RoleId>) {
    (position, Reverse(id))
}

fn guild_id(server: ServerId) -> GuildId {
    (server.0 as u64).into()
}

impl Bot {
    async fn listing(&self, server: ServerId) -> Result<Server, Failure> {
        let guild_id = guild_id(server);
        self.api
            .call(Some(server), get(Route::Guild { guild_id }))
            .await
    }

    pub(super) async fn manages_roles(
        &self,
        server: ServerId,
        player: UserId,
        roles: &[RoleId],
    ) -> Result<bool, Failure> {
        let listing = self.listing(server).await?;
        // Everyone has the role whose id is the server's.
        let is_held = |id: RoleId| roles.contains(&id) || id.0 == server.0;
        let enough = Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR;
        let allows = |role: &Listed| {
            is_held(RoleId(role.id.into())) && role.permissions & enough.bits() != 0
        };
        Ok(player == UserId(listing.owner_id.into()) || listing.roles.iter().any(allows))
    }

    /// Whether a role can neither moderate nor manage, by all of its bits and as it is now.
    pub(super) async fn is_harmless(
        &self,
        server: ServerId,
        role: RoleId,
    ) -> Result<bool, Failure> {
        let roles = match self.listing(server).await {
            Ok(listing) => listing.roles,
            // Where there is no list, the interaction's word on the role is all that there is.
            Err(failure) if failure.status == Some(404) => Vec::new(),
            Err(failure) => return Err(failure),
        };
        let own = roles.iter().find(|listed| RoleId(listed.id.into()) == role);
        Ok(own.is_none_or(|own| own.permissions & !HARMLESS.bits() == 0))
    }

    /// Whether a member's highest role is above this one, as it must be for them to give it.
    pub(super) async fn outranks(
        &self,
        server: ServerId,
        member: Member,
        role: &Role,
    ) -> Result<bool, Failure> {
        // Nothing is below the bottom of the list, so there is nothing to ask.
        if role.position == 0 {
            return Ok(true);
        }
        let guild_id = guild_id(server);
        let listing = self.listing(server).await?;
        let own_roles = match member {
            Member::Player(player, _) if player == UserId(listing.owner_id.into()) => {
                return Ok(true);
            }
            Member::Player(_, roles) => roles,
            Member::Bot => {
                let OwnUser { id: user_id } =
                    self.api.call(Some(server), get(Route::UserMe)).await?;
                let own: OwnMember = self
                    .api
                    .call(Some(server), get(Route::GuildMember { guild_id, user_id }))
                    .await?;
                own.roles.into_iter().map(|id| RoleId(id.into())).collect()
            }
        };
        Ok(listing.roles.iter().any(|listed| {
            let id = RoleId(listed.id.into());
            own_roles.contains(&id) && rank(listed.position, id) > rank(role.position, role.id)
        }))
    }

    /// It can be repeated.
    pub(super) async fn change_role(
        &self,
        server: ServerId,
        change: RoleChange,
    ) -> Result<(), Failure> {
        let route = Route::GuildMemberRole {
            guild_id: guild_id(server),
            user_id: (change.player.0 as u64).into(),
            role_id: (change.role.0 as u64).into(),
        };
        let method = if change.is_given {
            LightMethod::Put
        } else {
            LightMethod::Delete
        };
        let request = Request::new(route, method);
        match self.api.call::<IgnoredAny>(Some(server), request).await {
            // A role or a member that is gone leaves nothing to take.
            Err(failure) if failure.status == Some(404) && !change.is_given => Ok(()),
            changed => changed.map(drop),
        }
    }
}
