//! A button's `custom_id` reads back as itself, and the call in one is read or refused.

#![no_main]

use suanpai::input::Task;
use suanpai::views::Action;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(action) = Action::decode(text) else {
        return;
    };
    assert_eq!(Action::decode(&action.encode()).as_ref(), Some(&action));
    Task::of_action(action, String::new());
});
