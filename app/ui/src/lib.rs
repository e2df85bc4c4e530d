//! x

pub mod art;
