//! A button's `custom_id` reads back as itself, and the command line in one is parsed or refused.

#![no_main]

use suanpai::commands::input::Task;
use suanpai::views::Action;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(action) = text.parse::<Action>() else {
        return;
    };
    assert_eq!(action.to_string().parse().as_ref(), Ok(&action));
    if let Action::Run(line) | Action::Replace(line) = action {
        Task::of_line(&line);
    }
});
