/// Whether the rules let something happen.
pub(crate) type Verdict = Result<(), table::Refusal>;
