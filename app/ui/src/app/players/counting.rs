//! Noticing that a round has ended, here or online.
//!
//! The ledger counts each [`RoundId`] once, so telling it twice is harmless. What matters here is
//! to miss nothing, and to leave out games that were only opened to be looked at.

use crisscross_engine::{Rules, Snapshot, Viewer};
use crisscross_progress::{Draft, RoundId, Venue};

use crate::app::App;

#[derive(Debug, Default)]
pub(super) struct Tally {
    local: Option<Watch>,
    /// The latest online round, and whether it has been added.
    online: Option<(RoundId, bool)>,
}

/// The round at this computer's table, as it was last seen.
#[derive(Debug, Clone, Copy)]
struct Watch {
    session: u64,
    round: RoundId,
    is_over: bool,
    /// Whether it has been over, though an undo may have taken that back.
    has_ended: bool,
}

impl App {
    pub(in crate::app) fn count_rounds(&mut self) {
        self.count_local_round();
        self.count_online_round();
    }

    fn count_local_round(&mut self) {
        let Some(session) = &self.session else { return };
        let (number, is_over) = (session.feed.number, session.table.winners().is_some());
        let before = self.players.tally.local.filter(|watch| watch.session == number);
        if before.is_some_and(|watch| watch.is_over == is_over) {
            return;
        }
        let game = session.table.snapshot(Viewer::Humans);
        let round = RoundId { table: session.table.round_id(), ..RoundId::of(&game) };
        let before = before.filter(|watch| watch.round == round);
        if before.is_none() {
            self.players.forget_news();
        }
        let has_ended = is_over || before.is_some_and(|watch| watch.has_ended);
        self.players.tally.local = Some(Watch { session: number, round, is_over, has_ended });
        if before.is_some_and(|watch| !watch.has_ended) {
            self.add_round(&game, round, Venue::Here);
        }
    }

    /// A round that ended while the app was away counts as soon as it is seen.
    fn count_online_round(&mut self) {
        let Some(game) = self.visit.as_ref().and_then(|visit| visit.screen.snapshot()) else {
            return;
        };
        let (round, is_over) = (RoundId::of(game), game.winners.is_some());
        let before = self.players.tally.online.replace((round, is_over));
        if before.is_none_or(|(before, _)| before != round) {
            self.players.forget_news();
        }
        if is_over && before != Some((round, true)) {
            self.add_round(&game.clone(), round, Venue::Online);
        }
    }

    /// Leaving a round of Tic Tac Toe gives it to the opponent, but the room tells only them.
    pub(in crate::app) fn count_walkout(&mut self) {
        let visit = self.visit.as_ref().filter(|visit| visit.screen.is_live());
        let Some(mut game) = visit.and_then(|visit| visit.screen.snapshot()).cloned() else {
            return;
        };
        if game.winners.is_none()
            && matches!(game.setup.rules(), Rules::TicTacToe(_))
            && let Some(you) = game.yours.iter().next()
        {
            let round = RoundId::of(&game);
            (game.forfeited, game.winners) = (Some(you), Some(game.setup.seats().without(you)));
            self.add_round(&game, round, Venue::Online);
        }
    }

    /// Adds the round in `game`, if it is over.
    fn add_round(&mut self, game: &Snapshot, id: RoundId, venue: Venue) {
        if let Some(draft) = Draft::played(game, venue) {
            self.players.latest = Some(id);
            self.add_to_history(draft.counted_as(id));
        }
    }
}
