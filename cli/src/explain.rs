//! `lory explain`: each nest of one file as a diagnostic.

use crate::builds;
use crate::compiler::Language;
use crate::records;
use crate::unit::Unit;
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anyhow::{Result, ensure};
use lory_records::{Nest, Place, Region};
use std::ffi::OsString;
use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;

/// A longer nest is shown only around its marks.
const MAX_WHOLE_LINES: usize = 30;

#[derive(clap::Args)]
pub struct Request {
    /// A C, C++, Fortran or Rust file
    file: PathBuf,
    /// Also show single loops
    #[arg(long)]
    all: bool,
    /// The compiler's flags; the default is -O3
    #[arg(last = true)]
    flags: Vec<OsString>,
}

/// The bytes from a place to the end of its line, if it lies in `source`, which starts at `start`.
fn rest_of_line(source: &str, start: &Place, place: &Place) -> Option<Range<usize>> {
    let skipped = place.line.checked_sub(start.line).filter(|_| place.file == start.file)?;
    let mut lines = source.split_inclusive('\n');
    let before: usize = lines.by_ref().take(skipped as usize).map(str::len).sum();
    let line = lines.next()?.trim_end();
    let column = (place.column as usize).checked_sub(1).filter(|&at| at < line.len());
    let column = column.unwrap_or(line.len() - line.trim_start().len());
    Some(before + line.floor_char_boundary(column)..before + line.len())
}

fn notes(region: &Region) -> [Option<String>; 2] {
    let statements = region.statements.join(", ");
    let needs: String = region.guard.iter().map(|need| format!("\n- {need}")).collect();
    [
        (!region.loops.is_empty()).then(|| {
            format!(
                "the new loops, which run {statements} with counters from 0:\n{}",
                region.loops.trim_end()
            )
        }),
        Some(match needs.is_empty() {
            true => "they always run".into(),
            false => format!("the original runs instead unless{needs}"),
        }),
    ]
}

fn diagnostic(nest: &Nest) -> String {
    let (level, outcome) = match (&nest.changes, nest.verdict.is_blocked()) {
        (Some(_), _) => (Level::NOTE.with_name("optimized"), nest.changes.as_deref()),
        (None, false) => (Level::INFO.with_name("left alone"), None),
        (None, true) => (Level::WARNING.with_name("left alone"), None),
    };
    let mut group =
        Group::with_title(level.primary_title(format!("loop nest in `{}`", nest.function)));
    let cause = nest.cause.as_ref().map(|cause| {
        let only = if outcome.is_some() { "only inner loops were taken: " } else { "" };
        (format!("{only}{}", cause.text), cause.place.as_ref())
    });
    let source = records::source(nest);
    let mut unplaced = Vec::new();
    let labels = outcome.map(|text| (text.to_owned(), None)).into_iter().chain(cause);
    match (&nest.place, &source) {
        (Some(start), Some(source)) => {
            let head = rest_of_line(source, start, start).unwrap_or(0..0);
            let mut snippet =
                Snippet::source(source).path(&start.file).line_start(start.line as usize);
            let mut at_head = Vec::new();
            for (text, place) in labels {
                match place
                    .filter(|place| *place != start)
                    .map(|at| (at, rest_of_line(source, start, at)))
                {
                    None => at_head.push(text),
                    Some((_, Some(span))) => {
                        snippet = snippet.annotation(AnnotationKind::Context.span(span).label(text))
                    }
                    Some((place, None)) => unplaced.push(format!("{text} ({place})")),
                }
            }
            unplaced.splice(..0, at_head);
            snippet = snippet.annotation(AnnotationKind::Primary.span(head));
            if source.lines().count() <= MAX_WHOLE_LINES {
                snippet =
                    snippet.annotation(AnnotationKind::Visible.span(0..source.trim_end().len()));
            }
            group = group.element(snippet);
        }
        (place, _) => {
            group = group
                .elements(place.iter().map(|at| Origin::path(&at.file).line(at.line as usize)));
            unplaced.extend(labels.map(|(text, _)| text));
        }
    }
    let notes = unplaced.into_iter().chain(nest.regions.iter().flat_map(notes).flatten());
    let advice = nest.cause.iter().filter_map(|cause| cause.advice.as_ref());
    group = group.elements(notes.map(|text| Level::NOTE.message(text)));
    Renderer::styled().render(&[group.elements(advice.map(|text| Level::HELP.message(text)))])
}

impl Request {
    /// The manifest of the cargo package that builds the file, and the flags that pick its targets.
    fn package(&self) -> Option<(PathBuf, &'static [&'static str])> {
        let (manifest, file) =
            (builds::manifest_above(&self.file)?, self.file.canonicalize().ok()?);
        let targets: &[&str] =
            match file.strip_prefix(manifest.parent()?).ok()?.iter().next()?.to_str()? {
                "src" => &[],
                "examples" => &["--examples"],
                "benches" => &["--benches"],
                "tests" => &["--tests"],
                _ => return None,
            };
        Some((manifest, targets))
    }

    pub fn run(self) -> Result<()> {
        let language = Language::of(&self.file);
        let is_rust = self.file.extension().is_some_and(|ending| ending == "rs");
        ensure!(
            language.is_some() || is_rust,
            "{} is not named like C, C++, Fortran or Rust",
            self.file.display()
        );
        let nests = match self.package().filter(|_| is_rust) {
            Some((manifest, targets)) => {
                let own = records::shortened(&self.file);
                let mut all = builds::nests_of_package(&manifest, targets, &self.flags, &[])?;
                all.retain(|nest| nest.place.as_ref().is_some_and(|place| place.file == own));
                all
            }
            None => {
                let arguments = self.flags.into_iter().chain([self.file.clone().into()]).collect();
                Unit { folder: ".".into(), file: self.file, language, arguments, is_foreign: false }
                    .nests(false, tempfile::tempdir()?.path())?
            }
        };
        let (hidden, shown): (Vec<_>, Vec<_>) =
            nests.iter().partition(|nest| !self.all && records::is_single_loop(nest));
        let mut out = anstream::stdout();
        for nest in &shown {
            writeln!(out, "{}\n", diagnostic(nest))?;
        }
        let optimized = shown.iter().filter(|nest| nest.changes.is_some()).count();
        write!(out, "{optimized} of {} nests optimized", shown.len())?;
        if !hidden.is_empty() {
            write!(out, "; single loops, which --all shows: {}", hidden.len())?;
        }
        Ok(writeln!(out)?)
    }
}
