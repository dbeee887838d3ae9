//! Plants faults in programs that have passed the check, which must then find them.

use super::check_execution;
use crate::ast::Expr;
use crate::isl::AstOp;
use crate::lir::{Inst, LoopKind, Object, Stmt, Threads};
use crate::model::Opcode;
use crate::plan::testing::planned_file;

/// Offers each statement to `plant`, which says whether it has changed it. Returns how many it has.
fn offer(code: &mut [Stmt], plant: &impl Fn(&mut Stmt) -> bool) -> usize {
    let one = |statement: &mut Stmt| {
        let inside = match statement {
            Stmt::For(this) => offer(&mut this.body, plant),
            Stmt::If(this) => offer(&mut this.then, plant) + offer(&mut this.otherwise, plant),
            Stmt::Repeat(body, _) | Stmt::With(_, body) | Stmt::Speculate { body, .. } => {
                offer(body, plant)
            }
            _ => 0,
        };
        inside + usize::from(plant(statement))
    };
    code.iter_mut().map(one).sum()
}

/// What the check says of the program in a file of `test/lowering`, once `plant` has been at it.
fn verdict(file: &str, plant: impl Fn(&mut Stmt) -> bool) -> String {
    let (lifted, mut plan, _) = planned_file(file);
    assert!(offer(&mut plan.program.body, &plant) > 0, "nothing was planted");
    let tiles: Vec<i64> = plan.scop.schedule.loops().map(|this| this.size).collect();
    let fault =
        check_execution(&lifted.scop, &plan.program, &tiles, 8).expect_err("the fault is found");
    fault.split(", with").next().expect("a split has a part").into()
}

fn remove(statement: &mut Stmt) -> bool {
    *statement = Stmt::Fence;
    true
}

#[test]
fn operands_in_another_order() {
    let swap = |statement: &mut Stmt| match statement {
        Stmt::Let(_, Inst::Compute { opcode: Opcode::Opaque(_), operands, .. }, _) => {
            (operands.reverse(), true).1
        }
        _ => false,
    };
    assert!(
        verdict("interchange.txt", swap).ends_with("ends with another value than in the source")
    );
}

#[test]
fn a_store_without_its_mask() {
    let unmask = |statement: &mut Stmt| match statement {
        Stmt::Store { mask, .. } => mask.take().is_some(),
        _ => false,
    };
    assert_eq!(
        verdict("outer-loop.txt", unmask),
        "the new code writes memory that the source does not write"
    );
}

#[test]
fn a_load_without_its_mask() {
    let unmask = |statement: &mut Stmt| match statement {
        Stmt::Let(_, Inst::Load { mask, .. }, _) => mask.take().is_some(),
        _ => false,
    };
    assert_eq!(
        verdict("outer-loop.txt", unmask),
        "the new code reads memory that the source does not touch"
    );
}

#[test]
fn a_square_that_is_packed_the_wrong_way_round() {
    let reverse = |statement: &mut Stmt| match statement {
        Stmt::Let(_, Inst::Shuffle(.., lanes), _) => (lanes.reverse(), true).1,
        _ => false,
    };
    assert!(
        verdict("register-tile.txt", reverse)
            .ends_with("ends with another value than in the source")
    );
}

#[test]
fn a_panel_that_is_not_packed() {
    let skip = |statement: &mut Stmt| {
        matches!(statement, Stmt::Store { to, value, .. } if matches!(to.object, Object::Buffer(_)) && value.ty.is_vector())
            && remove(statement)
    };
    assert_eq!(
        verdict("register-tile.txt", skip),
        "the new code stores a value that was never written"
    );
}

#[test]
fn an_edge_tile_that_goes_past_its_last_line() {
    let unclamp = |statement: &mut Stmt| match statement {
        Stmt::Let(_, Inst::Index(expr, _), _) => match expr.clone() {
            Expr::Apply(AstOp::Min, parts) if matches!(parts[1], Expr::Local(_)) => {
                (*expr = parts[0].clone(), true).1
            }
            _ => false,
        },
        _ => false,
    };
    assert_eq!(
        verdict("register-tile.txt", unclamp),
        "the new code reads memory that the source does not touch"
    );
}

#[test]
fn a_loop_on_threads_that_carries_a_dependence() {
    let share = |statement: &mut Stmt| match statement {
        Stmt::For(this) if matches!(this.kind, LoopKind::Serial) => {
            this.kind = LoopKind::Parallel(Threads { pay: Expr::TRUE, set_errno: false });
            true
        }
        _ => false,
    };
    assert_eq!(verdict("interchange.txt", share), "two threads of the new code race");
}

#[test]
fn a_stage_that_does_not_wait() {
    let hurry = |statement: &mut Stmt| matches!(statement, Stmt::Wait(_)) && remove(statement);
    assert_eq!(verdict("doacross.txt", hurry), "two threads of the new code race");
}

#[test]
fn an_exit_that_goes_unnoticed() {
    let overlook =
        |statement: &mut Stmt| matches!(statement, Stmt::Misspeculate(_)) && remove(statement);
    assert_eq!(
        verdict("speculation.txt", overlook),
        "the new code misses an exit that the source takes"
    );
}
