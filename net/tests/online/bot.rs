//! The example bot, against our client.

#[allow(dead_code, reason = "its `main` only reads the command line")]
#[path = "../../examples/bot.rs"]
mod example;

use crisscross_net::Settings;
use crisscross_net::client::Request;

use crate::support::{App, qwixx, server, soon};

#[tokio::test]
async fn the_example_bot_plays_either_game_twice() {
    let server = server().await;
    for settings in [Settings::default(), qwixx(2)] {
        let mut ann = App::eager("Ann", App::on(server.local_addr(), settings));
        ann.invitation().await;
        let (url, token) = (format!("ws://{}", server.local_addr()), ann.room().token.to_string());
        let bot = tokio::task::spawn_blocking(move || example::play(&url, &token));
        ann.play_out(|moves| moves[0]).await;
        ann.send(Request::Rematch);
        ann.play_out(|moves| moves[0]).await;
        assert_eq!(ann.table().tally.rounds().len(), 2);
        ann.send(Request::Remove(crisscross_engine::Seat::SECOND));
        soon("the bot to end", bot).await.unwrap().unwrap();
    }
}
