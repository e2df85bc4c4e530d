//! Nothing but the felt.

use super::Background;

pub(crate) const SKIN: Background =
    Background { name: "Plain", quiet: |_, _| {}, bright: |_, _| {} };
