//! The test, at compile time, that the loops' arithmetic fits 64 bits.

use crate::ast::{Expr, Node};
use crate::isl::{PwAff, Set};
use crate::limits::PARAMETER_BITS;
use crate::model::{Scop, Stop};
use crate::report::GiveUp;
use std::collections::HashMap;

/// Makes sure that no loop bound, condition or counter can overflow 64 bits.
pub fn check_magnitudes(scop: &Scop, body: &Node) -> Result<(), GiveUp> {
    fn largest(node: &Node, known: &mut HashMap<String, f64>) -> f64 {
        let of = |expr: &Expr, known: &HashMap<String, f64>| {
            expr.magnitudes(&|name| known.get(name).copied().unwrap_or(f64::INFINITY))
        };
        let own = match node {
            Node::For(this) => {
                let [start, bound] = [&this.start, &this.bound].map(|it| of(it, known));
                let counter = start[0].max(bound[0]) + this.step as f64;
                known.insert(this.counter.clone(), counter);
                counter.max(start[1]).max(bound[1])
            }
            Node::If(condition, ..) => of(condition, known)[1],
            Node::Run(_, values) | Node::MicroPanel(_, values) | Node::UnrollAndJam(_, values) => {
                values.iter().map(|value| of(value, known)[1]).fold(0.0, f64::max)
            }
            _ => 0.0,
        };
        node.children().into_iter().map(|child| largest(child, known)).fold(own, f64::max)
    }
    let line = Set::universe(1);
    let limit = |name: &String| {
        let values = PwAff::dimension(&line, 0)
            .eq_set(&PwAff::parameter(&line, name))
            .intersect_params(&scop.ranges);
        (name.clone(), values.constant_maximum(0).map_or(f64::INFINITY, |most| most as f64 + 1.0))
    };
    let at_stops = Stop::COUNTERS.map(|name| (name.into(), 2_f64.powi(PARAMETER_BITS as i32 + 2)));
    let mut known =
        scop.parameters.iter().map(|parameter| limit(&parameter.name)).chain(at_stops).collect();
    if largest(body, &mut known) < 2_f64.powi(62) {
        Ok(())
    } else {
        Err(GiveUp::Limit("a new loop bound could overflow"))
    }
}
