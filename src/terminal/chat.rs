//! `suanpai chat`: the bot's commands at a prompt, or line by line from a pipe.

use std::io::{self, BufRead, IsTerminal};
use std::time::Duration;

use rustyline::error::ReadlineError;
use rustyline::{DefaultEditor, ExternalPrinter};

use super::screen::Screen;
use super::style::styled;
use crate::commands::input::Task;
use crate::views::say;

/// How often a waiting prompt looks at its games' deadlines.
const TICK: Duration = Duration::from_millis(500);

pub async fn run(screen: &Screen) -> io::Result<()> {
    if std::io::stdin().is_terminal() && std::io::stdout().is_terminal() {
        return at_prompt(screen).await;
    }
    for line in std::io::stdin().lock().split(b'\n') {
        if !answer(screen, &String::from_utf8_lossy(&line?)).await? {
            break;
        }
    }
    Ok(())
}

/// Says whether to go on.
async fn answer(screen: &Screen, line: &str) -> io::Result<bool> {
    let line = line.trim_start_matches('\u{feff}').trim();
    match line.trim_start_matches('/') {
        "" => Ok(true),
        "quit" | "exit" => Ok(false),
        _ => screen.perform(Task::of_chat(line)).await.map(|_| true),
    }
}

async fn at_prompt(screen: &Screen) -> io::Result<()> {
    anstream::println!(
        "{}\n",
        styled(&say!(screen.language, "chat-welcome"), screen.language, 0)
    );
    let mut editor = DefaultEditor::new().map_err(io::Error::other)?;
    let mut printer = editor.create_external_printer().ok();
    let is_plain = anstream::AutoStream::choice(&std::io::stdout()) == anstream::ColorChoice::Never;
    loop {
        let mut reading = tokio::task::spawn_blocking(move || (editor.readline("› "), editor));
        let line;
        (line, editor) = loop {
            if let Ok(read) = tokio::time::timeout(TICK, &mut reading).await {
                break read?;
            }
            let Some(printer) = printer.as_mut().filter(|_| !screen.json) else {
                continue;
            };
            for post in screen.due_posts().await {
                let text = format!("{}\n\n", screen.text(&post));
                printer
                    .print(if is_plain {
                        anstream::adapter::strip_str(&text).to_string()
                    } else {
                        text
                    })
                    .map_err(io::Error::other)?;
            }
        };
        match line {
            Ok(line) if answer(screen, &line).await? => _ = editor.add_history_entry(line),
            Ok(_) | Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}
