//! The English here stays the same as that of the errors' own `Display`.

use std::io;

use crisscross_engine::Seat;
use crisscross_engine::record::{HeaderError, LoadError, OpenError, ParseError, ReadError};
use crisscross_engine::storage::{FormatError, NotAFile};
use crisscross_net::client::Failure;
use crisscross_net::protocol::Reason;
use crisscross_net::{Address, Relay, TokenError};

use super::*;

#[test]
fn failures_are_worded_as_the_network_words_them() {
    use Failure::*;
    use Reason::*;

    let mut all = vec![NotFound, NobodyHome, HostOutOfReach, TurnedAway, Unanswered, Garbled];
    all.extend([AnywhereNotBuilt, TlsNotBuilt, InvalidSettings, NoDiscovery, Offline, Removed]);
    all.extend([Replaced, Idle, Closed, Damaged, CannotStart]);
    all.extend([HostLeft(Name::of_seat(Seat::FIRST)), CannotListen(([0; 4], 7447).into())]);
    all.extend([None, "https://example.org".parse().ok()].map(NoRelay));
    all.extend([Unreachable, Busy, Insecure].map(|it| it("wss://example.org".parse().unwrap())));
    all.extend([Banned, RoomExists, InvalidRoom, RoomFull, NotYourTurn, NotHost].map(Declined));
    all.extend([IllegalMove, UnexpectedTurn, InvalidCommand, SeatGone, NotReady].map(Declined));
    all.extend([ClassicOnly, TooFewSeats, InvalidSeat, StaleMove, TooFast].map(Declined));
    all.extend([TooManyEmotes, TooManyGuesses, ServerFull, NotNow].map(Declined));
    all.iter().for_each(|error| assert_eq!(failure(error), error.to_string()));
}

#[test]
fn slips_in_typing_are_worded_as_their_parsers_word_them() {
    let no_address = "?".parse::<Address>().unwrap_err();
    for error in [TokenError::Malformed.into(), TokenError::Mistyped.into(), no_address.into()] {
        assert_eq!(invite(error), untranslated(error));
    }
    for error in [NameError::Empty, NameError::TooLong] {
        assert_eq!(name(error), untranslated(error));
    }
    let error = "?".parse::<Relay>().unwrap_err();
    assert_eq!(relay(error), untranslated(error));
}

#[test]
fn files_are_faulted_as_the_engine_faults_them() {
    use FormatError::*;
    use HeaderError::*;

    let line = |quote| ParseError::Line { number: 3, quote, cause: Quotes.into() };
    let records = [ParseError::TooLarge, ParseError::NoGame, ParseError::NoPlayers];
    let records = records.into_iter().chain([None, Some("a9".into())].map(line));
    let saves = [Foreign, Damaged, Newer, TooLarge].map(LoadError::Save);
    for error in records.map(LoadError::Record).chain(saves).chain([LoadError::TooLarge]) {
        let (words, error) = (load(&error, |cause| untranslated(cause)), OpenError::from(error));
        let is_line = matches!(error, OpenError::Record(ReadError::Line { .. }));
        assert_eq!(
            words,
            format!("{}{error}.", if is_line { "There is a mistake on " } else { "" })
        );
    }

    let mut all = vec![UnknownGame, SecondGame, HeaderBelowMoves, MovesAboveHeader, Quotes];
    all.extend([StarterInTitle, UnreadableNames, MissingName, WrongResult]);
    all.extend([UnknownKey { keys: vec!["game", "mode"] }, RepeatedKey { first_line: 2 }]);
    all.push(SettingInTitle { key: "mode" });
    for error in all {
        assert_eq!(header(&error, |_| unreachable!()), untranslated(error));
    }

    let pipe = io::Error::new(io::ErrorKind::InvalidInput, NotAFile);
    assert_eq!(explain(&pipe), "That is not the name of a file.");
}
