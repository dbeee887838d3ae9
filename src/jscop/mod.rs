//! Polly's JSCoP format: a model to JSON, and a schedule from it. Knows nothing of LLVM or of files.

mod tree;

use crate::check::check_order;
use crate::dependence::Dependences;
use crate::isl::{self, Coefficients, Dim, Map, PwAff, Set};
use crate::model::{Access, ArrayId, Invariant, Schedule, Scop, Statement, StatementId, Timeline};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Jscop {
    #[serde(default, skip_serializing_if = "upsets_polly")]
    arrays: Vec<JsonArray>,
    #[serde(default)]
    context: String,
    #[serde(default)]
    name: String,
    statements: Vec<JsonStatement>,
}

#[derive(Serialize, Deserialize)]
struct JsonArray {
    name: String,
    sizes: Vec<String>,
    #[serde(rename = "type")]
    element: String,
}

/// Polly 22 aborts on reading a size that is no number, even in a file of its own. It does without the
/// list.
fn upsets_polly(arrays: &[JsonArray]) -> bool {
    arrays.iter().flat_map(|array| &array.sizes[1..]).any(|size| size.parse::<u32>().is_err())
}

#[derive(Serialize, Deserialize)]
struct JsonStatement {
    #[serde(default)]
    accesses: Vec<JsonAccess>,
    domain: Option<String>,
    name: String,
    schedule: String,
}

#[derive(Serialize, Deserialize)]
struct JsonAccess {
    kind: String,
    relation: String,
}

/// For an array of fixed shape, the one subscript that Polly 22 gives it, in terms of Lory's.
fn flattening(scop: &Scop, array: ArrayId) -> Option<Coefficients> {
    let memory = scop[array].memory().filter(|memory| memory.origin.rank() == 0)?;
    let cells = |bytes: &Invariant| {
        let constant = |(term, factors): &(i64, Vec<_>)| factors.is_empty().then_some(*term);
        let total: i64 = bytes.iter().map(constant).sum::<Option<_>>()?;
        (total % memory.unit() == 0).then(|| total / memory.unit())
    };
    Some(Coefficients {
        counters: memory.strides.iter().map(cells).collect::<Option<_>>()?,
        parameters: Vec::new(),
        constant: cells(&memory.offset)?,
    })
}

fn relation(scop: &Scop, access: &Access) -> Map {
    let cells = scop.formula(access);
    flattening(scop, access.array).map_or(cells.clone(), |function| {
        let flat = function.on(&cells.range()).to_map();
        cells.then(&flat.named(Dim::Out, &scop[access.array].name)).align_params(&scop.ranges)
    })
}

fn kind(statement: &Statement, at: usize) -> &'static str {
    if statement.operations[at].op.is_write() { "write" } else { "read" }
}

/// The model under its schedule. `name` is the region's.
pub fn export(scop: &Scop, name: &str) -> Jscop {
    let array = |id: ArrayId| JsonArray {
        name: scop[id].name.clone(),
        sizes: match flattening(scop, id) {
            Some(_) => vec!["*".into()],
            None => scop.shape(id).trim_matches(['[', ']']).split("][").map(String::from).collect(),
        },
        element: scop.type_names[scop[id].element.id].clone(),
    };
    let timeline = scop.timeline();
    let statement = |id: StatementId| {
        let this = &scop[id];
        let access = |(at, access)| JsonAccess {
            kind: kind(this, at).into(),
            relation: relation(scop, access).to_string(),
        };
        JsonStatement {
            accesses: this.accesses().map(access).collect(),
            domain: Some(scop.show(&this.domain.gist_params(&scop.facts)).to_string()),
            name: this.name.clone(),
            schedule: scop.show_on(&timeline.of(scop, id), &this.domain).to_string(),
        }
    };
    Jscop {
        arrays: scop.array_ids().filter(|&id| scop[id].rank > 0).map(array).collect(),
        // Polly would take Lory's ranges on trust, without the guard that tests them.
        context: scop.parameter_space().to_string(),
        name: name.into(),
        statements: scop.ids().map(statement).collect(),
    }
}

/// A relation from a statement's instances, or why the text is none.
fn parse(scop: &Scop, statement: &Statement, text: &str) -> Result<Map, String> {
    let map = (!text.contains('\0')).then(|| isl::attempt(|| Map::parse(text))).flatten();
    let map = map.ok_or("is not a relation in isl's notation")?;
    if map.name(Dim::In) != statement.name || map.dim(Dim::In) != statement.depth() {
        return Err(format!(
            "must start from {} with {} counters",
            statement.name,
            statement.depth()
        ));
    }
    let is_known = |name: &String| scop.parameters.iter().any(|known| known.name == *name);
    let mut names =
        (0..map.dim(Dim::Parameter)).map(|at| map.domain().dim_name(Dim::Parameter, at));
    match names.find(|name| !is_known(name)) {
        Some(name) => Err(format!("has the parameter {name}, which the region lacks")),
        None => Ok(map),
    }
}

/// The coordinates of the time of a statement's instances.
fn time(scop: &Scop, statement: &Statement, text: &str) -> Result<Vec<PwAff>, String> {
    let map = parse(scop, statement, text)?;
    if !statement.domain.is_subset(&map.domain()) {
        return Err("gives some instances no time".into());
    }
    if !map.intersect_domain(&statement.domain).is_single_valued() {
        return Err("gives some instances more than one time".into());
    }
    // Each coordinate is solved in terms of those before it: all at once, isl cuts nested tiles to pieces.
    let (depth, mut solved) = (statement.depth(), Vec::<PwAff>::new());
    let coordinate = |at: usize| {
        let [step, whole] = [&map.intersect_domain(&statement.domain), &map].map(|map| {
            map.move_dims(Dim::In, depth, Dim::Out, 0, at).named(Dim::In, &statement.name)
        });
        let formula = isl::attempt(|| whole.minimum(0).one_formula_on(&step.domain()));
        let formula =
            formula.flatten().ok_or(format!("has no single formula for coordinate {at}"))?;
        let of_counters =
            solved.iter().enumerate().rev().fold(formula.clone(), |all, (at, earlier)| {
                let earlier = earlier.add_dims(Dim::In, 1).named(&statement.name);
                all.substitute(depth + at, &earlier)
                    .drop_dims(Dim::In, depth + at, 1)
                    .named(&statement.name)
            });
        solved.push(formula);
        Ok(of_counters)
    };
    (0..map.dim(Dim::Out)).map(coordinate).collect()
}

impl Jscop {
    /// For each statement of the model, its position in the file.
    fn positions(&self, scop: &Scop) -> Result<Vec<usize>, String> {
        let names = || scop.statements.iter().map(|known| known.name.as_str());
        let position = |name: &str| self.statements.iter().position(|entry| entry.name == name);
        for (at, entry) in self.statements.iter().enumerate() {
            if names().all(|name| name != entry.name) {
                let known = names().collect::<Vec<_>>().join(", ");
                return Err(format!("statements[{at}].name is none of the region's: {known}"));
            }
            if position(&entry.name) != Some(at) {
                return Err(format!("statements[{at}].name repeats {}", entry.name));
            }
        }
        names().map(|name| position(name).ok_or(format!("statements lacks {name}"))).collect()
    }

    /// The file's schedule, if it passes the checker. A complaint starts with the place in the file.
    pub fn schedule(&self, scop: &Scop) -> Result<Schedule, String> {
        let positions = self.positions(scop)?;
        let blame =
            |id: StatementId, why| format!("statements[{}].schedule {why}", positions[id.0]);
        let own = |id: StatementId| {
            time(scop, &scop[id], &self.statements[positions[id.0]].schedule)
                .map_err(|why| blame(id, why))
        };
        let times = scop.ids().map(own).collect::<Result<_, _>>()?;
        let schedule = tree::build(scop, times).map_err(|(id, why)| blame(id, why))?;
        check_order(scop, &schedule).map_err(|why| match broken_dependence(scop, &schedule) {
            Some((id, text)) => blame(id, format!("is illegal: it breaks the {text}")),
            None => format!("statements: {why}"),
        })?;
        Ok(schedule)
    }

    /// The places of the domains and array accesses that are not the model's, and are not imported.
    pub fn edits(&self, scop: &Scop) -> Vec<String> {
        let mut places = Vec::new();
        for (number, entry) in self.statements.iter().enumerate() {
            let statement = &scop[scop.named(&entry.name)];
            let is_own_domain = |text: &String| {
                let domain = || Set::parse(&text.replace('\0', "")).intersect_params(&scop.facts);
                let is_equal =
                    |set: Set| set.is_subset(&statement.domain) && statement.domain.is_subset(&set);
                isl::attempt(|| is_equal(domain())).unwrap_or(false)
            };
            if !entry.domain.iter().all(is_own_domain) {
                places.push(format!("statements[{number}].domain"));
            }
            let is_own = |given: &JsonAccess| {
                let Ok(cells) = parse(scop, statement, &given.relation) else { return false };
                let cells = cells.intersect_domain(&statement.domain);
                let is_equal = |own: Map| {
                    isl::attempt(|| own.is_subset(&cells) && cells.is_subset(&own)).unwrap_or(false)
                };
                cells.dim(Dim::Out) == 0
                    || statement.accesses().any(|(at, access)| {
                        kind(statement, at) == given.kind
                            && is_equal(relation(scop, access).intersect_domain(&statement.domain))
                    })
            };
            let edited = entry.accesses.iter().enumerate().filter(|(_, given)| !is_own(given));
            places.extend(edited.map(|(at, _)| format!("statements[{number}].accesses[{at}]")));
        }
        places
    }
}

/// A dependence whose ends a schedule swaps, with the statement that would run too early.
fn broken_dependence(scop: &Scop, schedule: &Schedule) -> Option<(StatementId, String)> {
    let timeline = Timeline::new(schedule);
    Dependences::nearest(scop).kinds().into_iter().find_map(|(kind, all)| {
        all.maps().into_iter().find_map(|pairs| {
            let [from, to] = [Dim::In, Dim::Out].map(|end| scop.named(&pairs.name(end)));
            let swapped = timeline.of(scop, to).before(&timeline.of(scop, from)).reverse();
            let shown = scop.show_on(&pairs, &scop[from].domain).gist_range(&scop[to].domain);
            (!pairs.intersect(&swapped).is_empty())
                .then(|| (to, format!("{kind} dependence {shown}")))
        })
    })
}
