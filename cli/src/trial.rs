//! `lory try`: the user's program without Lory and with it.

use crate::comparison::Comparison;
use crate::records;
use anyhow::{Context, Result};

/// The least, the median and the greatest of sorted times.
fn spread(seconds: &[f64]) -> [f64; 3] {
    let last = seconds.len() - 1;
    [seconds[0], (seconds[last / 2] + seconds[last.div_ceil(2)]) / 2.0, seconds[last]]
}

fn summary(without: &[f64], with: &[f64]) -> String {
    let line = |name: &str, [least, median, most]: [f64; 3]| {
        format!("{name:14}{median:.3} s  ({least:.3} to {most:.3})\n")
    };
    let (old, new) = (spread(without), spread(with));
    let [least, median, most] = [old[0] / new[2], old[1] / new[1], old[2] / new[0]];
    let doubt = if (least..=most).contains(&1.0) { ", which may be noise" } else { "" };
    let gain = format!("{:14}{median:.2}x  ({least:.2}x to {most:.2}x){doubt}", "speed-up");
    line("without Lory", old) + &line("with Lory", new) + &gain
}

pub fn run(comparison: &Comparison) -> Result<()> {
    eprintln!("Building and running without Lory");
    let (expected, without) = comparison.baseline()?;
    eprintln!("Building and running with Lory");
    let mut nests = comparison.project.build(&[])?;
    let with = comparison.measure(&expected, || Ok(())).context(
        "the build with Lory disagrees; fast-math flags and flang's -ffp-contract=fast allow that, \
         and otherwise -lory-verify finds the nest",
    )?;
    nests.retain(|nest| !records::is_single_loop(nest));
    let optimized = nests.iter().filter(|nest| nest.changes.is_some()).count();
    println!("{optimized} of {} nests optimized", nests.len());
    println!("{}\n{}", summary(&without, &with), Comparison::agreement(&expected));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spread_of_the_speed_up_pairs_the_extremes() {
        let text = summary(&[2.0, 3.0, 5.0, 6.0], &[0.5, 1.0, 1.0, 1.6]);
        assert!(text.ends_with("4.00x  (1.25x to 12.00x)"), "{text}");
    }

    #[test]
    fn times_that_overlap_may_be_noise() {
        assert!(summary(&[1.0, 1.2], &[0.9, 1.1]).ends_with("may be noise"));
    }
}
