//! Why a role cannot serve as it is asked to, and what to change.

use crate::error::RoleFault;
use crate::ids::RoleId;
use crate::views::text::Span;
use crate::views::{Language, Text, say};

pub(super) fn role_fault(language: Language, role: RoleId, fault: &RoleFault) -> Text {
    let mut powers = Text::default();
    let id = match fault {
        RoleFault::Automatic => "role-automatic",
        RoleFault::Powerful(names) => {
            powers = language.list(names.iter().copied());
            "role-powerful"
        }
        RoleFault::NewPowers => "role-new-powers",
        RoleFault::Unmentionable => "role-unmentionable",
        RoleFault::MakesHosts => "role-makes-hosts",
        RoleFault::IsPrize => "role-is-prize",
        RoleFault::HostCannotManage => "role-host-cannot",
        RoleFault::BotCannotManage => "role-bot-cannot",
        RoleFault::AboveHost => "role-above-host",
        RoleFault::AboveBot => "role-above-bot",
    };
    say!(language, id, role = Span::Role(role), permissions = powers)
}
