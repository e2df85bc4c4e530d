//! Qwixx with every card in view, and under house rules.

use super::Scene;

pub(super) const SCENES: &[Scene] = &[];
