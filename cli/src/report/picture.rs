//! An iteration space as SVG: a dot for each iteration, arrows for dependences, a colour for each tile.

use lory_records::Picture;
use maud::{Markup, html};

/// The distance between dots, and the room for the axes.
const PITCH: f64 = 26.0;
const MARGIN: f64 = 40.0;
/// How far an arrow keeps from its dots.
const GAP: f64 = 5.0;
/// Real tiles are mostly larger than the whole picture, so they are drawn no larger than this.
const MAX_DRAWN: i64 = 4;

/// What all pictures of a page share.
pub fn definitions() -> Markup {
    html! {
        svg.definitions aria-hidden="true" {
            marker id="head" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="5" markerHeight="5" orient="auto" {
                path d="M0 0L6 3L0 6z" {}
            }
        }
    }
}

fn position([outer, inner]: [i64; 2]) -> (f64, f64) {
    (MARGIN + PITCH * inner as f64, MARGIN + PITCH * outer as f64)
}

/// One of four colours, so that neighbouring tiles differ.
fn colour(picture: &Picture, [outer, inner]: [i64; 2]) -> i64 {
    let numbers = picture.tiles.iter().map(|tiles| {
        let [a, b] = tiles.direction;
        (a * outer + b * inner).div_euclid(tiles.size.min(MAX_DRAWN))
    });
    numbers.fold(0, |colour, number| (2 * colour + number.rem_euclid(2)) % 4)
}

fn arrow(&[from, to]: &[[i64; 2]; 2]) -> Markup {
    let ((x, y), (end_x, end_y)) = (position(from), position(to));
    let (dx, dy) = (end_x - x, end_y - y);
    let cut = GAP / dx.hypot(dy);
    let [x1, y1, x2, y2] = [x + dx * cut, y + dy * cut, end_x - dx * cut, end_y - dy * cut]
        .map(|at| format!("{at:.1}"));
    html! { line x1=(x1) y1=(y1) x2=(x2) y2=(y2) {} }
}

pub fn render(picture: &Picture) -> Markup {
    let last = [0, 1].map(|axis| picture.points.iter().map(|point| point[axis]).max().unwrap_or(0));
    let (width, height) = position(last.map(|at| at.max(2) + 1));
    let [outer, inner] = &picture.counters;
    let sizes = picture.tiles.iter().map(|tiles| format!("{} along {}", tiles.size, tiles.along));
    html! {
        figure {
            svg role="img" aria-label={ "The iterations of " (outer) " and " (inner) } width=(width) height=(height) {
                text x=(MARGIN - 4.0) y="16" { (inner) " →" }
                text transform={ "translate(8 " (MARGIN - 4.0) ") rotate(90)" } { (outer) " →" }
                @for &point in picture.points.iter().filter(|_| !picture.tiles.is_empty()) {
                    @let (x, y) = position(point);
                    rect class={ "tile" (colour(picture, point)) } x=(x - PITCH / 2.0) y=(y - PITCH / 2.0) width=(PITCH) height=(PITCH) {}
                }
                @for pair in &picture.dependences { (arrow(pair)) }
                @for (x, y) in picture.points.iter().copied().map(position) { circle cx=(x) cy=(y) r="2.5" {} }
            }
            figcaption.aside {
                "The first iterations of " code { (outer) } " and " code { (inner) } ". "
                @if picture.dependences.is_empty() { "None uses another's result. " }
                @else { "An arrow leads from a result to its use. " }
                @if !picture.tiles.is_empty() {
                    "Colours are tiles, drawn at most " (MAX_DRAWN) " wide; the real ones take "
                    (sizes.collect::<Vec<_>>().join(" and ")) "."
                }
            }
        }
    }
}
