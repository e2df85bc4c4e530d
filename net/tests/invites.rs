//! Tokens, invites and addresses, as people type them.

use crisscross_net::{
    Address, AddressError, AnyInvite, Invite, LongToken, Relay, RelayError, Token, TokenError,
};

#[test]
fn tokens_have_no_look_alikes_and_read_back_in_any_case() {
    let mut rng = <rand::rngs::StdRng as rand::SeedableRng>::seed_from_u64(1);
    for token in (0..500).map(|_| Token::random(&mut rng)) {
        assert!(!token.as_str().contains(['0', 'O', '1', 'I', 'L', '2', '5', '6', '8']));
        assert_eq!(token.as_str().to_lowercase().parse(), Ok(token));
    }
}

#[test]
fn only_six_letters_and_digits_make_a_token() {
    for text in ["", "ABCDE", "ABCDEFG", "ABC:EF", "ÄBCDE"] {
        assert_eq!(text.parse::<Token>(), Err(TokenError::Malformed), "{text}");
    }
}

#[test]
fn a_new_token_reads_back_however_it_is_typed() {
    for token in (0..200).map(|_| LongToken::random()) {
        let shown = token.to_string();
        assert_eq!(shown.split('-').map(str::len).collect::<Vec<_>>(), [4, 4, 4, 5]);
        let misread = shown.replace('0', "o").replace('1', "l").replace('-', " – ");
        for typed in [shown.to_lowercase(), shown.replace('-', ""), misread] {
            assert_eq!(typed.parse(), Ok(token), "{typed}");
        }
    }
}

#[test]
fn every_wrong_character_and_every_swap_is_caught() {
    let token: LongToken = "K7MQ-3XW4-HT9C-2PDAN".parse().unwrap();
    let right = token.to_string().replace('-', "").into_bytes();
    let check = |digits: Vec<u8>| {
        let expected = if digits == right { Ok(token) } else { Err(TokenError::Mistyped) };
        assert_eq!(String::from_utf8(digits).unwrap().parse(), expected);
    };
    for place in 0..LongToken::LENGTH {
        for wrong in *b"0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
            let mut digits = right.clone();
            digits[place] = wrong;
            check(digits);
        }
        for other in 0..place {
            let mut digits = right.clone();
            digits.swap(place, other);
            check(digits);
        }
    }
    assert_eq!("U7MQ-3XW4-HT9C-2PDAN".parse::<LongToken>(), Err(TokenError::Mistyped));
    assert_eq!("K7MQ-3XW4-HT9C-2PDA".parse::<LongToken>(), Err(TokenError::Malformed));
}

#[test]
fn an_invite_is_read_as_people_paste_it() {
    for (pasted, tidy) in [
        ("abc def\n", "ABCDEF"),
        ("abcdef@Club", "ABCDEF@club:7447"),
        ("abcdef@ws://club/", "ABCDEF@club:80"),
        ("abcdef@[::1]:9", "ABCDEF@[::1]:9"),
        ("abcdef@[::1]", "ABCDEF@[::1]:7447"),
        ("ABC-DEF @ WSS://Example.org:443/Play", "ABCDEF@wss://example.org/Play"),
        ("abcdef@https://example.org:8443", "ABCDEF@wss://example.org:8443"),
    ] {
        let invite: Invite = pasted.parse().unwrap();
        assert_eq!(invite.to_string(), tidy);
        assert_eq!(tidy.parse(), Ok(invite));
    }
}

#[test]
fn one_field_takes_every_kind_of_token() {
    let long = LongToken::random();
    assert_eq!(long.to_string().parse(), Ok(AnyInvite::Anywhere(long)));
    // The last is as long as a long token.
    for text in ["k7mq3x", "K7MQ3X@club", "K7MQ3X@10.0.0.1:9"] {
        assert_eq!(text.parse(), Ok(AnyInvite::Room(text.parse().unwrap())));
    }
    for (text, error) in
        [("0000-0000-0000-00001", TokenError::Mistyped), ("0000-0000", TokenError::Malformed)]
    {
        assert_eq!(text.parse::<AnyInvite>(), Err(error.into()));
    }
}

#[test]
fn a_malformed_address_is_refused() {
    for text in ["", "ftp://a", "a:0", "a:99999", "a:b", "::1", "[x]", "u@a", "a/\r\nX", "ws://"] {
        assert!(matches!(text.parse::<Address>(), Err(AddressError { .. })), "{text}");
    }
}

#[test]
fn a_relay_is_a_web_address() {
    for (typed, normalise) in [
        (" news.example.org:8443 ", "https://news.example.org:8443"),
        ("HTTP://[::1]:3340/", "http://[::1]:3340"),
        ("https://example.org/relays/ws", "https://example.org/relays/ws"),
    ] {
        assert_eq!(typed.parse::<Relay>().unwrap().to_string(), normalise);
    }
    for text in ["", "wss://example.org", "https://", "two words", "http://a:0"] {
        assert!(matches!(text.parse::<Relay>(), Err(RelayError { .. })), "{text}");
    }
}
