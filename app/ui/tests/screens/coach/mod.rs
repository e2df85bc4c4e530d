//! Hints, reviews, the guided game and Fae's tips.

mod guide;
mod hints;
mod review;
mod tips;
