//! What a round has brought its players besides its result.

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Honours {}
