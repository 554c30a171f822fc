//! Facts, and rules that draw conclusions from them: Datalog with stratified negation, kept up to date edit by edit.
//!
//! `builder` checks the rules (`clause`), orders them (`strata`) and plans their joins (`plan`) into a `program`. Each
//! creature's `store` holds only its differences from what the rules conclude alone. `edit` keeps it up to date, and `join`
//! reads it for edits, queries and proofs alike.

mod builder;
mod clause;
mod conditions;
mod edit;
mod fact;
mod facts;
mod join;
mod plan;
mod program;
mod proof;
mod prove;
mod query;
mod rules;
mod store;
mod strata;
mod text;
mod value;

pub use builder::RulesBuilder;
pub use conditions::{Comparison, Conditions, FactPattern, FactTerm};
pub use fact::{Fact, FactArguments};
pub use facts::Facts;
pub use proof::{Proof, ProofStep};
pub use query::Answer;
pub use rules::Rules;
pub use value::FactValue;
