//! The report as HTML that needs no script and no other file.

use super::{Entry, Report, picture};
use crate::hot::Measured;
use crate::records::place;
use lory_records::{Nest, Region};
use maud::{DOCTYPE, Markup, PreEscaped, html};

fn link(report: &Report, at: usize) -> Markup {
    html! { a href={ "#nest" (at + 1) } { (place(&report.nests[at].nest)) } }
}

fn verdict(Entry { nest, measured, .. }: &Entry) -> Markup {
    let (class, word) = match (&nest.changes, nest.verdict.is_blocked()) {
        _ if measured.as_ref().is_some_and(Measured::is_idle) => ("blocked", "guard failed"),
        (Some(_), _) => ("good", "optimized"),
        (None, false) => ("plain", "left alone"),
        (None, true) => ("blocked", "blocked"),
    };
    html! { span.badge.(class) { (word) } }
}

fn before(nest: &Nest, source: &str) -> Markup {
    let first = nest.place.as_ref().map_or(1, |place| place.line);
    let cause = nest.cause.as_ref().and_then(|cause| cause.place.as_ref());
    let culprit =
        cause.filter(|cause| nest.place.as_ref().is_some_and(|own| own.file == cause.file));
    html! {
        pre.source {
            @for (number, line) in (first..).zip(source.split_inclusive('\n')) {
                span.culprit[culprit.is_some_and(|place| place.line == number)] data-line=(number) { (line) }
            }
        }
    }
}

fn after(region: &Region) -> Markup {
    html! {
        pre.loops { (region.loops) }
        p.aside { "Statements, with counters from 0: " code { (region.statements.join(", ")) } }
    }
}

fn conditions(region: &Region) -> Markup {
    html! {
        div.pair {
            div {
                @if let Some(space) = &region.picture { h4 { "Iterations" } (picture::render(space)) }
            }
            div {
                h4 { "The new code runs " @if region.guard.is_empty() { "always" } @else { "if" } }
                ul { @for need in &region.guard { li { (need) } } }
            }
        }
    }
}

fn measurements(measured: &Measured) -> Markup {
    html! {
        p {
            (measured.percentage()) " of the run. "
            @if let Some(runs) = measured.runs() { "New code ran " (runs) " times. " }
            @if let Some(gain) = measured.gain { (format!("Measured gain: {gain:.1}x.")) }
        }
        @if !measured.failures.is_empty() { ul.failures { @for text in &measured.failures { li { (text) } } } }
    }
}

fn card(at: usize, entry @ Entry { nest, source, measured }: &Entry) -> Markup {
    html! {
        section id={ "nest" (at + 1) } {
            h3 { (at + 1) ". " code { (nest.function) } " " small { (place(nest)) } " " (verdict(entry)) }
            @if let Some(changes) = &nest.changes { p { (changes) } }
            @if let Some(measured) = measured { (measurements(measured)) }
            div.pair {
                div {
                    h4 { @if nest.changes.is_some() { "Before" } @else { "Source" } }
                    @match source {
                        Some(source) => (before(nest, source)),
                        None => p.aside { "The source cannot be read." },
                    }
                }
                div {
                    @if !nest.regions.is_empty() { h4 { "After" } }
                    @for region in &nest.regions { (after(region)) }
                    @if let Some(cause) = &nest.cause {
                        h4 { @if nest.changes.is_some() { "Why only its inner loops" } @else { "Why" } }
                        p { (cause.text) @if let Some(place) = &cause.place { " (" (place) ")" } }
                        @if let Some(advice) = &cause.advice { h4 { "What to change" } p { (advice) } }
                    }
                }
            }
            @for region in &nest.regions { (conditions(region)) }
        }
    }
}

fn is_measured(report: &Report) -> bool {
    report.nests.iter().any(|entry| entry.measured.is_some())
}

fn ranking(report: &Report) -> Markup {
    let times = |gain: Option<f64>| gain.map_or(String::new(), |gain| format!("{gain:.1}x"));
    html! {
        table id="ranking" {
            tr { th.number { "#" } th { "Place" } th { "Function" } th.number { "Depth" } th { "Verdict" } th.number { "Predicted gain" }
                @if is_measured(report) { th.number { "Share of the run" } th.number { "New code ran" } th.number { "Measured gain" } }
            }
            @for (at, entry @ Entry { nest, measured, .. }) in report.nests.iter().enumerate() {
                tr {
                    td.number { (at + 1) }
                    td { (link(report, at)) }
                    td { code { (nest.function) } }
                    td.number { (nest.depth) }
                    td { (verdict(entry)) }
                    td.number { (times(nest.gain)) }
                    @if let Some(measured) = measured {
                        td.number { (measured.percentage()) }
                        td.number { (measured.runs().unwrap_or_default()) }
                        td.number { (times(measured.gain)) }
                    }
                }
            }
        }
    }
}

fn reasons(report: &Report) -> Markup {
    html! {
        table id="reasons" {
            tr { th.number { "Nests" } th { "Reason" } th { "Where" } }
            @for reason in &report.reasons {
                tr {
                    td.number { (reason.nests.len()) }
                    td { (reason.kind) @if let Some(advice) = &reason.advice { p.aside { (advice) } } }
                    td { @for &at in &reason.nests { (link(report, at)) " " } }
                }
            }
        }
    }
}

pub fn render(report: &Report) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Lory report" }
                style { (PreEscaped(include_str!("../../share/report.css"))) }
            }
            body {
                (picture::definitions())
                h1 { "Lory optimizes " (report.optimized()) " of " (report.nests.len()) " loop nests" }
                p.aside {
                    "Files: " (report.files) ". Single loops, left to LLVM: " (report.single_loops) ". "
                    "Predicted gains are the cost model's, for large sizes"
                    @if is_measured(report) { "." } @else { "; " code { "lory hot" } " measures them, and finds the nests that matter." }
                }
                @if !report.nests.is_empty() { h2 { "Ranking" } (ranking(report)) }
                @if !report.reasons.is_empty() { h2 { "Why nests are left alone" } (reasons(report)) }
                @if !report.failures.is_empty() { h2 { "Files that do not compile" } }
                @for failure in &report.failures {
                    details { summary { (failure.file.display()) } pre { (failure.message) } }
                }
                @if !report.nests.is_empty() { h2 { "Nests" } }
                @for (at, entry) in report.nests.iter().enumerate() { (card(at, entry)) }
            }
        }
    }
}
