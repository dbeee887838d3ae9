//! Gives each nest one remark.

use super::inner_nests::{InnerNest, InnerNests};
use super::{names, places};
use crate::detect::{DONE, Graph};
use crate::llvm::{Analyses, Block, Location, Remark};
use crate::report::{GiveUp, Language, Verdict, fault_text, kind, remark_text};
use lory_records::{Cause, Region, Tuned, Version};
use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;

/// One of the loops that LLVM has made of an outermost loop, such as for each outcome of a fixed test.
#[derive(Default)]
struct LoopCopy {
    depth: usize,
    is_optimized: bool,
    refusal: Option<GiveUp>,
}

/// An outermost loop, with all its copies that have the same place in the source.
struct Nest {
    location: Location,
    verdict: Option<Verdict>,
    /// Why the outermost loop was not taken.
    refusal: Option<GiveUp>,
    /// An internal error that another attempt got round.
    fault: Option<GiveUp>,
    /// The headers of its copies, until one of them is optimized.
    outer_headers: Vec<Block>,
    copies: Vec<LoopCopy>,
    last_line: Option<u32>,
    regions: Vec<Region>,
}

impl From<InnerNest> for Nest {
    fn from(inner: InnerNest) -> Nest {
        let InnerNest { location, last_line, depth, verdict, regions, .. } = inner;
        let copies =
            vec![LoopCopy { depth, is_optimized: matches!(verdict, Some(Ok(_))), refusal: None }];
        Nest { verdict, regions, copies, ..Nest::new(location, last_line) }
    }
}

impl Nest {
    fn new(location: Location, last_line: Option<u32>) -> Nest {
        Nest {
            location,
            verdict: None,
            refusal: None,
            fault: None,
            outer_headers: Vec::new(),
            copies: Vec::new(),
            last_line,
            regions: Vec::new(),
        }
    }

    fn depth(&self, counts: impl Fn(&LoopCopy) -> bool) -> usize {
        self.copies.iter().filter(|it| counts(it)).map(|it| it.depth).max().unwrap_or(0)
    }

    /// Why a copy has no new code that is as deep as any that has. Only the inputs tell which of them runs.
    fn left_copy(&self) -> Option<GiveUp> {
        let depth = self.depth(|it| it.is_optimized);
        let left = self.copies.iter().filter(|it| !it.is_optimized && it.depth >= depth);
        left.filter_map(|it| {
            it.refusal.clone().filter(|why| it.depth > depth || !matches!(why, GiveUp::NoGain(_)))
        })
        .next()
    }

    /// Completes the verdict with what was left of an optimized nest, and returns its wording.
    fn conclude(&mut self) -> Option<String> {
        let refusal = self.refusal.take().filter(|_| !self.outer_headers.is_empty());
        let left_copy = self.left_copy().filter(|why| refusal.as_ref() != Some(why));
        Some(match self.verdict.as_mut()? {
            Ok(done) => {
                (done.changes.left_copy, done.changes.outer_refusal) = (left_copy, refusal);
                done.changes.to_string()
            }
            Err(why) => why.to_string(),
        })
    }

    /// Gives the remarks, and returns the record. The user can do nothing about a loop in a library.
    fn emit(mut self, host: &Analyses, with_single_loops: bool) -> Option<lory_records::Nest> {
        let (function, language) =
            (names::of_function(host.function), names::language(host.function, self.location));
        let mut verdict = self.verdict.take()?.map_err(names::demangled);
        if let Ok(done) = &mut verdict {
            for why in [&mut done.changes.left_copy, &mut done.changes.outer_refusal] {
                *why = why.take().map(names::demangled);
            }
        }
        self.fault = self.fault.filter(|why| verdict.as_ref().err() != Some(why));
        if let Some(why) = &self.fault {
            let name = format!("{:?}", kind(&Err(why.clone())));
            host.remark(
                self.location,
                Remark::Missed,
                &name,
                &fault_text(why, &function, language),
            );
        }
        let is_minor = weight(&verdict) == 1 && !with_single_loops;
        if is_minor && self.location.is_in_a_library() {
            return None;
        }
        if !is_minor || self.depth(|_| true) > 1 {
            let outcome = if verdict.is_ok() { Remark::Passed } else { Remark::Missed };
            let text = remark_text(&verdict, &function, language);
            host.remark(self.location, outcome, &format!("{:?}", kind(&verdict)), &text);
        }
        Some(self.record(&function, language, verdict))
    }

    fn record(self, function: &str, language: Language, verdict: Verdict) -> lory_records::Nest {
        let name = kind(&verdict);
        let (done, why) = match verdict {
            Ok(mut done) => {
                let why = done.changes.outer_refusal.take();
                (Some(done), why)
            }
            Err(why) => (None, Some(why)),
        };
        let depth = self.depth(|_| true);
        let why = self.fault.or(why);
        lory_records::Nest {
            version: Version,
            function: function.into(),
            place: self.location.position(),
            folder: self.location.folder(),
            last_line: self.last_line,
            depth,
            verdict: name,
            gain: done.as_ref().and_then(|done| done.changes.gain),
            changes: done.map(|done| done.to_string()),
            cause: why.map(|why| Cause {
                text: why.cause(),
                kind: why.kind(),
                place: why.position().cloned(),
                advice: why.advice(language).map(String::from),
            }),
            regions: self.regions,
        }
    }
}

/// The nests of one function, and what has become of them.
pub struct Remarks {
    nests: Vec<Nest>,
    /// For the header of every loop, the numbers of its nest and of the copy.
    numbers: HashMap<Block, (usize, usize)>,
    inner: InnerNests,
}

/// How much a verdict says. Of several for one nest, the first that says most is reported.
fn weight(verdict: &Verdict) -> u8 {
    match verdict {
        Err(why) if why.is_fault() => 3,
        Ok(_) => 2,
        Err(_) => 1,
    }
}

impl Remarks {
    pub fn new(graph: &Graph) -> Remarks {
        let mut remarks =
            Remarks { nests: Vec::new(), numbers: HashMap::new(), inner: InnerNests::default() };
        for id in graph
            .loop_ids()
            .filter(|&id| !graph.properties(id).iter().any(|property| property == DONE))
        {
            let parent = graph[id].parent.and_then(|parent| {
                remarks.numbers.get(&graph.blocks[graph[parent].header]).copied()
            });
            let number = parent.map(|it| it.0).unwrap_or_else(|| {
                let location = places::of_loop(graph, id);
                let position = location.position();
                remarks
                    .nests
                    .iter()
                    .position(|nest| position.is_some() && nest.location.position() == position)
                    .unwrap_or_else(|| {
                        remarks.nests.push(Nest::new(location, places::last_line(graph, id)));
                        remarks.nests.len() - 1
                    })
            });
            let (nest, header) = (&mut remarks.nests[number], graph.blocks[graph[id].header]);
            if parent.is_none() {
                nest.outer_headers.push(header);
                nest.copies.push(LoopCopy::default());
            }
            let copy = parent.map_or(nest.copies.len() - 1, |it| it.1);
            let depth = &mut nest.copies[copy].depth;
            *depth = graph.loops_around(graph[id].header).count().max(*depth);
            remarks.numbers.insert(header, (number, copy));
            if let Some(around) = graph[id].parent.filter(|_| parent.is_some()) {
                remarks.inner.add(graph, id, graph.blocks[graph[around].header], number);
            }
        }
        remarks
    }

    /// Records a verdict for the nests that hold these loops.
    pub fn record(&mut self, headers: &[Block], verdict: &Verdict) {
        self.inner.record(headers, verdict);
        for (header, &(number, copy)) in
            headers.iter().filter_map(|header| Some((header, self.numbers.get(header)?)))
        {
            let Nest { verdict: known, refusal, outer_headers, regions, copies, .. } =
                &mut self.nests[number];
            match verdict {
                Ok(_) => copies[copy].is_optimized = true,
                Err(why) => _ = copies[copy].refusal.get_or_insert(why.clone()),
            }
            let region = verdict.as_ref().ok().and_then(|done| done.record.as_ref());
            regions.extend(region.filter(|region| !regions.contains(region)).cloned());
            match verdict {
                _ if !outer_headers.contains(header) => {}
                Err(GiveUp::NoGain(_)) => {}
                Err(why) => _ = refusal.get_or_insert(why.clone()),
                Ok(_) => outer_headers.clear(),
            }
            if known.as_ref().is_none_or(|known| weight(known) < weight(verdict)) {
                *known = Some(verdict.clone());
            }
        }
    }

    pub fn record_for_all(&mut self, verdict: &Verdict) {
        self.record(&self.numbers.keys().copied().collect::<Vec<_>>(), verdict);
    }

    /// Records an internal error for the nest of the first of these loops, whatever becomes of it.
    pub fn add_fault(&mut self, headers: &[Block], why: GiveUp) {
        let number = headers.iter().find_map(|header| self.numbers.get(header));
        number
            .into_iter()
            .for_each(|&(number, _)| _ = self.nests[number].fault.get_or_insert(why.clone()));
    }

    /// Says that a tuning entry fits none of the function's regions, at the nest nearest to its place.
    pub fn ignore(&self, entry: &Tuned, why: &str, host: &Analyses) {
        let distance = |nest: &&Nest| match (nest.location.position(), &entry.place) {
            (Some(own), Some(place))
                if Path::new(&own.file).file_name() != Path::new(&place.file).file_name() =>
            {
                None
            }
            (Some(own), Some(place)) => Some(own.line.abs_diff(place.line)),
            _ => Some(u32::MAX),
        };
        // Another file may have a function of the same name.
        if let Some(nest) =
            self.nests.iter().filter(|nest| distance(nest).is_some()).min_by_key(distance)
        {
            let function = names::of_function(host.function);
            let text =
                format!("tuning entry for '{function}' ignored: {why}; help: run lory tune again");
            host.remark(nest.location, Remark::Missed, "StaleTuning", &text);
        }
    }

    /// With `file`, also appends a record of each nest to it.
    pub fn emit(mut self, host: &Analyses, with_single_loops: bool, file: Option<&Path>) {
        let mut nests = Vec::new();
        for (number, mut nest) in self.nests.into_iter().enumerate() {
            let Some(said) = nest.conclude() else { continue };
            let inner = self.inner.take_news(number, &said, with_single_loops);
            nests.extend([nest].into_iter().chain(inner.into_iter().map(Nest::from)));
        }
        let mut records = Vec::new();
        for record in nests.into_iter().filter_map(|nest| nest.emit(host, with_single_loops)) {
            if file.is_some() {
                records.extend(serde_json::to_vec(&record).expect("it is plain data"));
                records.push(b'\n');
            }
        }
        let Some(path) = file else { return };
        // One write keeps the lines of compilers that run side by side apart.
        let opened = File::options().create(true).append(true).open(path);
        if let Err(why) = opened.and_then(|mut file| file.write_all(&records)) {
            host.error(&format!("lory: cannot write {}: {why}", path.display()));
        }
    }
}
