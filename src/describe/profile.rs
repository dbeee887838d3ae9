//! What a profiled program prints about a region as it exits.

use crate::lir::{Count, Printout};
use lory_records::{IS_LARGE, Place, Profile, Size, Version};

/// The region that a profile is about.
pub struct Subject {
    pub symbol: String,
    pub function: String,
    pub place: Option<Place>,
    pub fingerprint: String,
    /// By `Program::needs`.
    pub needs: Vec<String>,
    /// By `Program::sizes`.
    pub sizes: Vec<Size<usize>>,
}

const TOTALS: [Count; 4] =
    [Count::NewRuns, Count::NewTime, Count::OriginalRuns, Count::OriginalTime];

/// No name holds a NUL, so that stands for a number that is not known yet.
const HOLE: &str = "\0";

fn with_a_hole(size: &Size<usize>) -> Size<&'static str> {
    Size { counter: size.counter.clone(), iterations: HOLE, needed: size.needed }
}

fn literal(text: &str) -> String {
    text.replace('%', "%%")
}

pub fn profile_as_text(subject: &Subject) -> Vec<Printout> {
    let place = subject.place.as_ref().map_or(String::new(), |place| format!("{place}: "));
    let head = literal(&format!("lory: {place}in '{}'", subject.function));
    let totals = Printout {
        format: format!(
            "{head}: new code %lld times in %lld us, the original %lld times in %lld us\n"
        ),
        counts: TOTALS.into(),
        only_if: None,
    };
    let failure = |(number, need): (usize, &String)| {
        let only_if = Some(Count::Failures(number));
        let format =
            format!("lory:   %lld times, the guard failed: it needs that {}\n", literal(need));
        let size = move |size: &Size<usize>| Printout {
            format: literal(&format!("lory:     the last time, {}\n", with_a_hole(size)))
                .replace(HOLE, "%lld"),
            counts: vec![Count::Iterations(size.iterations)],
            only_if,
        };
        let sizes = subject.sizes.iter().filter(|_| need == IS_LARGE).map(size);
        Vec::from_iter(
            [Printout { format, counts: Vec::from_iter(only_if), only_if }]
                .into_iter()
                .chain(sizes),
        )
    };
    [totals].into_iter().chain(subject.needs.iter().enumerate().flat_map(failure)).collect()
}

/// One line that reads as a [`Profile`].
pub fn profile_as_json(subject: &Subject) -> Vec<Printout> {
    let profile = Profile {
        version: Version,
        function: subject.symbol.clone(),
        place: subject.place.clone(),
        fingerprint: subject.fingerprint.clone(),
        new_runs: HOLE,
        new_microseconds: HOLE,
        original_runs: HOLE,
        original_microseconds: HOLE,
        failures: subject.needs.iter().map(|need| (need.clone(), HOLE)).collect(),
        sizes: subject.sizes.iter().map(with_a_hole).collect(),
    };
    let json = serde_json::to_string(&profile).expect("a profile is plain data");
    vec![Printout {
        format: literal(&json).replace(r#""\u0000""#, "%lld") + "\n",
        counts: (TOTALS.into_iter())
            .chain((0..subject.needs.len()).map(Count::Failures))
            .chain((0..subject.sizes.len()).map(Count::Iterations))
            .collect(),
        only_if: None,
    }]
}
