//! Hints, reviews, the guided game and Fae's tips.

mod analysis;
mod guide;
mod hints;
mod puzzles;
mod review;
mod tips;
