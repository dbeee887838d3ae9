//! isl's AST generator, with its results copied into plain Rust data.

use super::binding::{Ctx, Id, Val};
use super::{PwAff, ScheduleTree, Set};

object!(
    /// Generates code that is valid for the parameter values of a context.
    AstBuild, isl_ast_build_copy, isl_ast_build_free
);
object!(RawNode, isl_ast_node_copy, isl_ast_node_free);
object!(RawNodes, isl_ast_node_list_copy, isl_ast_node_list_free);
object!(RawExpr, isl_ast_expr_copy, isl_ast_expr_free);
object!(IdList, isl_id_list_copy, isl_id_list_free);

macro_rules! operators {
    ($($name:ident),*) => {
        /// isl's operators, in the order of its `isl_ast_expr_op_type`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum AstOp { $($name),* }

        const OPS: &[AstOp] = &[$(AstOp::$name),*];
    };
}

operators! {
    And, AndThen, Or, OrElse, Max, Min, Minus, Add, Sub, Mul, ExactQuotient, FloorQuotient,
    PositiveQuotient, PositiveRemainder, ZeroRemainder, Cond, Select, Eq, Le, Lt, Ge, Gt, Call
}

/// An expression.
pub enum AstExpr {
    Integer(i64),
    Name(String),
    Apply(AstOp, Vec<AstExpr>),
}

/// A statement.
pub enum AstNode {
    For { counter: String, start: AstExpr, condition: AstExpr, step: AstExpr, body: Box<AstNode> },
    If { condition: AstExpr, then: Box<AstNode>, otherwise: Option<Box<AstNode>> },
    Block(Vec<AstNode>),
    Mark(String, Box<AstNode>),
    Call(AstExpr),
}

methods! { AstBuild:
    fn set_iterators(names: &IdList) -> AstBuild = take isl_ast_build_set_iterators;
}

methods! { RawExpr:
    fn kind() -> usize = keep isl_ast_expr_get_type;
    fn operator() -> usize = keep isl_ast_expr_op_get_type;
    fn arity() -> usize = keep isl_ast_expr_op_get_n_arg;
    fn argument(at: usize) -> RawExpr = keep isl_ast_expr_op_get_arg;
    fn id() -> Id = keep isl_ast_expr_id_get_id;
    fn value() -> Val = keep isl_ast_expr_int_get_val;
}

methods! { RawNode:
    fn kind() -> usize = keep isl_ast_node_get_type;
    fn counter() -> RawExpr = keep isl_ast_node_for_get_iterator;
    fn start() -> RawExpr = keep isl_ast_node_for_get_init;
    fn repeat_while() -> RawExpr = keep isl_ast_node_for_get_cond;
    fn step() -> RawExpr = keep isl_ast_node_for_get_inc;
    fn body() -> RawNode = keep isl_ast_node_for_get_body;
    fn condition() -> RawExpr = keep isl_ast_node_if_get_cond;
    fn then() -> RawNode = keep isl_ast_node_if_get_then_node;
    fn has_otherwise() -> bool = keep isl_ast_node_if_has_else_node;
    fn otherwise() -> RawNode = keep isl_ast_node_if_get_else_node;
    fn children() -> RawNodes = keep isl_ast_node_block_get_children;
    fn mark() -> Id = keep isl_ast_node_mark_get_id;
    fn marked() -> RawNode = keep isl_ast_node_mark_get_node;
    fn call() -> RawExpr = keep isl_ast_node_user_get_expr;
}

methods! { RawNodes:
    fn size() -> usize = keep isl_ast_node_list_size;
    fn at(at: usize) -> RawNode = keep isl_ast_node_list_get_at;
}

/// Passes a builder as `__isl_keep` beside arguments that are `__isl_take`.
struct Kept<'a>(&'a AstBuild);

impl super::binding::Argument for Kept<'_> {
    type C = super::binding::Raw;
    fn take(&self) -> Self::C {
        self.0.keep()
    }
}

impl AstBuild {
    pub fn new(context: &Set) -> AstBuild {
        call!(take isl_ast_build_from_context(context => Set) -> AstBuild)
    }

    /// To find remainders, isl compares an expression with the context by position, and only as far as the context has
    /// parameters. With one missing there, it writes `a % 2` for `(a + b) % 2`.
    fn with_parameters_of(model: &Set, context: &Set) -> AstBuild {
        AstBuild::new(&context.align_params(model))
    }

    /// The value of a function of the parameters, where it has one.
    pub fn value(function: &PwAff, context: &Set) -> AstExpr {
        let build = AstBuild::with_parameters_of(&function.domain(), context);
        call!(take isl_ast_build_expr_from_pw_aff(Kept(&build) => Kept<'static>, function => PwAff) -> RawExpr).read()
    }

    /// Whether the parameters lie in `set`.
    pub fn test(set: &Set, context: &Set) -> AstExpr {
        let build = AstBuild::with_parameters_of(set, context);
        call!(take isl_ast_build_expr_from_set(Kept(&build) => Kept<'static>, set => Set) -> RawExpr)
            .read()
    }

    /// The loops for `tree`. A loop with `n` loops of the tree around it counts in `counters[n]`.
    pub fn loops(&self, tree: &ScheduleTree, counters: &[String]) -> AstNode {
        let empty = call!(take isl_id_list_alloc(Ctx => Ctx, counters.len() => usize) -> IdList);
        let names = counters.iter().fold(
            empty,
            |list, name| call!(take isl_id_list_add(list => IdList, Id::new(name) => Id) -> IdList),
        );
        let build = self.set_iterators(&names);
        call!(take isl_ast_build_node_from_schedule(Kept(&build) => Kept<'static>, tree => ScheduleTree) -> RawNode).read()
    }
}

impl RawExpr {
    fn read(&self) -> AstExpr {
        match self.kind() {
            0 => {
                let arguments = (0..self.arity()).map(|at| self.argument(at).read()).collect();
                AstExpr::Apply(OPS[self.operator()], arguments)
            }
            1 => AstExpr::Name(self.id().name()),
            _ => AstExpr::Integer(self.value().integer().expect("AST constants are integers")),
        }
    }
}

impl RawNode {
    fn read(&self) -> AstNode {
        match self.kind() {
            1 => AstNode::For {
                counter: self.counter().id().name(),
                start: self.start().read(),
                condition: self.repeat_while().read(),
                step: self.step().read(),
                body: Box::new(self.body().read()),
            },
            2 => AstNode::If {
                condition: self.condition().read(),
                then: Box::new(self.then().read()),
                otherwise: self.has_otherwise().then(|| Box::new(self.otherwise().read())),
            },
            3 => {
                let children = self.children();
                AstNode::Block((0..children.size()).map(|at| children.at(at).read()).collect())
            }
            4 => AstNode::Mark(self.mark().name(), Box::new(self.marked().read())),
            _ => AstNode::Call(self.call().read()),
        }
    }
}
