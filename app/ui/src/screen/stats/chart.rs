//! A player's games over time.

use crisscross_progress::{Career, Record, Scores, Statistics};
use iced::Right;
use iced::widget::{Row, column};

use super::Element;
use super::parts::{LOST, WON, caption};
use crate::component::prelude::*;
use crate::skin::sketch;
use crate::words::progress::{date, number};

/// However many games there are, a line has no more points than this.
const MOST_POINTS: usize = 40;
/// Half the height of an axis label, so that each stands level with its grid line.
const INSET: f32 = 9.0;

struct Plot {
    lines: Vec<Line>,
    /// The first and last game, as indexes in the history.
    games: [usize; 2],
}

struct Line {
    name: String,
    paint: Paint,
    /// It tells two lines apart where their colours do not.
    width: f32,
    values: Vec<f32>,
}

/// The wins and losses as they have added up.
pub(super) fn results(statistics: &Statistics, career: &Career) -> Element {
    plot_results(career).map_or_else(|| empty(tr!("chart-no-results")), |it| it.view(statistics))
}

pub(super) fn scores(statistics: &Statistics, scores: &Scores) -> Element {
    plot_scores(scores).map_or_else(|| empty(tr!("chart-no-scores")), |it| it.view(statistics))
}

fn empty(why: String) -> Element {
    center(paragraph(why, TextStyle::BODY, MUTED).center()).into()
}

/// Cuts `length` games into runs of nearly equal length.
fn runs(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> + Clone {
    let count = length.min(MOST_POINTS);
    (0..count).map(move |run| run * length / count..(run + 1) * length / count)
}

fn plot_results(career: &Career) -> Option<Plot> {
    let milestones = career.milestones();
    let records = runs(milestones.len()).map(|run| milestones[run.end - 1].record);
    let line = |name, paint, width, count: fn(Record) -> u32| {
        let records = std::iter::once(Record::default()).chain(records.clone());
        Line { name, paint, width, values: records.map(|it| count(it) as f32).collect() }
    };
    let lost = line(tr!("chart-lost"), LOST, 2.0, |it| it.losses);
    let lines = vec![lost, line(tr!("chart-won"), WON, 6.0, |it| it.wins)];
    Some(Plot { games: [milestones.first()?.game, milestones.last()?.game], lines })
}

fn plot_scores(scores: &Scores) -> Option<Plot> {
    let count = scores.count();
    let games = [scores.game(0)?, scores.game(count - 1)?];
    let name = match count {
        ..=MOST_POINTS => tr!("chart-each-score"),
        _ => {
            let count = count.div_ceil(MOST_POINTS) as u64;
            tr!("chart-averages", count, number = number(count))
        }
    };
    let values = runs(count).filter_map(|run| Some(scores.average_of(run)? as f32)).collect();
    Some(Plot { games, lines: vec![Line { name, paint: GOLD_LIP, width: 4.0, values }] })
}

/// The least round, even number that is not below `value`.
fn ceiling(value: f32) -> f32 {
    let step = (10_f32.powf(value.max(1.0).log10().floor()) / 5.0).max(2.0);
    (value / step).ceil() * step
}

impl Plot {
    fn view(self, statistics: &Statistics) -> Element {
        let values = || self.lines.iter().flat_map(|line| line.values.iter().copied());
        let top = ceiling(values().fold(1.0, f32::max));
        let bottom = 0.0 - ceiling(-values().fold(0.0, f32::min));

        let mark = |value: f32| caption(format!("{value:.0}"));
        let gap = || space().height(Fill);
        let axis = column![mark(top), gap(), mark(top.midpoint(bottom)), gap(), mark(bottom)];
        let [from, to] = self.games.map(|game| caption(date(statistics.games()[game].date)));
        let legend = Row::with_children(self.lines.iter().rev().map(|line| {
            let swatch =
                surface(Face::flat(line.paint, INK, 3.0), space().width(18).height(line.width));
            row![swatch, label(&*line.name, TextStyle::BADGE)].spacing(6).align_y(Center).into()
        }));
        let lines = drawing(Fill, Fill, move |renderer, look, bounds| {
            let area = bounds.shrink(INSET);
            for level in [0.0, 0.5, 1.0] {
                let rule = Rectangle { y: area.y + area.height * level - 1.0, height: 2.0, ..area };
                fill(renderer, rule, 1.0, look.colour(PAPER_LIP).scale_alpha(0.45));
            }
            sketch::draw(renderer, bounds, |sketch| {
                for Line { paint, width, values, .. } in &self.lines {
                    let mut spots = values.iter().enumerate().map(|(index, value)| {
                        let steps = values.len() - 1;
                        let across = if steps == 0 { 0.5 } else { index as f32 / steps as f32 };
                        let down = (top - value) / (top - bottom);
                        (area.x + area.width * across, area.y + area.height * down)
                    });
                    sketch.line(spots.clone(), *width, look.colour(*paint));
                    if let Some(latest) = spots.next_back() {
                        sketch.disc(latest, 7.0, look.colour(*paint));
                    }
                }
            });
        });
        let legend = container(legend.spacing(20)).center_x(Fill);
        let dates = row![from, right(to)].padding([0.0, INSET]);
        column![legend, row![axis.align_x(Right), lines].spacing(2), dates].spacing(2).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axis_ends_just_above_the_line_on_a_number_that_halves() {
        let values = [0.0, 1.0, 7.0, 10.0, 87.0, 101.0, 433.0, 51_234.0];
        assert_eq!(values.map(ceiling), [0.0, 2.0, 8.0, 10.0, 88.0, 120.0, 440.0, 52_000.0]);
    }

    #[test]
    fn every_game_is_in_exactly_one_run() {
        for length in [0, 1, 39, 40, 41, 1234] {
            assert!(runs(length).flatten().eq(0..length));
            assert!(runs(length).all(|run| !run.is_empty()));
        }
    }
}
