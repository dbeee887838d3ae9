//! Joins nests, samples and profiles into the rows that `lory hot` prints and saves.

use super::lines::{Line, Trace};
use anyhow::{Context, Result};
use fs_err as fs;
use lory_records::{Nest, Profile, Version};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

/// With fewer samples than this in the two builds together, a ratio says little.
const LEAST_SAMPLES: u64 = 50;

/// How much faster Lory made what got these numbers of samples, if they tell.
pub fn gain(without: u64, with: u64) -> Option<f64> {
    (with > 0 && without + with >= LEAST_SAMPLES).then(|| without as f64 / with as f64)
}

/// The file that `lory hot` writes and `lory report --hot` reads.
#[derive(Serialize, Deserialize)]
pub struct Hot {
    pub version: Version,
    /// Of all runs, without Lory and with it.
    pub samples: [u64; 2],
    /// The hottest first.
    pub nests: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
pub struct Row {
    #[serde(flatten)]
    pub nest: Nest,
    pub measured: Measured,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Measured {
    /// Its part of the samples with Lory, from 0 to 1. The nests inside it have their own.
    pub share: f64,
    /// Its samples without Lory over those with it.
    pub gain: Option<f64>,
    /// In one run: how often it was entered, and how often new code then ran.
    pub entries: i64,
    pub new_runs: i64,
    /// Why the original ran instead, the commonest first.
    pub failures: Vec<String>,
}

impl Measured {
    pub fn percentage(&self) -> String {
        format!("{:.1}%", 100.0 * self.share)
    }

    pub fn runs(&self) -> Option<String> {
        (self.entries > 0).then(|| format!("{} of {}", self.new_runs, self.entries))
    }

    /// Whether it has new code, of which none ran.
    pub fn is_idle(&self) -> bool {
        self.entries > 0 && self.new_runs == 0
    }
}

fn lines(nest: &Nest) -> Option<(&str, std::ops::RangeInclusive<u32>)> {
    let place = nest.place.as_ref()?;
    Some((&place.file, place.line..=nest.last_line.unwrap_or(0).max(place.line)))
}

/// The innermost of the nests that a line is in.
fn around(nests: &[Nest], (file, line): &Line) -> Option<usize> {
    let size = |(at, nest)| {
        let (own, range) = lines(nest)?;
        (own == file && range.contains(line)).then(|| (range.count(), at))
    };
    Some(nests.iter().enumerate().filter_map(size).min()?.1)
}

/// The samples of each nest, with those of the calls that it makes.
fn counts(nests: &[Nest], traces: &[Trace]) -> Vec<u64> {
    let mut all = vec![0; nests.len()];
    for (count, lines) in traces {
        lines
            .iter()
            .find_map(|line| around(nests, line))
            .into_iter()
            .for_each(|at| all[at] += count);
    }
    all
}

fn failures(profile: &Profile) -> impl Iterator<Item = (i64, String)> {
    profile.failures.iter().filter(|it| it.1 > 0).map(|(need, times)| {
        let sizes = profile.sizes.iter().filter(|_| need == lory_records::IS_LARGE);
        let sizes: String = sizes.map(|size| format!("\n  {size}")).collect();
        (*times, format!("{times} times, the guard failed: it needs that {need}{sizes}"))
    })
}

/// What the profiles of one run say of a nest. A second version is entered only where the first fell back.
fn runs(nest: &Nest, profiles: &[Profile]) -> Measured {
    let is_own = |it: &&Profile| {
        nest.regions
            .iter()
            .any(|region| (&region.fingerprint, &region.place) == (&it.fingerprint, &it.place))
    };
    let mut regions: BTreeMap<_, Vec<&Profile>> = BTreeMap::new();
    for profile in profiles.iter().filter(is_own) {
        regions
            .entry((&profile.function, &profile.fingerprint, &profile.place))
            .or_default()
            .push(profile);
    }
    let (mut measured, mut all) = (Measured::default(), Vec::new());
    for versions in regions.values() {
        let new: i64 = versions.iter().map(|it| it.new_runs).sum();
        let original = versions.iter().map(|it| it.original_runs).min().unwrap_or(0);
        (measured.new_runs, measured.entries) =
            (measured.new_runs + new, measured.entries + new + original);
        all.extend(versions.iter().filter(|_| original > 0).flat_map(|it| failures(it)));
    }
    all.sort_by_key(|it| -it.0);
    Measured { failures: all.into_iter().map(|it| it.1).collect(), ..measured }
}

/// One nest for each place. Of the copies that inlining has made, it is one whose guard ran if there is any.
fn merged(mut nests: Vec<Nest>, profiles: &[Profile]) -> Vec<Nest> {
    nests.sort_by_cached_key(|nest| {
        (nest.place.clone(), runs(nest, profiles).entries == 0, nest.changes.is_some())
    });
    nests.dedup_by(|later, first| {
        let is_same = first.place.is_some() && later.place == first.place;
        if is_same && first.changes.is_some() {
            later.regions.retain(|region| {
                first.regions.iter().all(|it| it.fingerprint != region.fingerprint)
            });
            first.regions.append(&mut later.regions);
        }
        is_same
    });
    nests
}

impl Hot {
    /// `traces` are those without Lory and with it.
    pub fn new(nests: Vec<Nest>, traces: [&[Trace]; 2], profiles: &[Profile]) -> Hot {
        let nests = merged(nests, profiles);
        let samples = traces.map(|all| all.iter().map(|it| it.0).sum::<u64>());
        let [without, with] = traces.map(|all| counts(&nests, all));
        let row = |(at, nest): (usize, Nest)| {
            let runs = runs(&nest, profiles);
            let gain = gain(without[at], with[at]).filter(|_| nest.changes.is_some());
            Row {
                measured: Measured {
                    share: with[at] as f64 / samples[1].max(1) as f64,
                    gain,
                    ..runs
                },
                nest,
            }
        };
        let mut nests = Vec::from_iter(nests.into_iter().enumerate().map(row));
        nests.sort_by(|a, b| b.measured.share.total_cmp(&a.measured.share));
        Hot { version: Version, samples, nests }
    }

    pub fn read(path: &Path) -> Result<Hot> {
        serde_json::from_str(&lory_records::decoded(&fs::read(path)?))
            .with_context(|| format!("{} is not a file of `lory hot`", path.display()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{from_value, json};

    fn nest(line: u32, last_line: u32, changes: Option<&str>) -> Nest {
        let region = json!({"fingerprint": "f", "loops": "", "statements": [], "guard": []});
        from_value(json!({
            "version": 1, "function": "f", "place": {"file": "a.c", "line": line, "column": 1},
            "last_line": last_line, "depth": 2, "verdict": "NoGain", "changes": changes,
            "regions": Vec::from_iter(changes.map(|_| region)),
        }))
        .unwrap()
    }

    fn profile(new_runs: i64, original_runs: i64) -> Profile {
        from_value(json!({
            "version": 1, "function": "f", "fingerprint": "f", "new_runs": new_runs, "new_microseconds": 0,
            "original_runs": original_runs, "original_microseconds": 0, "failures": [["it fits", original_runs]],
        }))
        .unwrap()
    }

    fn trace(count: u64, lines: &[(&str, u32)]) -> Trace {
        (count, lines.iter().map(|&(file, line)| (file.into(), line)).collect())
    }

    #[test]
    fn a_sample_goes_to_the_innermost_nest_that_led_to_it() {
        let with = [
            trace(30, &[("exp.c", 5), ("a.c", 5)]),
            trace(60, &[("a.c", 9)]),
            trace(10, &[("a.c", 20)]),
        ];
        let nests = vec![nest(1, 10, None), nest(4, 6, Some("tiled"))];
        let hot = Hot::new(nests, [&[trace(90, &[("a.c", 6)])], &with], &[]);
        let rows =
            hot.nests.iter().map(|it| (it.nest.last_line, it.measured.share, it.measured.gain));
        assert_eq!(Vec::from_iter(rows), [(Some(10), 0.6, None), (Some(6), 0.3, Some(3.0))]);
    }

    #[test]
    fn an_entry_that_falls_through_to_a_second_version_counts_once() {
        let measured = runs(&nest(1, 2, Some("tiled")), &[profile(5, 4), profile(3, 1)]);
        assert_eq!(measured.runs().as_deref(), Some("8 of 9"));
        assert!(
            runs(&nest(1, 2, Some("tiled")), &[profile(0, 4), profile(4, 0)]).failures.is_empty()
        );
    }
}
